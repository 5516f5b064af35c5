/** Someone's heading and radius in one word, so that a contact fetches them with one read instead of three. */

import { columns } from './host';
import { floats, Floats, ints, Ints, plus, read, scaled, toFloats, toInts } from './lanes';

/** From the top of the word down, each has ten bits. The headings are signed. */
const HEADING_STEPS: f32 = 500;
const RADIUS_STEPS_PER_METRE: f32 = 4000;
const TEN_BITS = 1023;

function field(value: Floats, steps: f32, shift: i32): Ints {
  return i32x4.shl(v128.and(toInts(plus(scaled(value, steps), floats(0.5))), ints(TEN_BITS)), shift);
}

export function shapesOf(row: i32): Ints {
  const headingX = field(read(columns.headingX, row), HEADING_STEPS, 22);
  const headingZ = field(read(columns.headingZ, row), HEADING_STEPS, 12);
  return v128.or(v128.or(headingX, headingZ), field(read(columns.radius, row), RADIUS_STEPS_PER_METRE, 0));
}

export function headingXOf(shape: Ints): Floats {
  return scaled(toFloats(i32x4.shr_s(shape, 22)), 1 / HEADING_STEPS);
}
export function headingZOf(shape: Ints): Floats {
  return scaled(toFloats(i32x4.shr_s(i32x4.shl(shape, 10), 22)), 1 / HEADING_STEPS);
}

/** The sum of two radii. The two spare bits above each take the carry. */
export function reachOf(shape: Ints, other: Ints): Floats {
  return scaled(toFloats(v128.and(i32x4.add(shape, other), ints(4 * TEN_BITS + 3))), 1 / RADIUS_STEPS_PER_METRE);
}
