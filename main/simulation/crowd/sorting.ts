/** Reorders the crowd's rows now and then, which makes the kernels' reads of neighbours faster. */

import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_COUNT } from '#shared/grid';
import { type People, tileOfPerson } from './people';

export interface SortingScratch {
  nextRowOfTile: Uint32Array;
  newRow: Uint32Array;
  column: Float64Array;
}

export const createSortingScratch = (): SortingScratch => ({
  nextRowOfTile: new Uint32Array(TILE_COUNT),
  newRow: new Uint32Array(MAX_ATTENDEES),
  column: new Float64Array(MAX_ATTENDEES),
});

/** A stable counting sort of the rows by tile, so that neighbours on the ground are neighbours in memory. */
export function sortByTile(people: People, { nextRowOfTile, newRow, column }: SortingScratch): void {
  const { count, columns, occupancy, personByHandle } = people;
  for (let tile = 0, row = 0; tile < occupancy.length; tile++) {
    nextRowOfTile[tile] = row;
    row += occupancy[tile];
  }
  for (let person = 0; person < count; person++) newRow[person] = nextRowOfTile[tileOfPerson(people, person)]++;
  for (const { values } of people.everyColumn) {
    column.set(values.subarray(0, count));
    for (let person = 0; person < count; person++) values[newRow[person]] = column[person];
  }
  for (let person = 0; person < count; person++) personByHandle[columns.handle[person]] = person;
}
