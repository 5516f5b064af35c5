/** The crowd before the gates. They make for a mouth, and the eager push once their act is about to start without them. */

import { between } from '#main/simulation/core/random';
import { stepCrowd } from '#main/simulation/crowd/crowd';
import { type OfferSources, UNREACHED } from '#main/simulation/crowd/marching';
import { Pushing, removePerson, Steering, tileOfPerson } from '#main/simulation/crowd/people';
import { invalidateRoutes, solveAllRoutes } from '#main/simulation/crowd/routes';
import { isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { centreOf } from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { lengthOf, sumOf } from '#shared/maths';
import { admitEveryTicksAt, CoverBit } from '../crew/cover';
import type { Gate } from '../grounds/venues';
import { setById } from '../lineup/programme';
import { Goal } from '../people/columns';
import { steerTo } from '../people/steering';
import { swelter } from '../safety/falls';
import { isWeather } from '../weather';
import type { FestivalCrowd, FestivalWorld } from '../world';
import { countPasserBy, setOffHome } from './approach';
import { forecourtsOf, OutsideRoute, outsideRouteCount, peopleBefore } from './forecourts';

const OUTSIDE = {
  /** Eager fans push from this long before their set. */
  anxiousTicks: 20 * TICKS_PER_MINUTE,
  /** Those who have missed it altogether walk away for between these times, and are gone once they are clear of the crowd. */
  leavingSeconds: { least: 12, most: 30 },
  clearTile: 12,
  leavingMetres: 30,
  /** On an approach, someone slower than this is waiting and not walking. */
  waitingMetresPerSecond: 0.35,
  /** There, people would walk this many tiles further to a gate whose queue is a minute shorter. */
  tilesPerMinuteWaited: 1.2,
  /** An approach has only two routes, so this share of the usual work solves each as often as those on the grounds. */
  routeEffort: 0.25,
} as const;

/** Whether someone on an approach is going home, or is still on their way and not in any queue. */
export const isWalking = (people: FestivalCrowd['people'], person: number): boolean =>
  people.columns.goal[person] === Goal.exit || !isAtStandstill(people, person);

function countWalking({ outside: { people }, forecourts }: FestivalWorld): number {
  if (!forecourts.approach) return 0;
  let count = 0;
  for (let person = 0; person < people.count; person++) if (isWalking(people, person)) count++;
  return count;
}

function isAtStandstill({ columns: { velocityX, velocityZ } }: FestivalCrowd['people'], person: number): boolean {
  const [east, south] = [velocityX[person], velocityZ[person]];
  return east * east + south * south < OUTSIDE.waitingMetresPerSecond * OUTSIDE.waitingMetresPerSecond;
}

/** Everyone who has come and is waiting to get in: those before the gates, and those still on their coaches. */
export const waitingOutside = (world: FestivalWorld): number =>
  world.outside.people.count - countWalking(world) + sumOf(world.festival.sets, (set) => set.waiting);

/** How long the queue straight before a gate would take to get in, in ticks. */
export const waitAt = (world: FestivalWorld, gate: Gate): number =>
  peopleBefore(world.outside.people, gate, 0) * admitEveryTicksAt(world, gate);

/** A coach takes people to a gate with a short queue. Those who come on foot have to find one, so their route weighs it. */
const sourcesOutside =
  (world: FestivalWorld): OfferSources =>
  (route, offer) => {
    const { approach, gateByMouth } = world.forecourts;
    if (route === OutsideRoute.toStops) {
      for (const { tiles } of approach?.stops ?? []) for (const tile of tiles) offer(tile, 0);
      return;
    }
    for (const [mouth, gate] of gateByMouth) {
      offer(mouth, approach ? Math.round((OUTSIDE.tilesPerMinuteWaited * waitAt(world, gate)) / TICKS_PER_MINUTE) : 0);
    }
  };

function turnAway({ outside: { people }, grounds, festival }: FestivalWorld, person: number): void {
  const { x, z, goal, secondsLeft, pushing } = people.columns;
  const middle = centreOf(grounds.bounds);
  const scale = OUTSIDE.leavingMetres / lengthOf(x[person] - middle.x, z[person] - middle.z);
  steerTo(people, person, x[person] + (x[person] - middle.x) * scale, z[person] + (z[person] - middle.z) * scale);
  goal[person] = Goal.exit;
  pushing[person] = Pushing.no;
  secondsLeft[person] = between(festival.random.attendees, OUTSIDE.leavingSeconds.least, OUTSIDE.leavingSeconds.most);
}

function goOnLeaving(people: FestivalCrowd['people'], person: number): void {
  const { secondsLeft, isDown } = people.columns;
  const isClear = people.occupancy[tileOfPerson(people, person)] < OUTSIDE.clearTile && !isDown[person];
  if (secondsLeft[person] > 0) secondsLeft[person]--;
  else if (isClear) removePerson(people, person);
}

function decide(world: FestivalWorld, person: number): void {
  const { festival, outside, time } = world;
  const { goal, setId, steering, pushing, eager, injured, heldUpSeconds } = outside.people.columns;
  const { approach } = world.forecourts;
  if (goal[person] === Goal.exit) {
    if (!approach) return goOnLeaving(outside.people, person);
    const here = tileOfPerson(outside.people, person);
    const isLost = outside.routes.fields[OutsideRoute.toStops][here] >= UNREACHED;
    if (isLost || approach.ground[here] === Ground.stop) removePerson(outside.people, person);
    return;
  }
  const set = setById(festival, setId[person]);
  if (!set || time >= set.end || !isOpenAt(time))
    return approach ? setOffHome(outside.people, person) : turnAway(world, person);

  if (approach) countPasserBy(world, approach, person);
  if (!approach || isAtStandstill(outside.people, person)) heldUpSeconds[person]++;
  const tile = tileOfPerson(outside.people, person);
  if (!outside.floor.gates[tile]) steering[person] = Steering.route;
  const isImpatient = eager[person] === 1 && time >= set.start - OUTSIDE.anxiousTicks;
  const isOrderly = outside.floor.braced[tile] || world.cover[tile] & CoverBit.stewards;
  const mayPush = festival.arrivalsOn && !injured[person] && !isOrderly;
  pushing[person] = isImpatient && mayPush ? Pushing.eagerly : Pushing.no;
  swelter(world, outside, person, isWeather(world, 'heatwave'));
}

export function moveOutside(world: FestivalWorld): void {
  const { outside, ticks } = world;
  const { people } = outside;
  // Each takes a turn once a second.
  for (let person = people.count - 1; person >= 0; person--) {
    if ((people.columns.handle[person] + ticks) % TICKS_PER_MINUTE === 0) decide(world, person);
  }
  if (world.forecourts.approach) outside.routeEffort = OUTSIDE.routeEffort;
  stepCrowd(outside, ticks, sourcesOutside(world));
}

export function sendAwayOutside({ outside }: FestivalWorld): void {
  for (let person = outside.people.count - 1; person >= 0; person--) removePerson(outside.people, person);
  outside.smoothedDensity.fill(0);
}

export function solveWayIn(world: FestivalWorld): void {
  invalidateRoutes(world.outside.routes, outsideRouteCount(world.forecourts));
  solveAllRoutes(world.outside.routes, world.outside, sourcesOutside(world));
}

/** After the gates or the land have changed. Anyone left with no way to a gate gets back on a coach, to try another. */
export function relayForecourts(world: FestivalWorld): void {
  const { outside, festival } = world;
  const { people } = outside;
  world.forecourts = forecourtsOf(world.grounds, world.venues.gates, world.scenario.approach?.(world.grounds));
  outside.floor = world.forecourts.floor;
  for (let person = people.count - 1; person >= 0; person--) {
    if (world.forecourts.reachable[tileOfPerson(people, person)]) continue;
    const set = setById(festival, people.columns.setId[person]);
    if (set && people.columns.goal[person] !== Goal.exit) set.waiting++;
    removePerson(people, person);
  }
  solveWayIn(world);
}
