/** One block of WebAssembly memory for each crowd, which TypeScript and the kernels on every thread work on in place. */

const PAGE_BYTES = 2 ** 16;
/** The compiler keeps some text at the start, which every thread writes again as it begins. */
const RESERVED_BYTES = 4096;
/** Room after each array, since the kernels read and write whole vectors. It also keeps arrays on cache lines. */
const SLACK_BYTES = 64;

export interface SharedMemory {
  buffer: SharedArrayBuffer;
}

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number; shared: true }) => SharedMemory };

interface ArrayKind<T> {
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

/** Hands out typed arrays from the block. `slice` one before posting it to another thread, or that gets the block itself. */
export class Arena {
  readonly memory: SharedMemory;
  /** V8 does not count shared memory, and would be in no hurry to collect a finished game's. It does count this, which is never touched. */
  readonly ballast: ArrayBuffer;
  private usedBytes = RESERVED_BYTES;

  /** The block has its full size from the start, because growing it would invalidate every array. Unused pages cost nothing. */
  constructor(bytes: number) {
    const pages = Math.ceil(bytes / PAGE_BYTES);
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    this.ballast = new ArrayBuffer(bytes);
  }

  take<T>(Kind: ArrayKind<T>, length: number): T {
    const array = new Kind(this.memory.buffer, this.usedBytes, length);
    this.usedBytes += (Math.ceil((length * Kind.BYTES_PER_ELEMENT) / SLACK_BYTES) + 1) * SLACK_BYTES;
    return array;
  }
}
