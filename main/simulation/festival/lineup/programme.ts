/** Questions about what is on. */

import { findById } from '#main/simulation/core/find-by-id';
import { dayAt, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import type { StageState } from '#shared/festival/records';
import { headlineBillOf, LINEUP } from '#shared/festival/timetable';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';

export function stateOf(set: StageSet, time: number): StageState {
  if (time >= set.end || time < set.start - LINEUP.announceTicks) return 'idle';
  return time < set.start ? 'announcing' : 'performing';
}

/** The set that a stage is announcing or performing. */
export const showOn = ({ festival, time }: FestivalWorld, stageId: number): StageSet | undefined =>
  festival.sets.find((set) => set.stageId === stageId && stateOf(set, time) !== 'idle');

export const performingStageIds = ({ festival, time }: FestivalWorld): number[] =>
  festival.sets.filter((set) => set.stageId !== 0 && stateOf(set, time) === 'performing').map((set) => set.stageId);

/** The top of the coming night's bill: the headliner, or the guest who has taken their place. */
export function headlineSet({ sets, offers }: Festival): StageSet | undefined {
  return sets.findLast(
    (set) => set.bill === headlineBillOf(offers.day) && (set.role === 'headliner' || set.role === 'guest'),
  );
}

export const setById = ({ sets }: Festival, id: number): StageSet | undefined => findById(sets, id);

export const isBilled = ({ role }: StageSet): boolean => role === 'billed' || role === 'headliner';

const FIREWORKS_TICKS = 15 * TICKS_PER_MINUTE;

/** They go up in the last minutes before closing. */
export function areFireworksOn({ perks, time }: FestivalWorld): boolean {
  const ticksToGo = timeOn(dayAt(time), 0) - time;
  return perks.fireworks > 0 && ticksToGo > 0 && ticksToGo <= FIREWORKS_TICKS;
}
