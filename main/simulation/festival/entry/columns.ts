import { column } from '#main/simulation/crowd/columns';

export const ENTRY_COLUMNS = {
  /** How long they have been held up on their way out after closing. */
  heldUpSeconds: column(Uint16Array),
};
