/**
 * Changing who is billed. A set keeps its place and its ticket holders, and only its artist changes, so that fans who have
 * already come always have something to see.
 */

import type { Slot } from '#shared/festival/board';
import type { Artist } from '#shared/festival/records';
import { billOf, billSettledAt, LINEUP } from '#shared/festival/timetable';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { crownHeadliner, setsOnOffer } from './billing';
import { isBilled } from './programme';
import { assignStages, fillerFor } from './staging';

export function setInSlot({ festival }: FestivalWorld, { stageId, showtime }: Slot): StageSet | undefined {
  const bill = billOf(festival.offers.day, showtime);
  return setsOnOffer(festival).find((set) => set.bill === bill && set.stageId === stageId);
}

/** Who plays at its time can no longer change. */
export const isSettled = ({ time }: FestivalWorld, { bill }: StageSet): boolean => time >= billSettledAt(bill);

/** Nor can where they play. */
export const isAnnounced = ({ time }: FestivalWorld, { start }: StageSet): boolean =>
  time >= start - LINEUP.announceTicks;

/** With no artist, a support act takes the set. */
function cast(world: FestivalWorld, set: StageSet, artist: Artist | undefined): void {
  set.artist = artist ?? fillerFor(world, set.bill, `for ${set.id}`);
  set.role = artist ? 'billed' : 'support';
}

function tidyUp(world: FestivalWorld): void {
  // An artist who has lost their stage must not come back to a board that has been filled meanwhile.
  const unstaged = setsOnOffer(world.festival).filter((set) => set.role === 'billed' && set.stageId === 0);
  for (const set of unstaged.filter(({ arrived, artist }) => arrived === 0 && !artist.isContracted))
    cast(world, set, undefined);
  crownHeadliner(world.festival);
  assignStages(world);
}

/** `from` is the set that they are billed for now, if any. Whoever is billed for `to` takes that one, or is dropped. */
export function putOnBill(world: FestivalWorld, artist: Artist, from: StageSet | undefined, to: StageSet): void {
  if (from?.bill === to.bill) {
    [from.stageId, to.stageId] = [to.stageId, from.stageId];
  } else {
    if (from) cast(world, from, isBilled(to) ? to.artist : undefined);
    cast(world, to, artist);
  }
  tidyUp(world);
}

export function drop(world: FestivalWorld, set: StageSet): void {
  cast(world, set, undefined);
  tidyUp(world);
}
