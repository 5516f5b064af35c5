/** Holding the gates, pausing a set, stopping a show and opening the exits, and what each costs. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { dayAt, isOpenAt, TICKS_PER_HOUR, TICKS_PER_MINUTE } from '#shared/clock';
import { PEOPLE_PER_TILE, PRESSURE_NEWTONS } from '#shared/content/danger';
import { tilesApart } from '#shared/grid';
import { breakIn } from '../entry/gatecrashers';
import { waitingOutside } from '../entry/outside';
import { upsetAround } from '../grounds/wear';
import { Activity, Goal, Plan } from '../people/columns';
import { hasGoal } from '../people/steering';
import { sendHome, summon } from '../people/summons';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';

const COSTS = {
  /** For each hour on the clock that the gates are held: a flat sum, and more for each person kept waiting. */
  holdPerHour: 10,
  holdPerPersonHour: 0.25,
  /** Stopping a show costs this for each of its ticket holders, plus the second figure for each half hour that they lose. */
  stopPerFan: 0.25,
  stopPerFanHalfHour: 0.15,
} as const;

export const PAUSES = {
  minutes: 15,
  mostPerSet: 2,
  /** Whoever is under this much pressure takes the chance to get out, and stays this far back. */
  shakenNewtons: PRESSURE_NEWTONS.dangerous / 2,
  backMetres: 18,
} as const;

/** After a show is stopped, this share of those within so many tiles make for the gates at once, and the rest are upset. */
const AFTERMATH = { leavingShare: 0.3, tiles: 16, seconds: 60 } as const;

const OPEN_EXITS = {
  /** Those who are in a press this near an open exit leave by it. */
  withinTiles: 20,
  /** One gatecrasher comes in at each this often. */
  crasherTicks: 3 * TICKS_PER_MINUTE,
} as const;

/** The music stops for a while, and with it the pushing. */
export function pauseShow(world: FestivalWorld, set: StageSet): void {
  const { people } = world.crowd;
  const { pressure, backMetres, eager } = people.columns;
  set.pauses++;
  set.pausedUntil = world.time + PAUSES.minutes * TICKS_PER_MINUTE;
  for (let person = 0; person < people.count; person++) {
    if (!hasGoal(world, person, Goal.stage, set.stageId) || pressure[person] < PAUSES.shakenNewtons) continue;
    backMetres[person] = PAUSES.backMetres;
    eager[person] = 0;
  }
}

export function mindOpenExits(world: FestivalWorld): void {
  const { festival, venues, crowd, time } = world;
  if (!festival.exitsOpen || time % TICKS_PER_MINUTE !== 0) return;
  if (!isOpenAt(time)) festival.exitsOpen = false;
  const ways = venues.exits.filter(({ cutOff }) => !cutOff).map(({ approach }) => approach[0]);
  const { people } = crowd;
  for (let person = 0; person < people.count; person++) {
    const tile = tileOfPerson(people, person);
    const isStaying =
      people.columns.plan[person] !== Plan.goingHome && people.columns.activity[person] !== Activity.beingServed;
    if (!isStaying || people.occupancy[tile] < PEOPLE_PER_TILE.dangerous) continue;
    if (ways.some((way) => tilesApart(way, tile) <= OPEN_EXITS.withinTiles)) sendHome(world, person);
  }
  if (time % OPEN_EXITS.crasherTicks !== 0) return;
  for (const way of ways) if (people.occupancy[way] < PEOPLE_PER_TILE.warning) breakIn(world, way);
}

export function costOfStopping(set: StageSet, time: number): number {
  const halfHoursLost = Math.floor((2 * (set.end - time - 1)) / TICKS_PER_HOUR);
  return Math.ceil(set.crowd * Math.min(1, COSTS.stopPerFan + COSTS.stopPerFanHalfHour * halfHoursLost));
}

export const hourlyCostOfHolding = (world: FestivalWorld): number =>
  COSTS.holdPerHour + COSTS.holdPerPersonHour * waitingOutside(world);

export function chargeForHeldGates(world: FestivalWorld): void {
  const { festival, time } = world;
  if (!festival.gatesHeld) return;
  if (!isOpenAt(time)) festival.gatesHeld = false;
  festival.today.penalty += hourlyCostOfHolding(world) / TICKS_PER_HOUR;
}

/** Ends a set now. Everyone at its stage stops pushing at once, and some go home. The artist will remember it. */
export function endShow(world: FestivalWorld, set: StageSet): void {
  const { festival, time } = world;
  const { count, columns } = world.crowd.people;
  festival.showStoppedOnDay = dayAt(time);
  festival.today.penalty += costOfStopping(set, time);
  set.end = time;
  set.wasStopped = true;
  for (let person = 0; person < count; person++) {
    if (!hasGoal(world, person, Goal.stage, set.stageId)) continue;
    columns.eager[person] = columns.pushing[person] = columns.secondsLeft[person] = 0;
  }
  const front = world.venues.stageById.get(set.stageId)?.approach.at(0);
  if (front !== undefined) {
    const isHeardOn = (tile: number): boolean => tilesApart(tile, front) <= AFTERMATH.tiles;
    summon(world, { to: 'home', share: AFTERMATH.leavingShare, seconds: AFTERMATH.seconds, isHeardOn });
    upsetAround(world, front, AFTERMATH.tiles);
  }
  world.events.push({ type: 'showStopped', artist: set.artist.name });
}

export const hasStoppedShow = ({ festival, time }: FestivalWorld): boolean => festival.showStoppedOnDay === dayAt(time);
