import type { CampaignHud, CampaignView } from '#shared/campaign';
import { groupBy, sumOf } from '#shared/maths';
import { summaryOfDay } from '../campaign/calendar';
import type { Campaign } from '../campaign/state';
import { checkCommand } from '../commands/runner';
import { blankDay } from '../festival/state';
import { dayOfBill } from '../festival/timetable';
import { conditionsOf } from '../town/conditions';
import { crimePressure, fireIgnition, illnessOnset } from '../town/rates';
import { business, visitorsWillingness } from '../town/services/business';
import { economy } from '../town/services/economy';
import { townSchema } from '../town/state';
import type { World } from '../world';
import { morningReport } from './morning-report';

/** The coming festival's tickets, with the cap and without. */
export function ticketsFor({ festival }: World): Pick<CampaignHud, 'tickets' | 'demand'> {
  const sets = festival.sets.filter(({ bill }) => dayOfBill(bill) === festival.offers.day);
  // Support acts on one bill share one crowd.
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

export const campaignHud = (world: World, { town, ticketCap }: Campaign): CampaignHud => ({
  act: 1,
  population: town.residents.length,
  treasury: town.treasury.coins,
  ticketCap,
  ...ticketsFor(world),
  asBefore: checkCommand(world, { type: 'runAsBefore' }),
});

/** Runs the two services that move the treasury on a copy of the town, after a festival that sells its tickets and goes well. */
export function outlookOf(world: World, { town, lastPlayed, ticketCap }: Campaign): number {
  const isAsBefore = lastPlayed && !checkCommand(world, { type: 'runAsBefore' });
  const admitted = isAsBefore ? Math.min(ticketCap, lastPlayed.record.admitted) : ticketsFor(world).tickets;
  const festival = summaryOfDay({ ...blankDay(0), admitted, ticketHolders: admitted, sawTheirAct: admitted });
  const copy = townSchema.parse(town);
  business(copy, festival);
  economy(copy, festival);
  return copy.treasury.coins - town.treasury.coins;
}

export function campaignView(world: World, campaign: Campaign): CampaignView {
  const { size, town } = campaign;
  const conditions = conditionsOf(town);
  return {
    setUp: { size },
    town,
    rates: {
      crime: crimePressure(conditions, ticketsFor(world).tickets),
      illness: illnessOnset(conditions),
      fire: fireIgnition(conditions),
      willingness: visitorsWillingness(town),
      ...world.help,
    },
    report: morningReport(town),
    outlook: outlookOf(world, campaign),
  };
}
