/** Limits on the shape of a JSON text. One that is within its limit in bytes could still fill the stack or the memory. */

import { visit } from 'jsonc-parser';
import { message } from '#shared/text/message';
import { BadFileError } from './errors';

/** A real save has about a dozen levels. Whatever walks the data recurses, and thousands would overflow the stack. */
export const MAX_DEPTH = 100;

/** A value or a slip is one entry, and a list or an object counts as several, for the memory that it takes. */
const ENTRIES_PER_BRACKET = 5;

/**
 * Each is just over what a valid file of the largest size can hold: 4 MB for one that any fault refuses `whole`, such as
 * a scenario, and 1 MB for one whose good parts are `salvaged`, such as the settings.
 */
export const MOST_ENTRIES = { whole: 1_200_000, salvaged: 300_000 };

/** Reads a text through without keeping any of it, and refuses it as soon as it passes a limit. */
export function checkLimits(text: string, mostEntries: number): void {
  let [depth, entries] = [0, 0];
  function count(more: number): void {
    if ((entries += more) > mostEntries) throw new BadFileError(message('json.tooMany'));
  }
  function open(): void {
    if (++depth > MAX_DEPTH) throw new BadFileError(message('json.tooDeep'));
    count(ENTRIES_PER_BRACKET);
  }
  const close = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: () => count(1),
      onError: () => count(1),
    },
    { allowTrailingComma: true },
  );
}
