/** What the town and the realm do for the festival. */

import { base, percent, resolve, within } from '#main/simulation/core/channels';
import type { Terms } from '#main/simulation/festival/scenario';
import { civicStaff } from '#main/simulation/town/conditions';
import { countOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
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

/** The factors by which the town changes the festival, each with the working that the player can be shown. */
export function festivalHelp({ town, realm }: Campaign): Record<keyof Terms['factors'], Resolved> {
  const { hospital, police } = civicStaff(town);
  const { gear, stallFood, coveredSettlements } = realm;
  return {
    healing: resolve(message('channel.healing'), 'factor', [
      base(message('channel.cause.volunteers'), 1),
      percent(message('channel.cause.staff.hospital'), hospital * HELP.healingPercentPerDoctor),
      within(message('channel.cause.atMost'), 1, HELP.fastestHealing),
    ]),
    pushing: resolve(message('channel.pushing'), 'factor', [
      base(message('channel.cause.unpoliced'), 1),
      percent(message('channel.cause.staff.police'), -police * HELP.calmPercentPerOfficer),
      within(message('channel.cause.atLeast'), HELP.leastPushing, 1),
    ]),
    serving: resolve(message('channel.serving'), 'factor', [
      base(message('channel.cause.ownCooking'), 1),
      percent(message('channel.cause.kitchens'), stallFood * HELP.servingPercentPerPortion),
      within(message('channel.cause.atMost'), 1, HELP.fastestServing),
    ]),
    draw: resolve(message('channel.draw'), 'factor', [
      base(message('channel.cause.record'), 1),
      percent(message('channel.cause.stageGear'), gear * HELP.drawPercentPerGear),
      percent(
        message('channel.cause.banners'),
        countOf(coveredSettlements, ({ hasBanner }) => hasBanner) * HELP.drawPercentPerBanner,
      ),
      within(message('channel.cause.atMost'), 1, HELP.greatestDraw),
    ]),
  };
}

/** Everything that the festival knows of the campaign. */
export function termsOf(campaign: Campaign): Terms {
  const { healing, pushing, serving, draw } = festivalHelp(campaign);
  return {
    ticketCap: campaign.ticketCap,
    claimedPlots: campaign.realm.groundsClaims,
    factors: { pushing: pushing.value, draw: draw.value, serving: serving.value, healing: healing.value },
  };
}
