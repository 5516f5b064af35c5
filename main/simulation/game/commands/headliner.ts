import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { assignStages } from '#main/simulation/festival/lineup/staging';
import { headlinerSettledAt, LINEUP } from '#main/simulation/festival/lineup/timetable';
import type { StageSet } from '#main/simulation/festival/state';
import type { CommandOf } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import type { World } from '../world';
import type { Action } from './action';

function headliner({ festival }: World): StageSet | undefined {
  const set = headlineSet(festival);
  return set?.role === 'headliner' ? set : undefined;
}

export function canChooseArtist(world: World): boolean {
  return headliner(world)?.arrived === 0 && world.time < headlinerSettledAt(world.festival.offers.day);
}

export function canChooseStage(world: World): boolean {
  const set = headliner(world);
  return set !== undefined && world.time < set.start - LINEUP.announceTicks;
}

export const chooseHeadliner: Action<CommandOf<'chooseHeadliner'>> = {
  check: (world) => (canChooseArtist(world) ? null : refuse('headlinerSettled')),
  apply(world, { offer }) {
    const { offers } = world.festival;
    const set = headliner(world);
    if (!set) return;
    offers.chosen = offer;
    set.artist = offers.artists[offer];
    set.crowd = set.artist.draw;
    if (world.campaign) assignStages(world);
  },
};

export const chooseHeadlinerStage: Action<CommandOf<'chooseHeadlinerStage'>> = {
  check(world, { stageId }) {
    const stage = world.venues.stageById.get(stageId);
    if (!stage) return refuse('noSuchBuilding');
    if (!stage.billed) return refuse('stageNotBilled');
    return canChooseStage(world) ? null : refuse('stageSettled');
  },
  apply(world, { stageId }) {
    const set = headliner(world);
    if (!set) return;
    set.stageId = stageId;
    assignStages(world);
  },
};
