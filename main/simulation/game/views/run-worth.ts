/** What a settlement's supply run is worth, found by forecasting the realm's work with that run in place. */

import { haulageOf, PLAIN_RELAY } from '#main/simulation/campaign/realm/haulage';
import type { Campaign } from '#main/simulation/campaign/state';
import { buildingsOf, linkedStores, type Settlement } from '#shared/campaign/realm';
import { recipeName } from '#shared/content/recipes';
import type { Score } from '#shared/supply/level';
import type { Stakes, Worth } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { isBeingBuilt } from '#shared/town/town';
import { forecastOf } from './outlook';

function worthOf(campaign: Campaign, settlement: Settlement, { turns, pieces }: Omit<Score, 'cells'>): Worth {
  const { town, realm } = campaign;
  const run = { turns, pieces };
  const coveredSettlements = realm.coveredSettlements.map((each) => (each === settlement ? { ...each, run } : each));
  const { yearsToBuild, yearsToMake } = forecastOf({ ...campaign, realm: { ...realm, coveredSettlements } });
  const sites = buildingsOf(town, settlement).filter(isBeingBuilt);
  return {
    ...haulageOf(run),
    jobs: [
      ...realm.orders.map((id) => ({ name: recipeName(id), years: yearsToMake[id] ?? null })),
      ...sites.map(({ id, kind }) => ({
        name: message(`town.building.${kind}.title`),
        years: yearsToBuild[id] ?? null,
      })),
    ],
  };
}

export const stakesOf = (campaign: Campaign, settlement: Settlement, par: Score): Stakes => ({
  hasRun: settlement.run !== null,
  isLinked: linkedStores(campaign.realm).includes(settlement),
  held: worthOf(campaign, settlement, settlement.run ?? PLAIN_RELAY),
  par: worthOf(campaign, settlement, par),
});
