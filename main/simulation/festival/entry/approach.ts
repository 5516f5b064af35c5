/**
 * Where a festival has an *approach*, fans do not step down before the gates. They walk there from stops out in the
 * country, in the same crowd as those who wait at the gates, and walk back to go home.
 */

import { pick } from '#main/simulation/core/random';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { UNREACHED } from '#main/simulation/crowd/marching';
import { addPerson, Pushing, Steering } from '#main/simulation/crowd/people';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { sumOf } from '#shared/maths';
import type { Venue } from '../grounds/venues';
import { Goal } from '../people/columns';
import { MEAN_GROUP_SIZE } from '../people/groups';
import type { FestivalCrowd, FestivalWorld } from '../world';
import { setWithMostWaiting, stepDown } from './coachloads';
import { type Approach, type Forecourts, OutsideRoute, tileBefore } from './forecourts';

const APPROACH = {
  /** A stop lets this many step down in a minute for each of its lanes, which is about what a lane can take. */
  peoplePerLaneMinute: 2.6,
  /** Nobody steps down onto a tile that holds this many, or out of the grounds onto one that holds the second. */
  busyTile: 6,
  fullTile: 14,
  /** Those who are leaving would walk this many tiles to another exit, for each person over `busyTile` on the tiles beyond theirs. */
  detourTiles: 8,
  /** Fans allow this many times the walk along an empty way. */
  walkMargin: 1.15,
} as const;

const ticksToWalk = (tiles: number): number =>
  ((tiles * TILE_METRES) / WALKING.freeMetresPerSecond) * APPROACH.walkMargin * TICKS_PER_MINUTE;

/** How long the walk from a stop to the fence takes, averaged over the lanes. */
export function approachTicks({ approach }: Forecourts): number {
  const lanes = approach?.stops.flatMap((stop) => stop.lanes) ?? [];
  return ticksToWalk(sumOf(lanes, ({ length }) => length) / Math.max(1, lanes.length));
}

/** Says whether there was room for them. */
function setGroupDown(world: FestivalWorld, tile: number): boolean {
  const { outside, forecourts } = world;
  return (
    forecourts.reachable[tile] === 1 && outside.people.occupancy[tile] < APPROACH.busyTile && stepDown(world, tile)
  );
}

/** The day's first fans set out before it began, so it finds them strung out along the lanes. */
export function strewEarlyFans(world: FestivalWorld, { stops }: Approach): void {
  const { festival } = world;
  const tiles = stops.flatMap(({ lanes }) => lanes.flat());
  for (let tries = tiles.length; tries > 0 && setWithMostWaiting(festival); tries--) {
    setGroupDown(world, pick(festival.random.attendees, tiles));
  }
}

/** Each stop sets groups down at a pace that goes with its lanes, so the stops share the crowd by their lanes. */
export function emptyStops(world: FestivalWorld, { stops }: Approach): void {
  const { festival, ticks } = world;
  for (const { tiles, lanes } of stops) {
    const groupsPerTick = (lanes.length * APPROACH.peoplePerLaneMinute) / MEAN_GROUP_SIZE / TICKS_PER_MINUTE;
    const due = Math.floor(ticks * groupsPerTick) - Math.floor((ticks - 1) * groupsPerTick);
    for (let group = 0; group < due; group++) {
      // They step down at the head of a lane, or anywhere else at the stop if that is crowded.
      const random = festival.random.attendees;
      if (!setGroupDown(world, pick(random, lanes)[0])) setGroupDown(world, pick(random, tiles));
    }
  }
}

export function countPasserBy(world: FestivalWorld, { town }: Approach, person: number): void {
  const { x, z, hasPassedTown } = world.outside.people.columns;
  const [east, south] = [x[person] / TILE_METRES - town.x, z[person] / TILE_METRES - town.z];
  if (hasPassedTown[person] || east < 0 || south < 0 || east >= town.width || south >= town.depth) return;
  hasPassedTown[person] = 1;
  world.festival.today.passersBy++;
}

export function setOffHome(people: FestivalCrowd['people'], person: number): void {
  const { goal, route, steering, pushing } = people.columns;
  goal[person] = Goal.exit;
  route[person] = OutsideRoute.toStops;
  steering[person] = Steering.route;
  pushing[person] = Pushing.no;
}

/** How much further people would walk than leave by this gate, for the jam on the way outside it. */
export function detourFrom({ outside, forecourts }: FestivalWorld, gate: Venue): number {
  if (!forecourts.approach) return 0;
  const beyond = [1, 2].flatMap((tilesOut) => gate.approach.map((_, along) => tileBefore(gate, tilesOut, along)));
  const perTile = sumOf(beyond, (tile) => outside.people.occupancy[tile] ?? 0) / beyond.length;
  return Math.round(APPROACH.detourTiles * Math.max(0, perTile - APPROACH.busyTile));
}

/** What someone takes home with them: their build, and what they wear. */
const CARRIED_OUT = ['freeSpeed', 'radius', 'staminaSeconds', 'fan', 'genre', 'group'] as const;

/**
 * Puts someone who is leaving the grounds on the way outside. False if that is too full, and they have to wait. Where no
 * way leads from a gate to a stop, they go off across the fields unseen.
 */
export function stepOutside(world: FestivalWorld, gate: Venue, person: number): boolean {
  const { outside, forecourts, crowd } = world;
  const { x, z } = crowd.people.columns;
  const [outX, outZ] = [x[person] + gate.out.x * TILE_METRES * 0.5, z[person] + gate.out.z * TILE_METRES * 0.5];
  if (!forecourts.approach || !isOpenGround(outside.floor, outX, outZ)) return true;
  const tile = tileUnder(outX, outZ);
  if (outside.routes.fields[OutsideRoute.toStops][tile] >= UNREACHED) return true;
  if (outside.people.occupancy[tile] >= APPROACH.fullTile || outside.people.count >= MAX_ATTENDEES) return false;

  const walker = addPerson(outside.people, outX, outZ);
  for (const name of CARRIED_OUT) outside.people.columns[name][walker] = crowd.people.columns[name][person];
  setOffHome(outside.people, walker);
  return true;
}
