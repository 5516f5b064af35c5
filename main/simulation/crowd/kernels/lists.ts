/** Sifts the whole crowd for the few whom a rule concerns. Each fills `listed`, in order, and returns how many. */

import { floor, people, PEOPLE_PER_TILE, scratch } from './host';
import { above, atLeast, either, gather, is, LANES, Mask, read, rowsBefore, when } from './lanes';
import { tilesOfPeople } from './places';

function list(length: i32, row: i32, count: i32, mask: Mask): i32 {
  for (let lanes = i32x4.bitmask(when(rowsBefore(row, count), mask)); lanes; lanes &= lanes - 1) {
    scratch.listed[length++] = row + ctz(lanes);
  }
  return length;
}

/** Those on a Dangerous tile, and those whose `strain` from one is still above 0. */
export function listPressed(count: i32, strain: StaticArray<f32>): i32 {
  let length = 0;
  for (let row = 0; row < count; row += LANES) {
    const isInDanger = atLeast(gather(people.occupancy, tilesOfPeople(row)), PEOPLE_PER_TILE.dangerous);
    length = list(length, row, count, either(isInDanger, above(read(strain, row), 0)));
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
