import { groupBy, sumOf } from '#shared/maths';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { dayOfBill } from './timetable';

/**
 * Cuts each day's sets, all by the same share, to fit the ticket cap. Fans who have come keep their tickets.
 * Support acts that are still to start must first have been given their whole crowds again.
 */
export function capTickets({ terms: { ticketCap }, festival, time }: FestivalWorld): void {
  if (ticketCap === null) return;
  const billed = festival.sets.filter(({ role }) => role !== 'guest');
  for (const sets of groupBy(billed, ({ bill }) => dayOfBill(bill)).values()) {
    const onSale = sets.filter(({ start }) => start > time);
    for (const set of onSale) if (set.role === 'headliner') set.crowd = set.artist.draw;
    const unsold = (set: StageSet): number => Math.max(0, set.crowd - set.arrived);
    const wanted = sumOf(onSale, unsold);
    const sold = sumOf(sets, (set) => (set.start > time ? set.arrived : set.crowd));
    const share = Math.min(1, Math.max(0, ticketCap - sold) / Math.max(1, wanted));
    for (const set of onSale) set.crowd = set.arrived + Math.floor(unsold(set) * share);
  }
}
