import { dayOfBill } from '#shared/festival/timetable';
import { sumOf } from '#shared/maths';
import type { CampaignHud } from '#shared/protocol/campaign';
import type { World } from '../world';

/** The coming festival's `tickets` under the cap, and the `demand` that there would be without one. */
export function ticketsFor({ festival, terms }: World): Pick<CampaignHud, 'tickets' | 'demand'> {
  const sets = festival.sets.filter(({ bill }) => dayOfBill(bill) === festival.offers.day);
  const tickets = sumOf(sets, ({ crowd }) => crowd);
  // Each set's share is rounded, so without a cap the two could differ by a few.
  const isCapped = terms.ticketCap !== null && terms.ticketCap < festival.offers.tickets;
  return { tickets, demand: isCapped ? Math.max(tickets, festival.offers.tickets) : tickets };
}
