/** The crowd model. It knows of bodies, ground and routes, and nothing of why anyone goes anywhere. */

import { between, createRandom, fraction, type Random } from '#main/simulation/core/random';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { cellOf, TILE_COUNT, TILE_METRES } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { Arena } from './arena';
import type { Column } from './columns';
import { smoothDensity } from './density';
import type { Floor } from './floor';
import type { Going, OfferSources } from './marching';
import { addPerson, type BodyColumns, createPeople, type People, relocatePerson } from './people';
import { advanceRoutes, createRoutes, type Routes } from './routes';
import { createSortingScratch, sortByTile, type SortingScratch } from './sorting';
import { type Kernels, startKernels } from './start-kernels';
import { CONTACT, WALKING } from './tuning';

const SMOOTH_EVERY_TICKS = 5;
const SORT_EVERY_TICKS = 100;
const TOLERANCE_DENSITY = { least: 2, most: 4 };

/** Room in the arena for all that does not depend on the owner: the kernels' scratch space and their copy of the floor. */
const FIXED_BYTES = 13 * 2 ** 20;

export interface Crowd<Table extends BodyColumns = BodyColumns> extends Going {
  people: People<Table>;
  routes: Routes;
  random: Random;
  kernels: Kernels;
  sorting: SortingScratch;
}

/** Its owner says which columns people have, and how many routes there can be at once. */
export function createCrowd<Table extends BodyColumns>(
  seed: number,
  floor: Floor,
  table: Table,
  mostRoutes: number,
): Crowd<Table> {
  const bytesPerPerson = sumOf(Object.values<Column>(table), ({ Kind }) => Kind.BYTES_PER_ELEMENT);
  const bytesPerRoute = TILE_COUNT * Float32Array.BYTES_PER_ELEMENT;
  const arena = new Arena(FIXED_BYTES + bytesPerPerson * MAX_ATTENDEES + bytesPerRoute * mostRoutes);
  const people = createPeople(arena, table);
  return {
    floor,
    smoothedDensity: new Float32Array(TILE_COUNT),
    grassPace: WALKING.onGrass,
    people,
    routes: createRoutes(arena, mostRoutes),
    random: createRandom(seed, 'crowd'),
    kernels: startKernels(arena, people),
    sorting: createSortingScratch(),
  };
}

function somewhereAlong(random: Random, tiles: number): number {
  return tiles * TILE_METRES + between(random, CONTACT.wallMetres, TILE_METRES - CONTACT.wallMetres);
}

/** Puts a new body, with a pace and a tolerance of its own, somewhere on a tile. */
export function addBody({ people, random }: Crowd, tile: number): number {
  const { x, z } = cellOf(tile);
  const person = addPerson(people, somewhereAlong(random, x), somewhereAlong(random, z));
  const pace = between(random, 1 - WALKING.paceSpread, 1 + WALKING.paceSpread);
  people.columns.freeSpeed[person] = WALKING.freeMetresPerSecond * pace;
  people.columns.tolerance[person] = between(random, TOLERANCE_DENSITY.least, TOLERANCE_DENSITY.most);
  return person;
}

export function setDownOn({ people, random }: Crowd, person: number, tile: number): void {
  const { x, z } = cellOf(tile);
  relocatePerson(people, person, somewhereAlong(random, x), somewhereAlong(random, z));
}

export function stepCrowd(crowd: Crowd, tick: number, offerSources: OfferSources): void {
  const { people, floor, routes } = crowd;
  if (tick % SMOOTH_EVERY_TICKS === 0) {
    smoothDensity(crowd.smoothedDensity, people.occupancy, floor, SMOOTH_EVERY_TICKS);
  }
  if (people.count > 0 || routes.stale > 0) advanceRoutes(routes, crowd, offerSources);
  if (people.count === 0) return;

  if (tick % SORT_EVERY_TICKS === 0) sortByTile(people, crowd.sorting);
  const { run, standOn, follow } = crowd.kernels;
  const { count } = people;
  const { x, z, width, depth } = floor.bounds;
  standOn(floor);
  follow(routes.fields);
  run.spreadDensity(count, x * TILE_METRES, z * TILE_METRES, width * TILE_METRES, depth * TILE_METRES);
  run.findContacts(count, x * TILE_METRES, z * TILE_METRES, width * TILE_METRES, depth * TILE_METRES);
  run.formIntents(count, tick, (fraction(crowd.random) * 2 ** 30) | 0, crowd.grassPace);
  run.move(count);
}
