/** What people do with time to spare: find a seat or some shelter, dance, look in on a stage, or stroll. */

import { between, chance, pick } from '#main/simulation/core/random';
import { isClearLine } from '#main/simulation/crowd/floor';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { leastBy, lengthOf } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import { routeOfHaunt } from '../routes';
import { isWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { headForStage } from './audience';
import { Goal, Haunt } from './columns';
import { FAN_TRAITS } from './fans';
import { headForHaunt, NO_HAUNT, tilesToHaunt } from './haunts';
import { RESTING } from './posture';
import { canReach, setGoal, steerTo } from './steering';

const WHIMS = {
  stageChance: 0.7,
  /** The share who pick an open stage even though a billed set is on. */
  openStageChance: 0.25,
  stageSeconds: { least: 90, most: 200 },
  strollSeconds: { least: 20, most: 50 },
  strollMetres: 24,
  strollTries: 4,
  /** The chance of each haunt, for someone who has a reason to go, and how far any is worth walking. */
  hauntChance: { shelter: 0.6, rest: 0.75, play: 0.35, disco: 0.15 },
  hauntTiles: 26,
  hauntSeconds: { least: 40, most: 70 },
} as const;

function isDrawnTo(world: FestivalWorld, person: number, haunt: number, likelihood: number): boolean {
  return tilesToHaunt(world, person, haunt) < WHIMS.hauntTiles && chance(world.festival.random.attendees, likelihood);
}

function temptingHaunt(world: FestivalWorld, person: number): number {
  const { fan, tiredSeconds } = world.crowd.people.columns;
  const { shelter, rest, play, disco } = WHIMS.hauntChance;
  const { hasChildren } = FAN_TRAITS[fan[person]];
  if (tiredSeconds[person] > RESTING.tiredFromSeconds && isDrawnTo(world, person, Haunt.rest, rest)) return Haunt.rest;
  const isFoul = isWeather(world, 'rain') || isWeather(world, 'heatwave');
  if (isFoul && isDrawnTo(world, person, Haunt.shelter, shelter)) return Haunt.shelter;
  if (hasChildren && world.venues.hasPlayground && isDrawnTo(world, person, Haunt.rest, play)) return Haunt.rest;
  return !hasChildren && isDrawnTo(world, person, Haunt.disco, disco) ? Haunt.disco : NO_HAUNT;
}

function temptingStage(world: FestivalWorld, person: number): Stage | undefined {
  const { openStages, tempting } = world.venues;
  const random = world.festival.random.attendees;
  if (openStages.length > 0 && (tempting.length === 0 || chance(random, WHIMS.openStageChance))) {
    return nearestOpenStage(world, person);
  }
  if (tempting.length < 2) return tempting.at(0);
  // They think of two, and go to the nearer.
  const one = pick(random, tempting);
  const other = pick(random, tempting);
  const { routes, people } = world.crowd;
  const tile = tileOfPerson(people, person);
  return routes.fields[one.route][tile] <= routes.fields[other.route][tile] ? one : other;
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
  const haunt = isFree ? temptingHaunt(world, person) : NO_HAUNT;
  if (haunt !== NO_HAUNT) {
    setGoal(world, person, Goal.haunt, haunt);
    people.columns.secondsLeft[person] = between(random, WHIMS.hauntSeconds.least, WHIMS.hauntSeconds.most);
    return;
  }
  const stage = isFree && chance(random, WHIMS.stageChance) ? temptingStage(world, person) : undefined;
  if (!stage) return stroll(world, person);

  setGoal(world, person, Goal.stage, stage.id);
  const untilItEnds = stage.show ? (stage.show.end - world.time) / TICKS_PER_MINUTE : Infinity;
  const { least, most } = WHIMS.stageSeconds;
  people.columns.secondsLeft[person] = Math.min(untilItEnds, between(random, least, most));
}

function stillHolds({ crowd, venues }: FestivalWorld, person: number): boolean {
  const { goal, placeId, summons } = crowd.people.columns;
  // The route to a place that has only just been named takes a moment to solve.
  if (goal[person] === Goal.haunt) return summons[person] > 0 || canReach(crowd, person, routeOfHaunt(placeId[person]));
  return goal[person] === Goal.roam || (goal[person] === Goal.stage && venues.stageById.has(placeId[person]));
}

export function followWhim(world: FestivalWorld, person: number): void {
  const { goal, placeId, secondsLeft } = world.crowd.people.columns;
  if (secondsLeft[person] > 0 && stillHolds(world, person)) secondsLeft[person]--;
  else takeNewWhim(world, person);

  const stage = goal[person] === Goal.stage ? world.venues.stageById.get(placeId[person]) : undefined;
  if (stage) headForStage(world, person, stage, stage.show);
  else if (goal[person] === Goal.haunt) headForHaunt(world, person, placeId[person]);
}
