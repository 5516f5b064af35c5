import { ticketsWanted } from '#main/simulation/festival/lineup/tickets';
import { dayOfBill } from '#shared/festival/timetable';
import { sumOf } from '#shared/maths';
import type { CampaignHud } from '#shared/protocol/campaign';
import type { World } from '../world';

/** The coming festival's `tickets` under the cap, and the `demand` that there would be without one. */
export function ticketsFor(world: World): Pick<CampaignHud, 'tickets' | 'demand'> {
  const { festival, terms } = world;
  const sets = festival.sets.filter(({ bill }) => dayOfBill(bill) === festival.offers.day);
  const tickets = sumOf(sets, ({ crowd }) => crowd);
  // Each set's share is rounded, so without a cap the two could differ by a few.
  const wanted = ticketsWanted(world);
  const isCapped = terms.ticketCap !== null && terms.ticketCap < wanted;
  return { tickets, demand: isCapped ? Math.max(tickets, wanted) : tickets };
}
