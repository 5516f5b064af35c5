/** What people do with time to spare: look in on a stage, or stroll. */

import { between, chance, pick } from '#main/simulation/core/random';
import { isClearLine } from '#main/simulation/crowd/floor';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { leastBy, lengthOf } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { headForStage } from './audience';
import { Goal } from './columns';
import { setGoal, steerTo } from './steering';

export const WHIMS = {
  stageChance: 0.7,
  /** The share who pick an open stage even though a billed set is on. */
  openStageChance: 0.25,
  stageSeconds: { least: 90, most: 200 },
  strollSeconds: { least: 20, most: 50 },
  strollMetres: 24,
  strollTries: 4,
} as const;

function temptingStage(world: FestivalWorld, person: number): Stage | undefined {
  const { openStages, tempting } = world.venues;
  const random = world.festival.random.attendees;
  if (openStages.length > 0 && (tempting.length === 0 || chance(random, WHIMS.openStageChance))) {
    return nearestOpenStage(world, person);
  }
  return tempting.length > 0 ? pick(random, tempting) : undefined;
}

/** Open stages share one route, which leads to the nearest of them, so that is the one to aim for. */
function nearestOpenStage({ venues, crowd }: FestivalWorld, person: number): Stage | undefined {
  const { x, z } = crowd.people.columns;
  return leastBy(venues.openStages, ({ front }) => lengthOf(front.x - x[person], front.z - z[person]));
}

function stroll(world: FestivalWorld, person: number): void {
  const { people, floor } = world.crowd;
  const { x, z, secondsLeft } = people.columns;
  const random = world.festival.random.attendees;
  setGoal(world, person, Goal.roam);
  secondsLeft[person] = between(random, WHIMS.strollSeconds.least, WHIMS.strollSeconds.most);
  for (let tries = 0; tries < WHIMS.strollTries; tries++) {
    const toX = x[person] + between(random, -WHIMS.strollMetres, WHIMS.strollMetres);
    const toZ = z[person] + between(random, -WHIMS.strollMetres, WHIMS.strollMetres);
    if (isClearLine(floor, x[person], z[person], toX, toZ)) return steerTo(people, person, toX, toZ);
  }
  steerTo(people, person, x[person], z[person]);
  secondsLeft[person] = 1;
}

function takeNewWhim(world: FestivalWorld, person: number): void {
  const { people } = world.crowd;
  const random = world.festival.random.attendees;
  const isFree = world.venues.reachable[tileOfPerson(people, person)] === 1;
  const stage = isFree && chance(random, WHIMS.stageChance) ? temptingStage(world, person) : undefined;
  if (!stage) return stroll(world, person);

  setGoal(world, person, Goal.stage, stage.id);
  const untilItEnds = stage.show ? (stage.show.end - world.time) / TICKS_PER_MINUTE : Infinity;
  const { least, most } = WHIMS.stageSeconds;
  people.columns.secondsLeft[person] = Math.min(untilItEnds, between(random, least, most));
}

export function followWhim(world: FestivalWorld, person: number): void {
  const { goal, placeId, secondsLeft } = world.crowd.people.columns;
  const { stageById } = world.venues;
  const stillHolds = goal[person] === Goal.roam || (goal[person] === Goal.stage && stageById.has(placeId[person]));
  if (stillHolds && secondsLeft[person] > 0) secondsLeft[person]--;
  else takeNewWhim(world, person);

  const stage = goal[person] === Goal.stage ? stageById.get(placeId[person]) : undefined;
  if (stage) headForStage(world, person, stage, stage.show);
}
