/** What the player may still choose about the coming night's headliner. */

import { headlinerSettledAt } from '#shared/festival/timetable';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { isAnnounced } from './board';
import { headlineSet } from './programme';

/** Undefined if a guest has taken their place. */
export function headlinerSet({ festival }: FestivalWorld): StageSet | undefined {
  const set = headlineSet(festival);
  return set?.role === 'headliner' ? set : undefined;
}

export function canChooseArtist(world: FestivalWorld): boolean {
  const set = headlinerSet(world);
  return set?.arrived === 0 && !set.artist.isContracted && world.time < headlinerSettledAt(world.festival.offers.day);
}

export function canChooseStage(world: FestivalWorld): boolean {
  const set = headlinerSet(world);
  return set !== undefined && !isAnnounced(world, set);
}
