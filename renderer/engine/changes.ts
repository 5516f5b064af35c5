/** Remembers what each part of a scene was last drawn from. */
export class Changes {
  private readonly lastInputs = new Map<string, readonly unknown[]>();

  /** Whether any input differs from the last time that this key was asked about. */
  since(key: string, ...inputs: unknown[]): boolean {
    const last = this.lastInputs.get(key);
    this.lastInputs.set(key, inputs);
    return !last || inputs.some((input, index) => input !== last[index]);
  }
}

/** Gives the same array for as long as it is given the same bytes, so that `Changes` can tell that nothing has changed. */
export class Steady {
  private last = new Uint8Array();

  of(bytes: Uint8Array): Uint8Array {
    const { last } = this;
    let same = 0;
    while (same < bytes.length && bytes[same] === last[same]) same++;
    if (same < Math.max(bytes.length, last.length)) this.last = bytes.slice();
    return this.last;
  }
}
