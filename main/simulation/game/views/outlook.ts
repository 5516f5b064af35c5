/** What is to come if nothing changes, found by running the rules on a copy of the town and the realm. */

import { scaledDay, summaryOfDay } from '#main/simulation/campaign/calendar';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import { suppliesOf } from '#main/simulation/campaign/realm/haulage';
import { workRealm } from '#main/simulation/campaign/realm/year';
import type { Campaign } from '#main/simulation/campaign/state';
import { blankDay } from '#main/simulation/festival/state';
import { business } from '#main/simulation/town/services/business';
import { economy } from '#main/simulation/town/services/economy';
import { townSchema } from '#main/simulation/town/state';
import { realmSchema } from '#shared/campaign/realm';
import { type DayRecord, isFlop } from '#shared/festival/records';
import type { CampaignView } from '#shared/protocol/campaign';
import { isBeingBuilt } from '#shared/town/town';
import { checkCommand } from '../commands';
import type { World } from '../world';
import { ticketsFor } from './tickets';

const HORIZON_YEARS = 30;

const copyOf = ({ town, realm }: Campaign) => ({ town: townSchema.parse(town), realm: realmSchema.parse(realm) });

/**
 * The festival to reckon with: the last one played, scaled to the tickets that will be sold. If that one went wrong and
 * cannot be run as before, it is one at which everyone sees their act.
 */
function expectedFestival(world: World, { lastPlayed, ticketCap }: Campaign): DayRecord {
  const last = lastPlayed?.record;
  const isAsBefore = last && !checkCommand(world, { type: 'runAsBefore' });
  const tickets = isAsBefore ? Math.min(ticketCap, last.ticketHolders) : ticketsFor(world).tickets;
  if (last && last.ticketHolders > 0 && (isAsBefore || (last.deaths === 0 && !isFlop(last)))) {
    return scaledDay(last, tickets / last.ticketHolders);
  }
  return { ...blankDay(0), ticketHolders: tickets, admitted: tickets, sawTheirAct: tickets };
}

/** What the treasury would gain in the coming year. */
export function outlookOf(world: World, campaign: Campaign): number {
  const [copy, festival] = [copyOf(campaign), summaryOfDay(expectedFestival(world, campaign))];
  workRealm(copy, suppliesOf(copy.realm, world.seed, world.grounds.terrain), festival.attendance);
  business(copy.town, festival);
  economy(copy.town, festival);
  return copy.town.treasury.coins - campaign.town.treasury.coins;
}

/** How many years each building site has to go, with today's workers and supplies and a treasury that never runs into debt. */
export function yearsToBuild({ seed, grounds }: World, campaign: Campaign): CampaignView['yearsToBuild'] {
  const years: CampaignView['yearsToBuild'] = {};
  if (!campaign.town.buildings.some(isBeingBuilt)) return years;
  const [copy, supplies] = [copyOf(campaign), suppliesOf(campaign.realm, seed, grounds.terrain)];
  const workDays = Math.floor(workDaysOf(campaign.town).value);
  for (let year = 1; year <= HORIZON_YEARS && copy.town.buildings.some(isBeingBuilt); year++) {
    for (const event of workRealm(copy, supplies, 0)) if (event.type === 'townBuilt') years[event.building.id] = year;
    copy.realm.workDays = workDays;
    copy.town.treasury.coins = 0;
  }
  return years;
}
