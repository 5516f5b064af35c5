import { dayOfBill } from '#shared/festival/timetable';
import { groupBy, sumOf } from '#shared/maths';
import type { CampaignHud } from '#shared/protocol/campaign';
import type { World } from '../world';

/** The coming festival's `tickets` under the cap, and the `demand` that there would be without one. */
export function ticketsFor({ festival }: World): Pick<CampaignHud, 'tickets' | 'demand'> {
  const sets = festival.sets.filter(({ bill }) => dayOfBill(bill) === festival.offers.day);
  // Support acts on one bill share one crowd, so a bill's demand is the average of its artists' draws.
  const bills = groupBy(
    sets.filter(({ stageId }) => stageId !== 0),
    ({ bill, role }) => `${bill} ${role}`,
  );
  const tickets = sumOf(sets, ({ crowd }) => crowd);
  const demand = sumOf([...bills.values()], (bill) =>
    Math.round(sumOf(bill, ({ artist }) => artist.draw) / bill.length),
  );
  return { tickets, demand: Math.max(tickets, demand) };
}
