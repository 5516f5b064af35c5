/** Values as people type them into files. */

import { z } from 'zod';

/** A whole number in quotes counts as that number. */
export const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*[+-]?\d+(\.0*)?\s*$/.test(value) ? Number(value) : value;

export const tidied = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

/** One of some words, whatever its capitals and the spaces around it. */
export const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess(
    (written) => words.find((word) => typeof written === 'string' && tidied(written) === tidied(word)) ?? written,
    z.enum(words),
  );
