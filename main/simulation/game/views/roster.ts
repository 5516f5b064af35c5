/** What the window is shown of a campaign's crew, and of its orders for kit. */

import { absenceOf, headCountOf, hiredCoinsOf, isRosterSettled } from '#main/simulation/campaign/crew/roster';
import { skillsOf } from '#main/simulation/campaign/crew/skill';
import { lackOf } from '#main/simulation/campaign/realm/orders';
import type { Campaign } from '#main/simulation/campaign/state';
import { isOfWorkingAge } from '#main/simulation/town/lookups';
import { RECIPE_IDS } from '#shared/content/recipes';
import type { CampaignView } from '#shared/protocol/campaign';
import { checkCommand } from '../commands';
import type { World } from '../world';
import type { Forecast } from './outlook';

export function rosterView(world: World, campaign: Campaign): Pick<CampaignView, 'crew' | 'hired' | 'isRosterSettled'> {
  const { town, roster } = campaign;
  const crew = town.residents.filter(isOfWorkingAge).map((resident) => {
    const team = roster.findIndex((ids) => ids.includes(resident.id));
    return {
      residentId: resident.id,
      team: team < 0 ? null : team,
      absence: absenceOf(town, resident),
      skills: skillsOf(town, resident),
    };
  });
  const hired = { hands: headCountOf(campaign).crewHired, coins: hiredCoinsOf(campaign) };
  return { crew, hired, isRosterSettled: isRosterSettled(world, campaign) };
}

export const ordersView = (
  world: World,
  campaign: Campaign,
  { yearsToMake }: Forecast,
): Pick<CampaignView, 'recipes' | 'orders'> => ({
  recipes: RECIPE_IDS.map((id) => ({ id, refusal: checkCommand(world, { type: 'orderKit', recipe: id }) })),
  orders: campaign.realm.orders.map((id) => ({ id, years: yearsToMake[id] ?? null, lacks: lackOf(campaign, id) })),
});
