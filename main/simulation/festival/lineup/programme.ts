/** Questions about what is on. */

import { findById } from '#main/simulation/core/find-by-id';
import type { StageState } from '#shared/festival/records';
import type { Stage } from '../grounds/venues';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { headlineBillOf, LINEUP } from '#shared/festival/timetable';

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
  return sets.findLast((set) => set.bill === headlineBillOf(offers.day) && set.role !== 'support');
}

export const setById = ({ sets }: Festival, id: number): StageSet | undefined => findById(sets, id);

/** Works out what each stage is showing, and which stages tempt idlers. Thousands will ask, so it is done once a tick. */
export function lightStages({ festival, venues, time }: FestivalWorld): void {
  for (const stage of venues.billedStages) stage.show = undefined;
  for (const set of festival.sets) {
    const stage = venues.stageById.get(set.stageId);
    if (stage?.billed && stateOf(set, time) !== 'idle') stage.show = set;
  }
  // Idlers go to the headliner only if nothing else is on. That is how a second stage thins the headliner's crowd.
  const { tempting } = venues;
  let count = 0;
  let headlining: Stage | undefined;
  for (const stage of venues.billedStages) {
    if (!stage.show || stage.cutOff) continue;
    if (stage.show.role === 'headliner') headlining = stage;
    else tempting[count++] = stage;
  }
  if (count === 0 && headlining) tempting[count++] = headlining;
  tempting.length = count;
}
