import { type CampaignHud, type CampaignView, type Condition } from '#shared/campaign';
import { type DayRecord, isFlop } from '#shared/festival';
import { groupBy, sumOf } from '#shared/maths';
import { isWon } from '#shared/realm/acts';
import { realmSchema } from '#shared/realm/realm';
import { scaledDay, summaryOfDay } from '../campaign/calendar';
import type { Campaign } from '../campaign/state';
import { checkCommand } from '../commands/runner';
import { blankDay } from '../festival/state';
import { dayOfBill } from '../festival/timetable';
import { workDaysOf } from '../realm/construction';
import { conditionsFor, IllegalTransitionError } from '../realm/gates';
import { namedStateOf } from '../realm/named-state';
import { workRealm } from '../realm/year';
import { conditionsOf } from '../town/conditions';
import { crimePressure, fireIgnition, illnessOnset } from '../town/rates';
import { business, visitorsWillingness } from '../town/services/business';
import { economy } from '../town/services/economy';
import { townSchema } from '../town/state';
import type { World } from '../world';
import { morningReport } from './morning-report';
import { settlementFindings, settlementView } from './settlements';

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

/** A state that cannot be judged has no checklist. Saying why is the session's business. */
function sagaOf({ festival }: World, campaign: Campaign): Condition[] {
  try {
    const { actState } = campaign;
    return isWon(actState) ? [] : conditionsFor(actState.currentAct, namedStateOf(campaign, festival.maxAttendeesEver));
  } catch (error) {
    if (error instanceof IllegalTransitionError) return [];
    throw error;
  }
}

export const campaignHud = (world: World, campaign: Campaign): CampaignHud => ({
  act: campaign.actState.currentAct,
  saga: sagaOf(world, campaign),
  population: campaign.town.residents.length,
  treasury: campaign.town.treasury.coins,
  ticketCap: campaign.ticketCap,
  ...ticketsFor(world),
  asBefore: checkCommand(world, { type: 'runAsBefore' }),
  asBeforeVisitors: Math.min(campaign.ticketCap, campaign.lastPlayed?.record.admitted ?? 0),
});

/** One like the last, for the tickets that will be sold; or, if that one went wrong, one that goes well. */
function expectedFestival(world: World, { lastPlayed, ticketCap }: Campaign): DayRecord {
  const last = lastPlayed?.record;
  const isAsBefore = last && !checkCommand(world, { type: 'runAsBefore' });
  const tickets = isAsBefore ? Math.min(ticketCap, last.ticketHolders) : ticketsFor(world).tickets;
  if (last && last.ticketHolders > 0 && (isAsBefore || (last.deaths === 0 && !isFlop(last)))) {
    return scaledDay(last, tickets / last.ticketHolders);
  }
  return { ...blankDay(0), ticketHolders: tickets, admitted: tickets, sawTheirAct: tickets };
}

/** Runs all that moves the treasury on a copy of the town and the realm. */
export function outlookOf(world: World, campaign: Campaign): number {
  const festival = summaryOfDay(expectedFestival(world, campaign));
  const copy = { ...campaign, town: townSchema.parse(campaign.town), realm: realmSchema.parse(campaign.realm) };
  workRealm(copy, world.seed, world.grounds.terrain, festival.attendance);
  business(copy.town, festival);
  economy(copy.town, festival);
  return copy.town.treasury.coins - campaign.town.treasury.coins;
}

export function campaignView(world: World, campaign: Campaign): CampaignView {
  const { size, config, actState, town, realm } = campaign;
  const settlements = realm.coveredSettlements.map((settlement) => settlementView(world, campaign, settlement));
  const conditions = conditionsOf(town);
  return {
    size,
    config,
    actState,
    town,
    realm,
    settlements,
    rates: {
      crime: crimePressure(conditions, ticketsFor(world).tickets),
      illness: illnessOnset(conditions),
      fire: fireIgnition(conditions),
      willingness: visitorsWillingness(town),
      workDays: workDaysOf(town),
      ...world.help,
    },
    report: [...settlementFindings(campaign, settlements), ...morningReport(town)],
    outlook: outlookOf(world, campaign),
  };
}
