import { type Message, message } from './message';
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

/** In English, for logs and the command line. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For the window. An error from the system or from a bug has no translation, so its own words are passed on. */
export const problemOf = (error: unknown): Message =>
  error instanceof PlayerError ? error.said : message('verbatim', { text: messageOf(error) });
