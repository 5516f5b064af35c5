/**
 * Finds every pair of people who touch.
 *
 * A counting sort puts them in cells a metre wide and half a metre deep, row by row. A body is narrower than a row
 * is deep, so each pair is met once by looking ahead in one's own row and at a stretch of the next. Whether two
 * people touch is as good as random to the processor, so the search writes pairs down without branching on it.
 */

import { resolvePairs } from './contact';
import { columns, CONTACT, scratch, SIZES } from './host';
import {
  addressOf,
  below,
  clear,
  dot,
  Floats,
  ints,
  LANES,
  minus,
  plus,
  read,
  rowsBefore,
  scaled,
  toInts,
  when,
  write,
} from './lanes';

const ROWS_PER_METRE = 2;
const BODY_SQUARED = CONTACT.bodyMetres * CONTACT.bodyMetres;

/** For each set of lanes, the shuffle that moves them to the front. */
const TO_THE_FRONT = memory.data(16 * sizeof<v128>(), 16);
for (let lanes = 0; lanes < 16; lanes++) {
  let address = TO_THE_FRONT + lanes * sizeof<v128>();
  for (let byte = 0; byte < 16; byte++) if (lanes & (1 << (byte >> 2))) store<u8>(address++, byte);
}

/** Leaves `cellStarts` holding the place of each cell's first person. A border of empty cells spares any edge test. */
function sortIntoCells(count: i32, left: i32, top: i32, across: i32, cells: i32): void {
  const starts = scratch.cellStarts;
  const origin = ints(top * ROWS_PER_METRE * across + left - 1);
  for (let me = 0; me < count; me += LANES) {
    const row = f32x4.floor(scaled(read(columns.z, me), <f32>ROWS_PER_METRE));
    write(
      scratch.cellOf,
      me,
      i32x4.sub(toInts(plus(scaled(row, <f32>across), f32x4.floor(read(columns.x, me)))), origin),
    );
  }

  clear(starts, 0, cells + LANES);
  for (let me = 0; me < count; me++) starts[scratch.cellOf[me]]++;
  const none = ints(0);
  for (let cell = 0, before = none; cell < cells; cell += LANES) {
    let sums = read(starts, cell);
    sums = i32x4.add(sums, v128.shuffle<i32>(none, sums, 3, 4, 5, 6));
    sums = i32x4.add(sums, v128.shuffle<i32>(none, sums, 2, 3, 4, 5));
    write(starts, cell, i32x4.add(sums, before));
    before = i32x4.add(before, v128.shuffle<i32>(sums, sums, 3, 3, 3, 3));
  }
  for (let me = count - 1; me >= 0; me--) {
    const place = --starts[scratch.cellOf[me]];
    scratch.sortedPerson[place] = me;
    scratch.sortedX[place] = columns.x[me];
    scratch.sortedZ[place] = columns.z[me];
  }
}

/** Tries the four places from `from`, as far as `end`, and returns the new number of pairs. */
function notePairs(pairs: i32, me: i32, myX: Floats, myZ: Floats, from: i32, end: i32): i32 {
  const dx = minus(myX, read(scratch.sortedX, from));
  const dz = minus(myZ, read(scratch.sortedZ, from));
  const touching = i32x4.bitmask(when(rowsBefore(from, end), below(dot(dx, dz, dx, dz), BODY_SQUARED)));
  const shuffle = v128.load(TO_THE_FRONT + touching * sizeof<v128>());
  write(scratch.firsts, pairs, ints(me));
  write(scratch.seconds, pairs, v128.swizzle(read(scratch.sortedPerson, from), shuffle));
  return pairs + popcnt(touching);
}

/** Fills `touches` and `metOncoming`. Bounds are in metres. */
export function findContacts(count: i32, left: i32, top: i32, width: i32, depth: i32): void {
  const across = width + 2;
  sortIntoCells(count, left, top, across, across * (depth * ROWS_PER_METRE + 1) + 1);
  clear(scratch.touches, 0, count + LANES);
  clear(scratch.metOncoming, 0, count + LANES);

  const starts = scratch.cellStarts;
  let pairs = 0;
  for (let place = 0; place < count; place++) {
    const me = scratch.sortedPerson[place];
    const myX = v128.load32_splat(addressOf(scratch.sortedX, place));
    const myZ = v128.load32_splat(addressOf(scratch.sortedZ, place));
    // A body is under half a cell wide too, so it reaches into only one of the cells beside its own.
    const x = scratch.sortedX[place];
    const firstCell = scratch.cellOf[me] - <i32>(x - Mathf.floor(x) < 0.5);

    const rowEnd = starts[firstCell + 2];
    const nextRowEnd = starts[firstCell + across + 2];
    let ahead = place + 1;
    let beneath = starts[firstCell + across];
    do {
      pairs = notePairs(pairs, me, myX, myZ, ahead, rowEnd);
      pairs = notePairs(pairs, me, myX, myZ, beneath, nextRowEnd);
      ahead += LANES;
      beneath += LANES;
    } while (max(rowEnd - ahead, nextRowEnd - beneath) > 0);

    if (pairs < SIZES.PAIRS_IN_BATCH) continue;
    resolvePairs(pairs);
    pairs = 0;
  }
  resolvePairs(pairs);
}
