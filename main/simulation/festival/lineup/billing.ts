/** The board for the day on offer: who is billed where, who headlines, and whose demand is being ignored. */

import { type Booking, isDemandMet } from '#shared/festival/board';
import { billedAt, BILLS_PER_DAY, dayOfBill, isHeadlineBill, LINEUP } from '#shared/festival/timetable';
import { isBig } from '#shared/grounds/rigs';
import { leastBy } from '#shared/maths';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { isBilled } from './programme';

export const setsOnOffer = ({ sets, offers }: Festival): StageSet[] =>
  sets.filter(({ bill, role }) => dayOfBill(bill) === offers.day && role !== 'guest');

export const bookingOf = ({ artist, stageId, bill }: StageSet): Booking => ({
  artist,
  stageId,
  showtime: bill % BILLS_PER_DAY,
});

export const bookingsOf = (festival: Festival): Booking[] =>
  setsOnOffer(festival)
    .filter((set) => isBilled(set) && set.stageId !== 0)
    .map(bookingOf);

/** The set that an artist on offer is billed for, with or without a stage. */
export const setOfOffer = (festival: Festival, offer: number): StageSet | undefined =>
  setsOnOffer(festival).find((set) => isBilled(set) && set.artist.name === festival.offers.artists.at(offer)?.name);

export const roomOnBoard = ({ festival, perks, terms }: FestivalWorld): number =>
  Math.min(LINEUP.mostBilled, (terms.billed ?? billedAt(festival.maxAttendeesEver)) + perks.billed);

export function crownHeadliner(festival: Festival): void {
  const billed = setsOnOffer(festival).filter(isBilled);
  const biggest = leastBy(
    billed.filter(({ bill }) => isHeadlineBill(bill)),
    ({ artist }) => -artist.draw,
  );
  for (const set of billed) set.role = set === biggest ? 'headliner' : 'billed';
}

/** To be called after any change to the bookings or the stages. An artist who has gone on has made up their mind. */
export function weighDemands({ festival, venues, time }: FestivalWorld): void {
  const bookings = bookingsOf(festival);
  for (const set of setsOnOffer(festival).filter(({ start }) => start > time)) {
    const rig = venues.stageById.get(set.stageId)?.rig;
    set.isSulking = isBilled(set) && !isDemandMet(bookingOf(set), bookings, rig !== undefined && isBig(rig));
  }
}
