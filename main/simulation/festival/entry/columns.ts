import { column } from '#main/simulation/crowd/columns';

/** The `secondsToLeave` of someone who has not yet set off home. */
export const NOT_LEAVING = 2 ** 16 - 1;

export const ENTRY_COLUMNS = {
  /** How long they have been held up: before the gates, or on their way out after closing. */
  heldUpSeconds: column(Uint16Array),
  /** 1 once someone who is walking in has been counted among those who came through town. */
  hasPassedTown: column(Uint8Array, { range: [0, 1] }),
  /** How much longer leaving could fairly take them. At 0 they are being kept in, and count towards no record. */
  secondsToLeave: column(Uint16Array, { initial: NOT_LEAVING }),
};
