/**
 * A counting sort of everyone into cells a metre square, row by row, so that those near a point lie
 * in a few short stretches of the sorted arrays. A border of empty cells spares any edge test.
 */

import { columns, CONTACT, Frame, scratch } from './host';
import { above, clear, dot, either, ints, LANES, Mask, plus, read, scaled, toInts, when, write } from './lanes';
import { shapesOf } from './shapes';

/** Less pressure and speed than these count as none. */
const UNTOUCHED_NEWTONS: f32 = 5;
const STILL_SQUARED: f32 = 0.03 * 0.03;

export function cellsAcross(): i32 {
  return scratch.frame[Frame.width] + 2;
}

/** Those who are touched look for contacts on every tick, those who move on every other, and the rest more seldom still. */
function areAlert(row: i32, tick: i32): Mask {
  const isTouched = above(read(columns.pressure, row), UNTOUCHED_NEWTONS);
  // Intents, on the even ticks, go by who has been met.
  if (tick & 1) return isTouched;
  const velocityX = read(columns.velocityX, row);
  const velocityZ = read(columns.velocityZ, row);
  const isMoving = above(dot(velocityX, velocityZ, velocityX, velocityZ), STILL_SQUARED);
  const isWaking = ints(-(<i32>(tick % CONTACT.dozingTicks === 0)));
  return either(either(isTouched, isWaking), either(isMoving, above(read(columns.wantedSpeed, row), 0)));
}

/** Leaves `cellStarts` holding the place of each cell's first person. */
export function sortIntoCells(from: i32, to: i32): void {
  const starts = scratch.cellStarts;
  const across = cellsAcross();
  const cells = across * (scratch.frame[Frame.depth] + 2) + 1;
  const origin = ints((scratch.frame[Frame.top] - 1) * across + scratch.frame[Frame.left] - 1);
  const tick = scratch.frame[Frame.tick];
  for (let me = from; me < to; me += LANES) {
    const row = f32x4.floor(read(columns.z, me));
    const cell = toInts(plus(scaled(row, <f32>across), f32x4.floor(read(columns.x, me))));
    write(scratch.cellOf, me, i32x4.sub(cell, origin));
    write(scratch.shapes, me, shapesOf(me));
    write(scratch.isAlert, me, when(areAlert(me, tick), ints(1)));
  }

  clear(starts, 0, cells + LANES);
  for (let me = from; me < to; me++) starts[scratch.cellOf[me]]++;
  const none = ints(0);
  for (let cell = 0, before = none; cell < cells; cell += LANES) {
    let sums = read(starts, cell);
    sums = i32x4.add(sums, v128.shuffle<i32>(none, sums, 3, 4, 5, 6));
    sums = i32x4.add(sums, v128.shuffle<i32>(none, sums, 2, 3, 4, 5));
    write(starts, cell, i32x4.add(sums, before));
    before = i32x4.add(before, v128.shuffle<i32>(sums, sums, 3, 3, 3, 3));
  }
  for (let me = to - 1; me >= from; me--) {
    const place = --starts[scratch.cellOf[me]];
    scratch.sortedPerson[place] = me;
    scratch.sortedX[place] = columns.x[me];
    scratch.sortedZ[place] = columns.z[me];
  }
}
