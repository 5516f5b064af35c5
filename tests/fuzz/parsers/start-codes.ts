import assert from 'node:assert/strict';
import { setUpSchema } from '#shared/player/set-up';
import { codeOf, startOfCode, startOfDate } from '#shared/player/starts';
import { filled, withBytesChanged } from '../../support/fuzz/bytes';

export const runs = 200;
export const samples = () =>
  Object.fromEntries([1, 2, 3, 4].map((day) => [`day ${day}`, codeOf(startOfDate(2027, 6, day))]));
export const mutate = withBytesChanged;
export const extremes = { digits: () => filled(2 ** 20, '', '7'), dashes: () => filled(2 ** 20, '', '-') };
export const load = (bytes) => startOfCode(bytes.toString());
export const problemOf = (start) => ['mistyped', 'newer'].find((cause) => cause === start);

export function exercise(start) {
  if (problemOf(start)) return;
  assert.ok(setUpSchema.safeParse({ mode: 'endless', ...start }).success);
  assert.deepEqual(startOfCode(codeOf(start)), start);
}
