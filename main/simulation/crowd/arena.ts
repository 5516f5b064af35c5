/** One block of WebAssembly memory for each crowd, which TypeScript and the kernels both work on in place. */

/** Of 64 KiB each. Pages that are never touched cost nothing, so a small crowd does not pay for all of these. */
const PAGES = 448;
/** The kernels keep their own few tables at the start. */
const RESERVED_BYTES = 4096;
/** Room after each array, since the kernels read and write whole vectors. It also keeps arrays on cache lines. */
const SLACK_BYTES = 64;

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer } };

interface ArrayKind<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

/** Posting or cloning one of its arrays would copy the whole block: `slice` it first. */
export class Arena {
  readonly memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  private usedBytes = RESERVED_BYTES;

  take<T>(Kind: ArrayKind<T>, length: number): T {
    const array = new Kind(this.memory.buffer, this.usedBytes, length);
    this.usedBytes += (Math.ceil((length * Kind.BYTES_PER_ELEMENT) / SLACK_BYTES) + 1) * SLACK_BYTES;
    return array;
  }
}
