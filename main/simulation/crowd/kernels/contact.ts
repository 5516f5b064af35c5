/**
 * Bodies as soft discs. Overlapping discs repel in proportion to their overlap, which is how pushing at the back
 * of a crowd becomes pressure at the front.
 *
 * What someone is touched by adds up in their four numbers of `touches`: force along x, force along z, overlap, and
 * agreement, which is below 0 for someone who is going against those they touch.
 */

import { CONTACT, desk, scratch } from './host';
import {
  below,
  choose,
  dot,
  floats,
  gather,
  highHalves,
  ints,
  isAny,
  LANES,
  least,
  lengthOf,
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
import { headingXOf, headingZOf, reachOf } from './shapes';

function touch(pair: i32, amounts: v128): void {
  const me = desk.firsts[pair];
  scratch.touches[me] = plus(scratch.touches[me], amounts);
}

/** Works through the desk's pairs. Only the first of each is touched: the second has a pair of their own. */
export function resolvePairs(pairs: i32): void {
  if (pairs === 0) return;
  // The spare lanes add nothing, but have to add it to someone who is this thread's.
  write(desk.firsts, pairs, ints(desk.firsts[0]));
  write(desk.seconds, pairs, ints(0));
  write(desk.gapsX, pairs, floats(1));
  write(desk.gapsZ, pairs, floats(1));
  for (let pair = 0; pair < pairs; pair += LANES) {
    const me = read(desk.firsts, pair);
    const other = read(desk.seconds, pair);
    const dz = read(desk.gapsZ, pair);
    let dx = read(desk.gapsX, pair);
    // Two people on the very same point part along x.
    const apart = choose(i32x4.lt_s(me, other), floats(1e-4), floats(-1e-4));
    dx = choose(below(dot(dx, dz, dx, dz), 1e-8), apart, dx);
    const distance = lengthOf(dx, dz);
    const myShape = gather(scratch.shapes, me);
    const theirShape = gather(scratch.shapes, other);
    const reach = reachOf(myShape, theirShape);
    const areTouching = when(rowsBefore(pair, pairs), f32x4.lt(distance, reach));

    const myX = headingXOf(myShape);
    const myZ = headingZOf(myShape);
    const theirX = headingXOf(theirShape);
    const theirZ = headingZOf(theirShape);
    const alike = when(areTouching, dot(myX, myZ, theirX, theirZ));
    const isOpposed = below(alike, CONTACT.opposedBelow);
    const size = choose(isOpposed, scaled(reach, CONTACT.sidewaysShare), reach);
    const deepest = choose(isOpposed, floats(CONTACT.twistMetres), size);
    const depth = when(areTouching, least(most(minus(size, distance), floats(0)), deepest));
    const repulsion = over(scaled(depth, CONTACT.stiffness), distance);
    // Opposed people both step to their own right, while they are still approaching.
    const againstX = minus(myX, theirX);
    const againstZ = minus(myZ, theirZ);
    const isApproaching = when(isOpposed, below(dot(dx, dz, againstX, againstZ), 0));
    const sidestep = when(isApproaching, floats(CONTACT.sidestep * 0.5));
    const pushX = minus(times(dx, repulsion), times(againstZ, sidestep));
    const pushZ = dot(dz, againstX, repulsion, sidestep);

    touch(pair, lowHalves(zipLow(pushX, pushZ), zipLow(depth, alike)));
    touch(pair + 1, highHalves(zipLow(pushX, pushZ), zipLow(depth, alike)));
    touch(pair + 2, lowHalves(zipHigh(pushX, pushZ), zipHigh(depth, alike)));
    touch(pair + 3, highHalves(zipHigh(pushX, pushZ), zipHigh(depth, alike)));
    for (let lanes = i32x4.bitmask(isOpposed); lanes; lanes &= lanes - 1) {
      scratch.metOncoming[desk.firsts[pair + ctz(lanes)]] = 1;
    }
  }
}

/** Once four rows' touches have been used, so that the next tick starts from none. */
export function forgetTouches(row: i32): void {
  write(scratch.metOncoming, row, ints(0));
  const two = v128.or(scratch.touches[row], scratch.touches[row + 1]);
  if (!isAny(v128.or(two, v128.or(scratch.touches[row + 2], scratch.touches[row + 3])))) return;
  const none = ints(0);
  scratch.touches[row] = none;
  scratch.touches[row + 1] = none;
  scratch.touches[row + 2] = none;
  scratch.touches[row + 3] = none;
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
