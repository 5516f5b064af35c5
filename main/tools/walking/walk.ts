/** Runs a scene on the game's own crowd model, with its shipped parameters and nothing of the festival. */

import { createRandom, fraction, pick } from '#main/simulation/core/random';
import { column } from '#main/simulation/crowd/columns';
import { addBody, createCrowd, stepCrowd } from '#main/simulation/crowd/crowd';
import { Footing } from '#main/simulation/crowd/floor';
import type { OfferSources } from '#main/simulation/crowd/marching';
import {
  BODY_COLUMNS,
  type People,
  Pushing,
  relocatePerson,
  removePerson,
  tileOfPerson,
} from '#main/simulation/crowd/people';
import { invalidateRoutes, solveAllRoutes } from '#main/simulation/crowd/routes';
import { CONTACT } from '#main/simulation/crowd/tuning';
import { TICK_SECONDS } from '#shared/clock';
import { type Point, TILE_METRES } from '#shared/grid';
import { lerp, sumOf } from '#shared/maths';
import { type Box, floorOf, type Scene, tilesOfBox } from './scene';

export const FRAMES_PER_SECOND = 1 / TICK_SECONDS;
/** Nobody enters a start that holds this many people per m². */
const FULL_START_DENSITY = 2;

const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

const WALKER_COLUMNS = { ...BODY_COLUMNS, id: column(Uint32Array) };
export type Walkers = People<typeof WALKER_COLUMNS>;

/** Points that cover a box evenly without lining up: equal steps along its longer side, and golden ones across it. */
function evenSpot([x, y, width, height]: Box, index: number, count: number, offset: number): Point {
  const [along, across] = [(index + 0.5) / count, (offset + index * GOLDEN_SHARE) % 1];
  const inset = (start: number, size: number, share: number): number =>
    lerp(start + CONTACT.wallMetres, start + size - CONTACT.wallMetres, share);
  return width >= height
    ? { x: inset(x, width, along), z: inset(y, height, across) }
    : { x: inset(x, width, across), z: inset(y, height, along) };
}

/**
 * Yields each frame's number with everyone in it, whose `route` is their group. Those who have reached their goal are in
 * the frame for the last time. The columns are good only until the next frame is asked for.
 */
export function* walk({ seconds, floor, groups }: Scene, seed: number): Generator<[frame: number, walkers: Walkers]> {
  const crowd = createCrowd(seed, floorOf(floor), WALKER_COLUMNS, groups.length);
  const { people, routes } = crowd;
  const { id, route, pushing } = people.columns;
  const random = createRandom(seed, 'scene');
  const starts = groups.map(({ start }) => tilesOfBox(start));
  const goals = groups.map(
    ({ goal }) => new Set(tilesOfBox(goal).filter((tile) => crowd.floor.footing[tile] !== Footing.blocked)),
  );
  const offerGoals: OfferSources = (group, offer) => goals[group].forEach((tile) => offer(tile, 0));
  invalidateRoutes(routes, groups.length);
  solveAllRoutes(routes, crowd, offerGoals);

  const entered = groups.map(() => 0);
  let lastId = 0;
  function enter(group: number): number {
    const person = addBody(crowd, pick(random, starts[group]));
    id[person] = ++lastId;
    route[person] = group;
    pushing[person] = groups[group].mood === 'eager' ? Pushing.eagerly : Pushing.no;
    entered[group]++;
    return person;
  }
  const hasRoom = (group: number): boolean =>
    sumOf(starts[group], (tile) => people.occupancy[tile]) <
    FULL_START_DENSITY * starts[group].length * TILE_METRES * TILE_METRES;

  for (const [group, { start, count, rate }] of groups.entries()) {
    const offset = fraction(random);
    if (rate) continue;
    for (let index = 0; index < count; index++) {
      const { x, z } = evenSpot(start, index, count, offset);
      relocatePerson(people, enter(group), x, z);
    }
  }
  for (let frame = 0; frame <= seconds * FRAMES_PER_SECOND; frame++) {
    if (frame > 0) stepCrowd(crowd, frame, offerGoals);
    for (const [group, { count, rate = 0 }] of groups.entries()) {
      const due = Math.min(count, Math.floor((frame * rate) / FRAMES_PER_SECOND + 1e-9) + 1);
      while (entered[group] < due && hasRoom(group)) enter(group);
    }
    yield [frame, people];
    for (let person = people.count - 1; person >= 0; person--) {
      if (goals[route[person]].has(tileOfPerson(people, person))) removePerson(people, person);
    }
    if (people.count === 0 && groups.every(({ count }, group) => entered[group] === count)) return;
  }
}
