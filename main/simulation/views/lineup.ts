import type { HeadlinerView, SetView, StageView } from '#shared/snapshot';
import { canChooseArtist, canChooseStage } from '../commands/headliner';
import { costOfStopping } from '../festival/emergency';
import { headlineSet, showOn, stateOf } from '../festival/programme';
import type { StageSet } from '../festival/state';
import { headlinerSettledAt } from '../festival/timetable';
import type { World } from '../world';
import { stageName } from './names';

/** Enough for 16 stages to show what is playing and what is next. */
const TIMELINE_SETS = 32;

function setView(set: StageSet, time: number): SetView {
  const { id, artist, stageId, start, end, crowd } = set;
  return { id, artist, stageId, start, end, crowd, state: stateOf(set, time) };
}

export function headlinerView(world: World): HeadlinerView | null {
  const { offers } = world.festival;
  const set = headlineSet(world.festival);
  if (!set) return null;
  return {
    set: setView(set, world.time),
    offers: offers.artists,
    chosen: offers.chosen,
    canChooseArtist: canChooseArtist(world),
    canChooseStage: canChooseStage(world),
    chooseBy: headlinerSettledAt(offers.day),
  };
}

/** What is playing and what is to come, without the headliner, who is pinned. */
export function timelineView({ festival, time }: World): SetView[] {
  const pinned = headlineSet(festival);
  return festival.sets
    .filter((set) => set !== pinned && set.end > time && (set.stageId !== 0 || set.crowd > 0))
    .toSorted((a, b) => a.start - b.start || a.stageId - b.stageId)
    .slice(0, TIMELINE_SETS)
    .map((set) => setView(set, time));
}

export function stageViews(world: World): StageView[] {
  return [...world.venues.stageById.values()].map(({ id, billed }, age) => {
    const show = billed ? showOn(world, id) : undefined;
    return {
      id,
      name: stageName(age),
      billed,
      state: show ? stateOf(show, world.time) : 'idle',
      artist: show?.artist ?? null,
      stopCost: show ? costOfStopping(show) : 0,
    };
  });
}
