/** The sizes of crowd that the sandbox offers at one click. */
export const CROWD_STEPS: readonly number[] = [500, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
