/** The crowd model. It knows of bodies, ground and routes, and nothing of why anyone goes anywhere. */
import { cellOf, TILE_COUNT, TILE_METRES } from '#shared/grid';
import { between, createRandom, type Random } from '../random';
import { type Contacts, createContacts, findContacts } from './contact';
import { createDensityNodes, smoothDensity, spreadDensity } from './density';
import type { Floor } from './floor';
import { formIntents } from './intent';
import type { Going, OfferSources } from './marching';
import { move } from './motion';
import { addPerson, createPeople, type People, relocatePerson } from './people';
import { advanceRoutes, createRoutes, type Routes } from './routes';
import { createSortingScratch, sortByTile, type SortingScratch } from './sorting';
import { CONTACT, WALKING } from './tuning';

const SMOOTH_EVERY_TICKS = 5;
const SORT_EVERY_TICKS = 100;
const TOLERANCE_DENSITY = { least: 2, most: 4 };

export interface Crowd extends Going {
  people: People;
  routes: Routes;
  random: Random;
  /** Scratch space: each tick writes these before it reads them. */
  nodes: Float32Array;
  contacts: Contacts;
  sorting: SortingScratch;
}

export const createCrowd = (seed: number, floor: Floor): Crowd => ({
  floor,
  smoothedDensity: new Float32Array(TILE_COUNT),
  grassPace: WALKING.onGrass,
  people: createPeople(),
  routes: createRoutes(),
  random: createRandom(seed, 'crowd'),
  nodes: createDensityNodes(),
  contacts: createContacts(),
  sorting: createSortingScratch(),
});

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
  spreadDensity(crowd.nodes, people, floor);
  findContacts(crowd.contacts, people, floor.bounds);
  formIntents(crowd, tick);
  move(crowd);
}
