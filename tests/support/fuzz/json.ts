/** Inputs for the parsers of JSON files. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli';
import { filled, withBytesChanged } from './bytes';
import { spelledOut, withValuesChanged } from './trees';

/** The bytes of each of the project's files in a folder that end so, by name. */
export const filesIn = (folder, ending) =>
  Object.fromEntries(
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith(ending))
      .map((name) => [`${folder}/${name}`, readFileSync(join(ROOT, folder, name))]),
  );

export function changedJson(bytes, dice, story) {
  if (dice.oneIn(4)) return withBytesChanged(bytes, dice, story);
  return Buffer.from(spelledOut(JSON.stringify(withValuesChanged(JSON.parse(bytes), dice, story), null, 1)));
}

/** Files as large as may be, with as many values or faults as will fit. `list` names a field that holds a list. */
export const largestJson = (bytes, list) => ({
  commas: () => filled(bytes, `{"${list}":[`, ',', ']}'),
  numbers: () => filled(bytes, `{"${list}":[`, '0,', ']}'),
  'empty objects': () => filled(bytes, `{"${list}":[`, '{},', ']}'),
  'fewer empty objects': () => filled(bytes / 6, `{"${list}":[`, '{},', ']}'),
  'one key over and over': () => filled(bytes, '{', '"a":0,', '}'),
  'keys, and then faults': () => {
    const keys = Array.from({ length: bytes / 32 }, (_, index) => `"k${index}":0,`).join('');
    return filled(bytes * 0.8, `{${keys}"${list}":[`, '0,', ']}');
  },
  'line ends': () => filled(bytes, '{', '\n', '?}'),
});
