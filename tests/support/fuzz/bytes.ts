/** Damage that knows nothing of what the bytes mean. */

import { changeCount } from './dice';

const TOKENS = [
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '"',
  '\\',
  '/*',
  '//',
  '#',
  '-',
  '.',
  'e9',
  '0',
  ' ',
  '\n',
  '\r',
  '\0',
  '“',
];

const spliced = (bytes, at, length, added) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + length)]);

const CHANGES = {
  flip: (bytes, at, dice) => spliced(bytes, at, 1, [bytes[at] ^ (1 << dice.below(8))]),
  cut: (bytes, at) => bytes.subarray(0, at),
  behead: (bytes, at) => bytes.subarray(at),
  drop: (bytes, at, dice) => spliced(bytes, at, 1 + dice.below(40), []),
  repeat: (bytes, at, dice) => spliced(bytes, at, 0, bytes.subarray(at, at + 1 + dice.below(200))),
  fill: (bytes, at, dice) => Buffer.from(bytes).fill(dice.pick([0, 255]), at, Math.min(bytes.length, at + 4)),
  insert: (bytes, at, dice) => spliced(bytes, at, 0, dice.pick(TOKENS)),
  stutter: (bytes, at, dice) => spliced(bytes, at, 0, dice.pick(TOKENS).repeat(5000)),
  widen: (bytes) => Buffer.from(bytes.toString('latin1'), 'utf16le'),
};

/** Changes some of the first `reach` bytes, and adds what it did to `story`. */
export function withBytesChanged(original, dice, story, reach = Infinity) {
  let bytes = Buffer.from(original);
  for (let left = changeCount(dice); left > 0; left--) {
    const [name, at] = [dice.pick(Object.keys(CHANGES)), dice.below(Math.min(reach, bytes.length))];
    story.push(`${name} at byte ${at}`);
    bytes = CHANGES[name](bytes, at, dice);
  }
  return bytes;
}

/** A text of nearly so many bytes, most of which are `unit` over and over. */
export const filled = (bytes, before, unit, after = '') =>
  before + unit.repeat(Math.floor((bytes - before.length - after.length) / unit.length)) + after;
