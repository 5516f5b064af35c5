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
