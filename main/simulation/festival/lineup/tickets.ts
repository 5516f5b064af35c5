/**
 * How many fans hold tickets for each set that is still to start.
 *
 * The record sets a day's tickets, and a strong bill sells a few more. The billed artists take their draw of them, and the support acts share the rest.
 * The figures follow from the line-up and the cap alone, so working them out again changes nothing unless one of those
 * has changed. The exception is that fans who have already come always keep their tickets.
 */

import { appealOf, fansOf, ticketsWith } from '#shared/festival/board';
import { dayOfBill } from '#shared/festival/timetable';
import { clamp, groupBy, sumOf } from '#shared/maths';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { bookingOf, setsOnOffer } from './billing';
import { isBilled } from './programme';

/** The support acts' crowds stay within these shares of their usual size. Beyond that, the billed artists' give way. */
const SUPPORT_SHARE = { least: 0.25, most: 2 } as const;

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
function fansOnBill(sets: readonly StageSet[], hasStages: boolean): [StageSet, number][] {
  const [billed, supports] = [sets.filter(isBilled), sets.filter((set) => !isBilled(set))];
  // With no stage at all, one act's tickets are still sold. Otherwise demolishing every stage would dodge a flop.
  const playing =
    hasStages || billed.length > 0 ? supports.filter(({ stageId }) => stageId !== 0) : supports.slice(0, 1);
  const isSold = ({ stageId, role, artist }: StageSet): boolean =>
    stageId !== 0 || role === 'headliner' || artist.isContracted === true || !hasStages;
  return sets.map((set) => {
    if (isBilled(set)) return [set, isSold(set) ? fansOf(bookingOf(set)) : 0];
    return [set, playing.includes(set) ? set.artist.draw / playing.length : 0];
  });
}

/** Scales two kinds of set, each by its own share, so that they come to `tickets` in all. */
function fitted(wanted: [StageSet, number][], tickets: number): [StageSet, number][] {
  const [billed, supports] = [true, false].map((kind) =>
    sumOf(wanted, ([set, fans]) => (isBilled(set) === kind ? fans : 0)),
  );
  const supportShare = supports > 0 ? clamp((tickets - billed) / supports, SUPPORT_SHARE.least, SUPPORT_SHARE.most) : 0;
  const billedShare = billed > 0 ? Math.max(0, tickets - supports * supportShare) / billed : 0;
  return wanted.map(([set, fans]) => [set, fans * (isBilled(set) ? billedShare : supportShare)]);
}

/** For the day on offer, before any cap. */
export function ticketsWanted({ festival, perks }: FestivalWorld): number {
  const billed = setsOnOffer(festival).filter((set) => isBilled(set) && set.stageId !== 0);
  return ticketsWith(
    sumOf(billed, (set) => appealOf(bookingOf(set), set.isSulking)),
    festival.offers.tickets * perks.tickets,
  );
}

/** On a day with a guest, or one that is not yet on offer, each set has just its own draw. */
function sellDay(world: FestivalWorld, day: number, sets: readonly StageSet[]): void {
  const { festival, venues, time } = world;
  const { offers } = festival;
  const bills = [...groupBy(sets, ({ bill }) => bill).values()];
  const wanted = bills.flatMap((bill) => fansOnBill(bill, venues.billedStages.length > 0));
  const hasGuest = festival.sets.some(({ role, bill }) => role === 'guest' && dayOfBill(bill) === day);
  const sold = day === offers.day && !hasGuest ? fitted(wanted, ticketsWanted(world)) : wanted;
  // A set keeps those who have come, and the others on its bill give up as many between them.
  for (const bill of groupBy(
    sold.filter(([set]) => set.start > time),
    ([set]) => set.bill,
  ).values()) {
    const share = evenShare(
      bill.map(([set, fans]) => ({ wanted: fans, held: set.arrived })),
      sumOf(bill, ([, fans]) => fans),
    );
    for (const [set, fans] of bill) set.crowd = Math.max(set.arrived, Math.round(fans * share));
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
export function sellTickets(world: FestivalWorld): void {
  const { festival, terms, time } = world;
  const booked = festival.sets.filter(({ role }) => role !== 'guest');
  for (const [day, sets] of groupBy(booked, ({ bill }) => dayOfBill(bill))) {
    sellDay(world, day, sets);
    if (terms.ticketCap !== null) capDay(sets, time, terms.ticketCap);
  }
}
