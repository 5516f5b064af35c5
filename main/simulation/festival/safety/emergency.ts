/** The two emergency measures, and what they cost in score. */

import { dayAt, isOpenAt, TICKS_PER_HOUR } from '#shared/clock';
import { waitingOutside } from '../entry/outside';
import { Goal } from '../people/columns';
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

/** Ends a set now. Everyone at its stage stops pushing at once, and thinks of something else to do. */
export function endShow(world: FestivalWorld, set: StageSet): void {
  const { festival, time } = world;
  const { count, columns } = world.crowd.people;
  festival.showStoppedOnDay = dayAt(time);
  festival.today.penalty += costOfStopping(set, time);
  set.end = time;
  for (let person = 0; person < count; person++) {
    if (columns.goal[person] !== Goal.stage || columns.placeId[person] !== set.stageId) continue;
    columns.eager[person] = columns.pushing[person] = columns.secondsLeft[person] = 0;
  }
  world.events.push({ type: 'showStopped', artist: set.artist.name });
}

export const hasStoppedShow = ({ festival, time }: FestivalWorld): boolean => festival.showStoppedOnDay === dayAt(time);
