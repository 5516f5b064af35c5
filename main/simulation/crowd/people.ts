/**
 * Everyone on the grounds, as columns of typed arrays.
 *
 * A *person* is a row number, and is good only until the rows are next sorted or one is removed.
 * A *handle* stays with someone for as long as they are here.
 */

import type { NumberArray } from '#main/simulation/core/schemas';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_COUNT, tileUnder } from '#shared/grid';
import type { Arena } from './arena';
import { choiceColumn, column, type Columns, mapColumns } from './columns';
import { WALKING } from './tuning';

/** How someone decides which way to walk. */
export const Steering = {
  /** Down their route's field. */
  route: 0,
  /** Straight to their target, and then stand. */
  spot: 1,
  /** Straight for something that they want to see, for as long as they can bear the crowd. */
  watch: 2,
} as const;

/** How hard someone presses on when there is no room. */
export const Pushing = { no: 0, eagerly: 1, surging: 2 } as const;

/** What the crowd model moves people by. Positions are in metres, and speeds in metres a second. */
export const BODY_COLUMNS = {
  handle: column(Uint32Array),
  x: column(Float32Array),
  z: column(Float32Array),
  velocityX: column(Float32Array, { range: [-10, 10] }),
  velocityZ: column(Float32Array, { range: [-10, 10] }),
  /** The way that they want to go, as a unit vector. */
  headingX: column(Float32Array, { range: [-1.01, 1.01] }),
  headingZ: column(Float32Array, { range: [-1.01, 1.01] }),
  wantedSpeed: column(Float32Array, { range: [0, 10] }),
  /** How they are giving way, as shares of that speed: to their right, and onwards, which is below 0 for holding back. */
  sidestep: column(Float32Array, { range: [-1, 1] }),
  hurry: column(Float32Array, { range: [-1, 1] }),
  /** A countdown, begun on meeting someone head-on. While it runs they hold their line and do not veer. */
  shouldering: column(Uint8Array),
  /** Their pace on an empty path. */
  freeSpeed: column(Float32Array, { initial: WALKING.freeMetresPerSecond, range: [0.1, 10] }),
  radius: column(Float32Array, { initial: 0.23, range: [0.1, 0.25] }),
  /** The force that squeezes them, in newtons. */
  pressure: column(Float32Array, { range: [0, 1e9] }),
  /** Their velocity, averaged over a moment; see `SWAYING`. */
  driftX: column(Float32Array, { range: [-10, 10] }),
  driftZ: column(Float32Array, { range: [-10, 10] }),

  // The crowd's owner sets the rest, and that is how it tells a body where to go.
  steering: choiceColumn(Steering),
  route: column(Uint8Array),
  targetX: column(Float32Array, { range: [-1e4, 1e4] }),
  targetZ: column(Float32Array, { range: [-1e4, 1e4] }),
  pushing: choiceColumn(Pushing),
  /** The density at which they stop moving up to what they are watching. */
  tolerance: column(Float32Array, { initial: 3 }),
  /** What their free speed is multiplied by, to run or to dawdle. */
  haste: column(Float32Array, { initial: 1, range: [0, 3] }),
  /** 1 for someone who is on the ground. */
  isDown: column(Uint8Array, { range: [0, 1] }),
};
export type BodyColumns = typeof BODY_COLUMNS;

export const NOBODY = -1;

/** `Table` holds the body's columns and any of the owner's, which the crowd model only carries along. */
export interface People<Table extends BodyColumns = BodyColumns> {
  count: number;
  columns: Columns<Table>;
  /** The same arrays as a list, for whatever has to be done to all of a person's numbers. */
  everyColumn: { values: NumberArray; initial: number }[];
  /** One more than the highest handle ever used. */
  handleCount: number;
  freeHandles: number[];
  /** Per handle. It rises each time that the handle goes to someone new. */
  generations: Uint8Array;
  /** `NOBODY` for a free handle. */
  personByHandle: Int32Array;
  /** People per tile, exact at all times. */
  occupancy: Uint32Array;
}

export function createPeople<Table extends BodyColumns>(arena: Arena, table: Table): People<Table> {
  const everyColumn: People['everyColumn'] = [];
  const columns = mapColumns(table, ({ Kind, initial }) => {
    const values = arena.take(Kind, MAX_ATTENDEES);
    everyColumn.push({ values, initial });
    return values;
  });
  return {
    count: 0,
    columns,
    everyColumn,
    handleCount: 0,
    freeHandles: [],
    generations: arena.take(Uint8Array, MAX_ATTENDEES),
    personByHandle: new Int32Array(MAX_ATTENDEES).fill(NOBODY),
    occupancy: arena.take(Uint32Array, TILE_COUNT),
  };
}

export const tileOfPerson = ({ columns }: People, person: number): number =>
  tileUnder(columns.x[person], columns.z[person]);

/** Adds a row of initial values at a position. The caller sees to it that there are fewer than `MAX_ATTENDEES`. */
export function addPerson(people: People, x: number, z: number): number {
  const { columns, everyColumn } = people;
  const person = people.count++;
  for (let index = 0; index < everyColumn.length; index++)
    everyColumn[index].values[person] = everyColumn[index].initial;
  const handle = people.freeHandles.pop() ?? people.handleCount++;
  people.generations[handle]++;
  people.personByHandle[handle] = person;
  columns.handle[person] = handle;
  columns.x[person] = x;
  columns.z[person] = z;
  people.occupancy[tileOfPerson(people, person)]++;
  return person;
}

/** The last row takes the removed one's place, so a loop that removes must count downwards. */
export function removePerson(people: People, person: number): void {
  const { columns } = people;
  const handle = columns.handle[person];
  people.occupancy[tileOfPerson(people, person)]--;
  const last = --people.count;
  for (const { values } of people.everyColumn) values[person] = values[last];
  people.personByHandle[columns.handle[person]] = person;
  people.personByHandle[handle] = NOBODY;
  people.freeHandles.push(handle);
}

export function relocatePerson(people: People, person: number, x: number, z: number): void {
  const { columns } = people;
  people.occupancy[tileOfPerson(people, person)]--;
  columns.x[person] = x;
  columns.z[person] = z;
  columns.velocityX[person] = 0;
  columns.velocityZ[person] = 0;
  columns.driftX[person] = columns.driftZ[person] = 0;
  people.occupancy[tileOfPerson(people, person)]++;
}
