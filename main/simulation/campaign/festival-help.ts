/** What the town and the realm do for the festival. */

import { base, percent, resolve, within } from '#main/simulation/core/channels';
import type { Terms } from '#main/simulation/festival/scenario';
import { civicStaff } from '#main/simulation/town/conditions';
import { countOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import type { Campaign } from './state';

const HELP = {
  healingPercentPerDoctor: 40,
  fastestHealing: 3,
  calmPercentPerOfficer: 5,
  leastPushing: 0.7,
  servingPercentPerPortion: 1,
  fastestServing: 1.3,
  drawPercentPerGear: 4,
  drawPercentPerBanner: 5,
  greatestDraw: 1.5,
};

/** The factors of the festival's terms, each with its working. */
export function festivalHelp({ town, realm }: Campaign): Record<keyof Terms['factors'], Resolved> {
  const { hospital, police } = civicStaff(town);
  const { gear, stallFood, coveredSettlements } = realm;
  return {
    healing: resolve('Speed of first aid', 'factor', [
      base('Volunteers', 1),
      percent('Doctors', hospital * HELP.healingPercentPerDoctor),
      within('At most', 1, HELP.fastestHealing),
    ]),
    pushing: resolve('Fans who push', 'factor', [
      base('Left to themselves', 1),
      percent('Police', -police * HELP.calmPercentPerOfficer),
      within('At least', HELP.leastPushing, 1),
    ]),
    serving: resolve('Speed of the food stalls', 'factor', [
      base('Cooking for themselves', 1),
      percent('Food from the kitchens', stallFood * HELP.servingPercentPerPortion),
      within('At most', 1, HELP.fastestServing),
    ]),
    draw: resolve('The artists’ draw', 'factor', [
      base('What the record earns', 1),
      percent('Stage gear from workshops', gear * HELP.drawPercentPerGear),
      percent('Banners', countOf(coveredSettlements, ({ hasBanner }) => hasBanner) * HELP.drawPercentPerBanner),
      within('At most', 1, HELP.greatestDraw),
    ]),
  };
}

export function termsOf(campaign: Campaign): Terms {
  const { healing, pushing, serving, draw } = festivalHelp(campaign);
  return {
    ticketCap: campaign.ticketCap,
    claimedPlots: campaign.realm.groundsClaims,
    factors: { pushing: pushing.value, draw: draw.value, serving: serving.value, healing: healing.value },
  };
}
