/** When each act's pressure bears on the festival. Unlike a threshold, a pressure may go by the calendar. */

import { layOff } from '#main/simulation/town/services/labour';
import { ACT_PRESSURES, isWon, type Pressure } from '#shared/campaign/acts';
import { HARDSHIPS } from '#shared/content/hardships';
import { isShieldedBy } from '../petitions/lasting';
import type { Campaign } from '../state';

/** It is 0 before an act's first festival, which is always spared. */
const yearsIntoAct = ({ actState: { days, currentAct }, town }: Campaign): number => town.year - days[currentAct - 1];

const isUnder = ({ actState }: Campaign, pressure: Pressure): boolean =>
  ACT_PRESSURES[actState.currentAct] === pressure && !isWon(actState);

/** How many festivals there are before the river next rises: 0 if it is the coming one, and null if it never will. */
export function yearsToFlood(campaign: Campaign): number | null {
  if (!isUnder(campaign, 'flood')) return null;
  const [years, { floodEveryYears: every }] = [yearsIntoAct(campaign), HARDSHIPS[campaign.difficulty]];
  return years < 1 ? 1 - years : (every - ((years - 1) % every)) % every;
}

/** How many festivals the epidemic has still to run, counting the coming one. 0 before it begins, and after. */
export function epidemicYearsLeft(campaign: Campaign): number {
  const years = yearsIntoAct(campaign);
  if (!isUnder(campaign, 'epidemic') || years < 1) return 0;
  return Math.max(0, 1 + HARDSHIPS[campaign.difficulty].epidemicYears - years);
}

export const isEpidemicToCome = (campaign: Campaign): boolean =>
  isUnder(campaign, 'epidemic') && yearsIntoAct(campaign) < 1;

/** Sandbags keep the bridges open and the river out of doors, and a quarantine keeps the fever out of town. */
export const isFlooding = (campaign: Campaign): boolean =>
  yearsToFlood(campaign) === 0 && !isShieldedBy(campaign, 'sandbags');
export const isContagious = (campaign: Campaign): boolean =>
  epidemicYearsLeft(campaign) > 0 && !isShieldedBy(campaign, 'quarantine');

export const hasRival = (campaign: Campaign): boolean => isUnder(campaign, 'rival');

/** To be called at dawn, before the year passes. The river ruins whatever stands finished beside it. */
export function floodBanks(campaign: Campaign): void {
  if (!isFlooding(campaign)) return;
  for (const building of campaign.town.buildings) {
    if (building.isByRiver && building.constructionState === 'functioning') building.constructionState = 'damaged';
  }
  layOff(campaign.town);
}
