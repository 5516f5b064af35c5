/** Sifts the whole crowd for the few whom a rule concerns. Each fills `listed`, in order, and returns how many. */

import { columns, floor, PRESSURE_NEWTONS, scratch, SWAYING } from './host';
import { above, dot, either, gather, is, LANES, Mask, read, rowsBefore, when } from './lanes';
import { tilesOfPeople } from './places';

const STUMBLE_SQUARED = SWAYING.stumbleMetresPerSecond * SWAYING.stumbleMetresPerSecond;

function list(length: i32, row: i32, count: i32, mask: Mask): i32 {
  for (let lanes = i32x4.bitmask(when(rowsBefore(row, count), mask)); lanes; lanes &= lanes - 1) {
    scratch.listed[length++] = row + ctz(lanes);
  }
  return length;
}

/** Those who are down, dangerously pressed or being carried off their feet, and those whose `strain` is still above 0. */
export function listInTrouble(count: i32, strain: StaticArray<f32>): i32 {
  let length = 0;
  for (let row = 0; row < count; row += LANES) {
    const pressure = read(columns.pressure, row);
    const driftX = read(columns.driftX, row);
    const driftZ = read(columns.driftZ, row);
    const isFast = above(dot(driftX, driftZ, driftX, driftZ), STUMBLE_SQUARED);
    const isCarried = when(above(pressure, SWAYING.toNewtons), isFast);
    const isSuffering = either(above(pressure, PRESSURE_NEWTONS.dangerous), above(read(strain, row), 0));
    length = list(length, row, count, either(either(isCarried, isSuffering), is(read(columns.isDown, row), 1)));
  }
  return length;
}

/** Those who stand in a gateway, and have this value in a column. */
export function listInGateways(count: i32, column: StaticArray<u8>, value: i32): i32 {
  let length = 0;
  for (let row = 0; row < count; row += LANES) {
    const matches = is(read(column, row), value);
    if (v128.any_true(matches))
      length = list(length, row, count, when(matches, is(gather(floor.gates, tilesOfPeople(row)), 1)));
  }
  return length;
}
