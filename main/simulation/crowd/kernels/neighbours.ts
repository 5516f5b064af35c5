/**
 * Finds who touches each person. A body is under half a cell wide, so it reaches into only two cells each way.
 * Whether two people touch is as good as random to the processor, so the search writes pairs down without branching on it.
 */

import { cellsAcross } from './cells';
import { resolvePairs } from './contact';
import { CONTACT, desk, scratch, SIZES } from './host';
import { addressOf, below, dot, Floats, Ints, LANES, minus, read, rowsBefore, unless, when, write } from './lanes';

const REACH_SQUARED = CONTACT.widestMetres * CONTACT.widestMetres;

/** Tries the four places from `from`, as far as `end`, and returns the new number of pairs. */
function notePairs(pairs: i32, me: Ints, myX: Floats, myZ: Floats, from: i32, end: i32): i32 {
  const dx = minus(myX, read(scratch.sortedX, from));
  const dz = minus(myZ, read(scratch.sortedZ, from));
  const others = read(scratch.sortedPerson, from);
  const isNear = when(rowsBefore(from, end), below(dot(dx, dz, dx, dz), REACH_SQUARED));
  const near = i32x4.bitmask(unless(i32x4.eq(others, me), isNear));
  write(desk.firsts, pairs, me);
  const shuffle = scratch.toTheFront[near];
  write(desk.seconds, pairs, v128.swizzle(others, shuffle));
  write(desk.gapsX, pairs, v128.swizzle(dx, shuffle));
  write(desk.gapsZ, pairs, v128.swizzle(dz, shuffle));
  return pairs + popcnt(near);
}

/** Adds to `touches` and `metOncoming`, for those in a run of the sorted places. */
export function findContacts(from: i32, to: i32): void {
  let alert = 0;
  for (let place = from; place < to; place++) {
    desk.places[alert] = place;
    alert += scratch.isAlert[scratch.sortedPerson[place]];
  }

  const starts = scratch.cellStarts;
  const across = cellsAcross();
  let pairs = 0;
  for (let index = 0; index < alert; index++) {
    const place = desk.places[index];
    const me = v128.load32_splat(addressOf(scratch.sortedPerson, place));
    const myX = v128.load32_splat(addressOf(scratch.sortedX, place));
    const myZ = v128.load32_splat(addressOf(scratch.sortedZ, place));
    const x = scratch.sortedX[place];
    const z = scratch.sortedZ[place];
    const ownCell = scratch.cellOf[scratch.sortedPerson[place]];
    const cell = ownCell - <i32>(x - Mathf.floor(x) < 0.5) - across * <i32>(z - Mathf.floor(z) < 0.5);

    const northEnd = starts[cell + 2];
    const southEnd = starts[cell + across + 2];
    let north = starts[cell];
    let south = starts[cell + across];
    do {
      pairs = notePairs(pairs, me, myX, myZ, north, northEnd);
      pairs = notePairs(pairs, me, myX, myZ, south, southEnd);
      north += LANES;
      south += LANES;
      if (pairs >= SIZES.PAIRS_IN_BATCH) {
        resolvePairs(pairs);
        pairs = 0;
      }
    } while (max(northEnd - north, southEnd - south) > 0);
  }
  resolvePairs(pairs);
}
