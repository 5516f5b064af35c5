/**
 * How many fans hold tickets for each set that is still to start.
 *
 * The figures follow from the line-up and the cap alone, so working them out again changes nothing unless one of those
 * has changed. The exception is that fans who have already come always keep their tickets.
 */

import { groupBy, sumOf } from '#shared/maths';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { dayOfBill } from '#shared/festival/timetable';

/** A claim on something that is shared out: how much it would take, and how much it has already been given. */
interface Claim {
  wanted: number;
  held: number;
}

/** The one share of its wish, at most 1, that every claim gets out of `total`. A claim that holds more keeps it. */
function evenShare(claims: readonly Claim[], total: number): number {
  const wanted = sumOf(claims, (claim) => claim.wanted);
  const share = wanted > 0 ? Math.min(1, Math.max(0, total) / wanted) : 0;
  const over = claims.filter((claim) => claim.held > claim.wanted * share);
  if (over.length === 0) return share;
  const others = claims.filter((claim) => !over.includes(claim));
  return evenShare(others, total - sumOf(over, (claim) => claim.held));
}

/** More stages split a bill's crowd and do not add to it: of three support acts, each brings a third of its draw. */
function sellBill(sets: readonly StageSet[], hasStages: boolean): void {
  const headliner = sets.find(({ role }) => role === 'headliner');
  if (headliner) headliner.crowd = Math.max(headliner.arrived, headliner.artist.draw);

  const supports = sets.filter((set) => set !== headliner);
  // With no stage at all, one act's tickets are still sold. Otherwise demolishing every stage would dodge a flop.
  const playing = hasStages || headliner ? supports.filter(({ stageId }) => stageId !== 0) : supports.slice(0, 1);
  const claimOf = (set: StageSet): Claim => ({
    wanted: playing.includes(set) ? 1 : 0,
    held: set.arrived / Math.max(1, set.artist.draw),
  });
  const share = evenShare(supports.map(claimOf), 1);
  for (const set of supports) {
    set.crowd = Math.max(set.arrived, Math.floor(set.artist.draw * claimOf(set).wanted * share));
  }
}

/** Cuts the sets that are on sale, all by the same share, until the day fits under the cap. */
function capDay(sets: readonly StageSet[], time: number, ticketCap: number): void {
  const onSale = sets.filter(({ start }) => start > time);
  const sold = sumOf(sets, ({ start, crowd }) => (start > time ? 0 : crowd));
  const claims = onSale.map(({ crowd, arrived }) => ({ wanted: crowd, held: arrived }));
  const share = evenShare(claims, ticketCap - sold);
  for (const set of onSale) set.crowd = Math.max(set.arrived, Math.floor(set.crowd * share));
}

/** To be called after any change to the bookings, their stages or the cap. A guest's crowd is given, and is left alone. */
export function sellTickets({ festival, venues, terms: { ticketCap }, time }: FestivalWorld): void {
  const billed = festival.sets.filter(({ role }) => role !== 'guest');
  const onSale = billed.filter(({ start }) => start > time);
  for (const sets of groupBy(onSale, ({ bill }) => bill).values()) sellBill(sets, venues.billedStages.length > 0);
  if (ticketCap === null) return;
  for (const sets of groupBy(billed, ({ bill }) => dayOfBill(bill)).values()) capDay(sets, time, ticketCap);
}
