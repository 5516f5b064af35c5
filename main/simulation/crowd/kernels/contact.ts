/**
 * Bodies as soft discs. Overlapping discs repel in proportion to their overlap, which is how pushing at the back
 * of a crowd becomes pressure at the front.
 *
 * What someone is touched by adds up in their four numbers of `touches`: force along x, force along z, overlap, and
 * agreement, which is below 0 for someone who is going against those they touch.
 */

import { columns, CONTACT, scratch } from './host';
import {
  below,
  choose,
  dot,
  floats,
  gather,
  highHalves,
  ints,
  LANES,
  lowHalves,
  minus,
  most,
  over,
  plus,
  read,
  rowsBefore,
  scaled,
  times,
  when,
  write,
  zipHigh,
  zipLow,
} from './lanes';

/** The second of a pair gets the opposite force, and the same overlap and agreement. */
const MIRROR = f32x4(-1, -1, 1, 1);

function touch(pair: i32, amounts: v128): void {
  const touches = scratch.touches;
  const me = scratch.firsts[pair];
  const other = scratch.seconds[pair];
  touches[me] = plus(touches[me], amounts);
  touches[other] = plus(touches[other], times(amounts, MIRROR));
}

/** Works through the pairs in `firsts` and `seconds`. */
export function resolvePairs(pairs: i32): void {
  write(scratch.firsts, pairs, ints(0));
  write(scratch.seconds, pairs, ints(0));
  for (let pair = 0; pair < pairs; pair += LANES) {
    const isReal = rowsBefore(pair, pairs);
    const me = read(scratch.firsts, pair);
    const other = read(scratch.seconds, pair);
    const dz = minus(gather(columns.z, me), gather(columns.z, other));
    let dx = minus(gather(columns.x, me), gather(columns.x, other));
    // Two people on the very same point part along x.
    dx = choose(below(dot(dx, dz, dx, dz), 1e-8), floats(1e-4), dx);
    const distance = f32x4.sqrt(dot(dx, dz, dx, dz));

    const myX = gather(columns.headingX, me);
    const myZ = gather(columns.headingZ, me);
    const theirX = gather(columns.headingX, other);
    const theirZ = gather(columns.headingZ, other);
    const alike = when(isReal, dot(myX, myZ, theirX, theirZ));
    const isOpposed = below(alike, CONTACT.opposedBelow);
    const size = choose(isOpposed, floats(CONTACT.bodyMetres * 0.5), floats(CONTACT.bodyMetres));
    const depth = when(isReal, most(minus(size, distance), floats(0)));
    const repulsion = over(scaled(depth, CONTACT.stiffness), distance);
    // Opposed people both step to their own right, while they are still approaching.
    const sidestep = when(when(isOpposed, below(dot(dx, dz, myX, myZ), 0)), floats(CONTACT.sidestep * 0.5));
    const pushX = dot(dx, minus(theirZ, myZ), repulsion, sidestep);
    const pushZ = dot(dz, minus(myX, theirX), repulsion, sidestep);

    touch(pair, lowHalves(zipLow(pushX, pushZ), zipLow(depth, alike)));
    touch(pair + 1, highHalves(zipLow(pushX, pushZ), zipLow(depth, alike)));
    touch(pair + 2, lowHalves(zipHigh(pushX, pushZ), zipHigh(depth, alike)));
    touch(pair + 3, highHalves(zipHigh(pushX, pushZ), zipHigh(depth, alike)));
    for (let lanes = i32x4.bitmask(isOpposed); lanes; lanes &= lanes - 1) {
      scratch.metOncoming[scratch.firsts[pair + ctz(lanes)]] = 1;
      scratch.metOncoming[scratch.seconds[pair + ctz(lanes)]] = 1;
    }
  }
}

export function forcesX(row: i32): v128 {
  return lowHalves(forcesOfTwo(row), forcesOfTwo(row + 2));
}
export function forcesZ(row: i32): v128 {
  return highHalves(forcesOfTwo(row), forcesOfTwo(row + 2));
}
export function overlaps(row: i32): v128 {
  return lowHalves(restOfTwo(row), restOfTwo(row + 2));
}
export function agreements(row: i32): v128 {
  return highHalves(restOfTwo(row), restOfTwo(row + 2));
}

function forcesOfTwo(row: i32): v128 {
  return zipLow(scratch.touches[row], scratch.touches[row + 1]);
}
function restOfTwo(row: i32): v128 {
  return zipHigh(scratch.touches[row], scratch.touches[row + 1]);
}
