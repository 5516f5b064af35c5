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
import { Frame, type Kernels, startKernels } from './start-kernels';
import { CONTACT, WALKING } from './tuning';

const SMOOTH_EVERY_TICKS = 5;
const SORT_EVERY_TICKS = 100;

/** Room in the arena for all that does not depend on the owner: the kernels' scratch space and their copy of the floor. */
const FIXED_BYTES = 14 * 2 ** 20;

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
    tolls: new Float32Array(TILE_COUNT),
    grassPace: WALKING.onGrass,
    firstGatheringRoute: mostRoutes,
    routeEffort: 1,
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

/** Puts a new body, with a pace and a size of its own, somewhere on a tile. */
export function addBody({ people, random }: Crowd, tile: number): number {
  const { x, z } = cellOf(tile);
  const person = addPerson(people, somewhereAlong(random, x), somewhereAlong(random, z));
  const pace = between(random, 1 - WALKING.paceSpread, 1 + WALKING.paceSpread);
  people.columns.freeSpeed[person] = WALKING.freeMetresPerSecond * pace;
  people.columns.radius[person] = between(random, CONTACT.narrowestMetres, CONTACT.widestMetres) / 2;
  return person;
}

export function setDownOn({ people, random }: Crowd, person: number, tile: number): void {
  const { x, z } = cellOf(tile);
  relocatePerson(people, person, somewhereAlong(random, x), somewhereAlong(random, z));
}

/** Bodies move on every tick. People think more slowly, so intents take the even ticks and giving way the odd ones. */
const formsIntentsOn = (tick: number): boolean => tick % 2 === 0;

/**
 * Sets any helpers looking for contacts. Until `finishStep` the owner is free to decide where people go, but must not
 * add, remove or move anyone.
 */
export function startStep({ people, floor, kernels, sorting, random }: Crowd, tick: number): void {
  if (people.count === 0) return;
  if (tick % SORT_EVERY_TICKS === 0) sortByTile(people, sorting);
  kernels.standOn(floor);
  const { frame } = kernels.scratch;
  frame[Frame.left] = floor.bounds.x * TILE_METRES;
  frame[Frame.top] = floor.bounds.z * TILE_METRES;
  frame[Frame.width] = floor.bounds.width * TILE_METRES;
  frame[Frame.depth] = floor.bounds.depth * TILE_METRES;
  frame[Frame.tick] = tick;
  frame[Frame.isSloped] = Number(floor.isSloped);
  frame[Frame.seed] = fraction(random) * 2 ** 30;

  kernels.board.offerWhole('sortIntoCells', people.count);
  if (formsIntentsOn(tick)) kernels.board.offerWhole('spreadDensity', people.count);
  kernels.board.share('findContacts', people.count);
}

export function finishStep(crowd: Crowd, tick: number, offerSources: OfferSources): void {
  const { people, floor, routes, kernels } = crowd;
  if (tick % SMOOTH_EVERY_TICKS === 0) {
    smoothDensity(crowd.smoothedDensity, people.occupancy, floor, SMOOTH_EVERY_TICKS);
  }
  if (people.count > 0 || routes.stale > 0) advanceRoutes(routes, crowd, offerSources, people.count);
  if (people.count === 0) return;

  kernels.follow(routes.fields);
  kernels.scratch.grassPace[0] = crowd.grassPace;
  kernels.board.share(formsIntentsOn(tick) ? 'formIntents' : 'giveWay', people.count);
  kernels.board.share('move', people.count);
  kernels.board.finish();
  kernels.run.stepAcrossTiles(people.count);
}

export function stepCrowd(crowd: Crowd, tick: number, offerSources: OfferSources): void {
  startStep(crowd, tick);
  finishStep(crowd, tick, offerSources);
}
