import { PlayerError, problemOf } from '#shared/text/errors';
import { type LabelId, type Message, message, type MessageId, type ParamsFor } from '#shared/text/message';

/** A file that cannot be used. What it says completes a sentence such as "The file could not be loaded: …". */
export class BadFileError extends PlayerError {}

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

const CAUSES: Partial<Record<string, LabelId>> = {
  ENOSPC: 'cause.diskFull',
  EDQUOT: 'cause.diskFull',
  EROFS: 'cause.readOnly',
  EACCES: 'cause.denied',
  EPERM: 'cause.denied',
  EBUSY: 'cause.busy',
  ENOENT: 'cause.missing',
  ENOTDIR: 'cause.notFolder',
  EEXIST: 'cause.inTheWay',
  EISDIR: 'cause.isFolder',
  EIO: 'cause.diskError',
};

/** Why something failed, with the file system's error codes put into a player's words. */
export function causeOf(error: unknown): Message {
  const known = CAUSES[codeOf(error) ?? ''];
  return known ? message(known) : problemOf(error);
}

/** The id of a message that says what did not happen, and has one blank for why. */
type FailureId = {
  [Id in MessageId]: ParamsFor<Id> extends [infer Params] ? ({ cause: Message } extends Params ? Id : never) : never;
}[MessageId];

/** Runs a step. If it fails, the error says what did not happen as well as why. */
export async function explained<T>(failure: FailureId, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    throw new PlayerError(message(failure, { cause: causeOf(cause) }), { cause });
  }
}
