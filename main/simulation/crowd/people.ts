/**
 * Everyone on the grounds, as columns of typed arrays.
 *
 * A *person* is a row number, and is good only until the rows are next sorted or one is removed.
 * A *slot* stays with someone from the gate until they leave.
 */

import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_COUNT, tileUnder } from '#shared/grid';
import type { Arena } from './arena';

/** How someone decides which way to walk. */
export const Steering = {
  /** Down their route's field. */
  route: 0,
  /** Straight to their target, and then stand. */
  spot: 1,
  /** Straight for their target on a stage's front, for as long as they can bear the crowd. */
  watch: 2,
} as const;

/** How hard someone presses on when there is no room. Watchers surge only for a headliner. */
export const Pushing = { no: 0, eagerly: 1, surging: 2 } as const;

/** What the crowd model moves people by. */
const BODY = {
  slot: Uint32Array,
  x: Float32Array,
  z: Float32Array,
  velocityX: Float32Array,
  velocityZ: Float32Array,
  headingX: Float32Array,
  headingZ: Float32Array,
  wantedSpeed: Float32Array,
  /** For how many more intents they will hold their line. */
  shouldering: Uint8Array,
  freeSpeed: Float32Array,
  /** The density at which they stop moving up to a stage. */
  tolerance: Float32Array,
  steering: Uint8Array,
  route: Uint8Array,
  targetX: Float32Array,
  targetZ: Float32Array,
  pushing: Uint8Array,
};

/** What the festival knows of them. The crowd model only carries these along; see `festival/attendee.ts`. */
const MIND = {
  identity: Uint32Array,
  setId: Uint32Array,
  plan: Uint8Array,
  goal: Uint8Array,
  activity: Uint8Array,
  /** The building that they are making for, watching or queueing at. */
  placeId: Uint32Array,
  eager: Uint8Array,
  watchedSeconds: Uint8Array,
  /** How much longer their present whim, or their turn at a facility, lasts. */
  secondsLeft: Uint16Array,
  heldUpSeconds: Uint16Array,
  /** Seconds until they want each facility; below 0, how long they have been wanting it. */
  bathroomInSeconds: Float32Array,
  foodInSeconds: Float32Array,
  staminaSeconds: Float32Array,
  crushedSeconds: Float32Array,
  /** From 0 to 1. At 1 they are injured, until it is back at 0. */
  hurt: Float32Array,
  injured: Uint8Array,
};

export const COLUMNS = { ...BODY, ...MIND };
export type ColumnName = keyof typeof COLUMNS;
export type Columns = { [Name in ColumnName]: (typeof COLUMNS)[Name]['prototype'] };
export const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

export function mapColumns(make: (name: ColumnName) => Columns[ColumnName]): Columns {
  const columns = Object.fromEntries(COLUMN_NAMES.map((name) => [name, make(name)]));
  // V8 keeps an object that was built key by key as a hash table. A copy of it gets fixed offsets.
  return { ...columns } as Columns;
}

export const NOBODY = -1;

export interface People {
  count: number;
  columns: Columns;
  /** One more than the highest slot ever used. */
  slotCount: number;
  freeSlots: number[];
  /** Per slot. */
  generations: Uint8Array;
  /** Per slot; `NOBODY` for a free one. */
  personInSlot: Int32Array;
  /** People per tile, exact at all times. */
  occupancy: Uint32Array;
}

export const createPeople = (arena: Arena): People => ({
  count: 0,
  columns: mapColumns((name) => arena.take<Columns[ColumnName]>(COLUMNS[name], MAX_ATTENDEES)),
  slotCount: 0,
  freeSlots: [],
  generations: arena.take(Uint8Array, MAX_ATTENDEES),
  personInSlot: new Int32Array(MAX_ATTENDEES).fill(NOBODY),
  occupancy: arena.take(Uint32Array, TILE_COUNT),
});

export const tileOfPerson = ({ columns }: People, person: number): number =>
  tileUnder(columns.x[person], columns.z[person]);

/** Adds a row of zeroes at a position. The caller sees to it that there are fewer than `MAX_ATTENDEES`. */
export function addPerson(people: People, x: number, z: number): number {
  const { columns } = people;
  const person = people.count++;
  for (const name of COLUMN_NAMES) columns[name][person] = 0;
  const slot = people.freeSlots.pop() ?? people.slotCount++;
  people.generations[slot]++;
  people.personInSlot[slot] = person;
  columns.slot[person] = slot;
  columns.x[person] = x;
  columns.z[person] = z;
  people.occupancy[tileOfPerson(people, person)]++;
  return person;
}

/** The last row takes the removed one's place, so a loop that removes must count downwards. */
export function removePerson(people: People, person: number): void {
  const { columns } = people;
  const slot = columns.slot[person];
  people.occupancy[tileOfPerson(people, person)]--;
  const last = --people.count;
  for (const name of COLUMN_NAMES) columns[name][person] = columns[name][last];
  people.personInSlot[columns.slot[person]] = person;
  people.personInSlot[slot] = NOBODY;
  people.freeSlots.push(slot);
}

export function relocatePerson(people: People, person: number, x: number, z: number): void {
  const { columns } = people;
  people.occupancy[tileOfPerson(people, person)]--;
  columns.x[person] = x;
  columns.z[person] = z;
  columns.velocityX[person] = 0;
  columns.velocityZ[person] = 0;
  people.occupancy[tileOfPerson(people, person)]++;
}
