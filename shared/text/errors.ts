import type { Message } from './message';
import { inEnglish } from './translate';

/** A failure that the player is told about. `said` is for the window, and `message` for logs and the command line. */
export class PlayerError extends Error {
  constructor(
    readonly said: Message,
    options?: ErrorOptions,
  ) {
    super(inEnglish(said), options);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
