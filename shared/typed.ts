/** Values as people type them into files. */

import leven from 'leven';
import { z } from 'zod';

/** A whole number in quotes counts as that number. */
export const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*[+-]?\d+(\.0*)?\s*$/.test(value) ? Number(value) : value;

export const whole = (least: number, most: number) => z.preprocess(unquoted, z.int().min(least).max(most));

/** A list that is null, or left out, is empty. One that is too long is refused before its entries are looked at. */
export const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .preprocess((list, context) => {
      if (Array.isArray(list) && list.length > most)
        context.addIssue({ code: 'too_big', origin: 'array', maximum: most });
      return list ?? [];
    }, z.array(item).max(most))
    .default(() => []);

/** A number counts as its digits. */
export const textOf = (most: number) =>
  z.preprocess((text) => (typeof text === 'number' ? String(text) : (text ?? '')), z.string().trim().max(most));

/** The text of a word, a number or a switch. A list or an object has none, and `String` may throw on one from a file. */
export const spelling = (written: unknown): string => (typeof written === 'object' ? '' : String(written));

const ANSWERS: Partial<Record<string, boolean>> = { true: true, yes: true, 1: true, false: false, no: false, 0: false };
export const yesOrNo = z.preprocess((written) => ANSWERS[tidied(spelling(written))] ?? written, z.boolean());

/** Turns "9:30 pm", "21.30" and "21:30:00" into "21:30". */
function onTheClock(written: unknown): unknown {
  const match =
    typeof written === 'string' && /^(\d\d?)(?:[:.h](\d\d)(?::00)?)? ?(?:([ap])\.?m\.?)?$/.exec(tidied(written));
  if (!match) return written;
  const [, digits, minutes = '00', half] = match as (string | undefined)[];
  const hour = Number(digits);
  if (hour > (half ? 12 : 24) || (!half && !match[2])) return written;
  return `${String(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour % 24).padStart(2, '0')}:${minutes}`;
}

/** A time of day, as "21:30". */
export const clockReading = z.preprocess(onTheClock, z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/));

/** The `params` of the issue that `fields` raises about a key. */
export interface KeySlip {
  meant: string;
  isRepeated: boolean;
}

/** What two spellings of a key or a word have in common, if they differ only in capitals, spaces and dashes. */
export const bare = (key: string): string => tidied(key).replace(/[\s_-]/g, '');

/**
 * An object whose keys may be in any capitals, and null for left out. An unknown key is taken for a note, unless it is so
 * like a missing one that it must be a slip: ignoring that would quietly change what the file means. Where the keys are
 * the names of things that are `counted`, any unknown one with a number is a slip.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape, keys?: 'counted') {
  const names = new Map(Object.keys(shape).map((name) => [bare(name), name]));
  return z.preprocess((written, context) => {
    if (typeof written !== 'object' || written === null || Array.isArray(written)) return written;
    const [known, unknown]: [Record<string, unknown>, string[]] = [{}, []];
    const slip = (key: string, params: KeySlip): void => context.addIssue({ code: 'custom', path: [key], params });
    for (const [key, value] of Object.entries(written)) {
      const name = Object.hasOwn(shape, key) ? key : names.get(bare(key));
      if (name === undefined && keys === 'counted' && typeof unquoted(value) === 'number')
        context.addIssue({ code: 'invalid_value', path: [key], values: Object.keys(shape) });
      else if (name === undefined) unknown.push(key);
      else if (name in known) slip(key, { meant: name, isRepeated: true });
      else if (value !== null) known[name] = value;
    }
    for (const key of unknown.filter((each) => /^\w{3,30}$/.test(each))) {
      const isLike = (name: string): boolean => leven(bare(key), bare(name)) <= (name.length > 5 ? 2 : 1);
      const meant = Object.keys(shape).find((name) => !(name in known) && isLike(name));
      if (meant) slip(key, { meant, isRepeated: false });
    }
    return known;
  }, z.object(shape));
}

export const tidied = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

/** One of some words, whatever its capitals and the spaces around it. */
export const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess(
    (written) => words.find((word) => typeof written === 'string' && bare(written) === bare(word)) ?? written,
    z.enum(words),
  );
