import { canChooseArtist, canChooseStage } from '#main/simulation/festival/lineup/headliner';
import { headlineSet, showOn, stateOf } from '#main/simulation/festival/lineup/programme';
import { dayOfBill, headlinerSettledAt } from '#shared/festival/timetable';
import { DECISIONS } from '#main/simulation/festival/people/decisions';
import { WHIMS } from '#main/simulation/festival/people/whims';
import { costOfStopping } from '#main/simulation/festival/safety/emergency';
import type { StageSet } from '#main/simulation/festival/state';
import { sumOf } from '#shared/maths';
import type { HeadlinerView, SetView, StageView } from '#shared/protocol/snapshot';
import type { World } from '../world';
import { stageName } from './names';

/**
 * Some who came for an earlier act stay on and look in on later ones. They are shared among the support acts of a bill,
 * and go to its main act only if it has no support.
 */
function onlookersAt(set: StageSet, sets: readonly StageSet[]): number {
  const rivals = sets.filter(({ bill, role, stageId }) => bill === set.bill && role === 'support' && stageId !== 0);
  if (set.role !== 'support' && rivals.length > 0) return 0;
  const earlier = sets.filter(({ bill }) => bill < set.bill && dayOfBill(bill) === dayOfBill(set.bill));
  const stayingOn = sumOf(earlier, ({ crowd }) => crowd) * DECISIONS.stayOnChance;
  return Math.round((stayingOn * WHIMS.stageChance) / Math.max(1, rivals.length));
}

function setView(set: StageSet, { festival, time }: World): SetView {
  const { id, artist, stageId, start, end, crowd } = set;
  return {
    id,
    artist,
    stageId,
    start,
    end,
    crowd,
    onlookers: onlookersAt(set, festival.sets),
    state: stateOf(set, time),
  };
}

export function headlinerView(world: World): HeadlinerView | null {
  const { offers } = world.festival;
  const set = headlineSet(world.festival);
  if (!set) return null;
  return {
    set: setView(set, world),
    offers: offers.artists,
    chosen: offers.chosen,
    canChooseArtist: canChooseArtist(world),
    canChooseStage: canChooseStage(world),
    chooseBy: headlinerSettledAt(offers.day),
  };
}

/** What is playing and what is to come, without the headliner, who has a card of their own. */
export function timelineView(world: World): SetView[] {
  const { festival, time } = world;
  const pinned = headlineSet(festival);
  return festival.sets
    .filter((set) => set !== pinned && set.end > time && (set.stageId !== 0 || set.crowd > 0))
    .toSorted((a, b) => a.start - b.start || a.stageId - b.stageId)
    .map((set) => setView(set, world));
}

export function stageViews(world: World): StageView[] {
  return [...world.venues.stageById.values()].map(({ id, billed }, elders) => {
    const show = billed ? showOn(world, id) : undefined;
    return {
      id,
      name: stageName(elders),
      billed,
      state: show ? stateOf(show, world.time) : 'idle',
      artist: show?.artist ?? null,
      stopCost: show ? costOfStopping(show, world.time) : 0,
    };
  });
}
