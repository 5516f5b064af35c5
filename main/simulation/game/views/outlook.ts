/** What is to come if nothing changes, found by running the rules on a copy of the town and the realm. */

import { hiredCoinsOf } from '#main/simulation/campaign/crew/roster';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import { workRealm } from '#main/simulation/campaign/realm/year';
import { scaledDay } from '#main/simulation/campaign/scaled-day';
import type { Campaign } from '#main/simulation/campaign/state';
import { summaryOfDay } from '#main/simulation/campaign/summary';
import { surveyOf, townShareOf } from '#main/simulation/campaign/ways/survey';
import { deepCopy } from '#main/simulation/core/copy';
import { blankDay } from '#main/simulation/festival/state';
import { business, BUSINESS } from '#main/simulation/town/services/business';
import { economy } from '#main/simulation/town/services/economy';
import { labour } from '#main/simulation/town/services/labour';
import type { Town } from '#main/simulation/town/state';
import type { RecipeId } from '#shared/content/recipes';
import { isFlop } from '#shared/festival/records';
import { leastBy } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import type { FestivalSummary } from '#shared/town/records';
import { isBeingBuilt, POLICY_LIMITS } from '#shared/town/town';
import type { World } from '../world';
import { ticketsFor } from './tickets';

const HORIZON_YEARS = 30;
const TAX_STEP_PERCENT = 5;

const copyOf = ({ town, realm }: Campaign) => deepCopy({ town, realm });

/**
 * The festival to reckon with: the last one played, scaled to the tickets that will be sold, and coming by today's ways.
 * If that one went wrong, it is one at which everyone sees their act.
 */
export function expectedFestival(world: World, campaign: Campaign): FestivalSummary {
  const [last, { tickets }] = [campaign.lastPlayed?.record, ticketsFor(world)];
  const day =
    last && last.ticketHolders > 0 && last.deaths === 0 && !isFlop(last)
      ? scaledDay(last, tickets / last.ticketHolders)
      : { ...blankDay(0), ticketHolders: tickets, admitted: tickets, sawTheirAct: tickets };
  const passersBy = Math.round(day.admitted * townShareOf(surveyOf(campaign, world.grounds)));
  return summaryOfDay({ ...day, passersBy }, campaign);
}

/** What the treasury would gain in the coming year. */
export function outlookOf(world: World, campaign: Campaign): number {
  const [copy, festival] = [copyOf(campaign), expectedFestival(world, campaign)];
  workRealm(copy, festival.attendance);
  return treasuryAfterTrade(copy.town, festival) - hiredCoinsOf(campaign) - campaign.town.treasury.coins;
}

/** Taxes included. It changes the town that it is given. */
function treasuryAfterTrade(town: Town, festival: FestivalSummary): number {
  business(town, festival);
  economy(town, festival);
  return town.treasury.coins;
}

/** The tax that would bring in most next year. It is lower the more of the town's trade comes from outside. */
export function bestTaxOf(world: World, campaign: Campaign): number {
  const festival = expectedFestival(world, campaign);
  // Stories are most of a town's size, and no rule of money reads them.
  const plain = {
    ...campaign.town,
    departed: [],
    residents: campaign.town.residents.map((each) => ({ ...each, story: [] })),
  };
  const rates = Array.from(
    { length: POLICY_LIMITS.taxPercent / TAX_STEP_PERCENT },
    (_, step) => (step + 1) * TAX_STEP_PERCENT,
  );
  const worthTrying = rates.filter((percent) => percent >= BUSINESS.painlessTaxPercent);
  return leastBy(worthTrying, (taxPercent) => -treasuryAfterTrade(deepCopy({ ...plain, taxPercent }), festival)) ?? 0;
}

export interface Forecast {
  yearsToBuild: CampaignView['yearsToBuild'];
  yearsToMake: Partial<Record<RecipeId, number>>;
}

/** How many years each site and order has to go, with today's workers and supplies and a treasury that never runs into debt. */
export function forecastOf(campaign: Campaign): Forecast {
  const forecast: Forecast = { yearsToBuild: {}, yearsToMake: {} };
  const isBusy = ({ town, realm }: Pick<Campaign, 'town' | 'realm'>): boolean =>
    town.buildings.some(isBeingBuilt) || realm.orders.length > 0;
  if (!isBusy(campaign)) return forecast;
  const copy = copyOf(campaign);
  const workDays = Math.floor(workDaysOf(campaign.town).value);
  for (let year = 1; year <= HORIZON_YEARS && isBusy(copy); year++) {
    for (const event of workRealm(copy, 0)) {
      if (event.type === 'townBuilt') forecast.yearsToBuild[event.building.id] = year;
      if (event.type === 'kitMade') forecast.yearsToMake[event.recipe] = year;
    }
    labour(copy.town);
    copy.realm.workDays = workDays;
    copy.town.treasury.coins = 0;
  }
  return forecast;
}

/** Whether the coming dawn would finish the lodge that ends Act 2. */
export function isLodgeDue({ realm, actState }: Campaign, { yearsToBuild }: Forecast): boolean {
  const first = realm.coveredSettlements.find(({ isFirstOutpost }) => isFirstOutpost);
  return actState.currentAct === 2 && first !== undefined && yearsToBuild[first.coreBuildingId] === 1;
}
