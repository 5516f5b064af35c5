/** Putting up, repairing and pulling down the town's buildings. Their rules are in `shared/campaign/lots.ts`. */

import { isInOutpost, needsOf, priceOf, repairPrice, vacantHomes } from '#shared/campaign/lots';
import { duesOf, salvageOf } from '#shared/campaign/salvage';
import { BLUEPRINTS, type TownSite } from '#shared/content/town-buildings';
import { leastBy } from '#shared/maths';
import type { GameEvent } from '#shared/protocol/events';
import type { TownBuilding } from '#shared/town/town';
import { addBuilding } from './founding';
import { rehouse } from './households';
import { familiesOf, householdOf } from './lookups';
import { collect, pay, spend } from './money';
import type { Town } from './state';

/** In town a building is finished at once. In an outpost it begins as a site, which takes materials and years. */
export function putUp(town: Town, site: TownSite): GameEvent {
  spend(town, 'building', town.outside, priceOf(site));
  const building = addBuilding(town, site);
  if (isInOutpost(site)) Object.assign(building, { constructionState: 'planned', needs: needsOf(site) });
  return { type: 'townBuilt', building };
}

export function mend(town: Town, building: TownBuilding): GameEvent {
  spend(town, 'building', town.outside, repairPrice(building));
  const constructionState = isInOutpost(building) ? 'underConstruction' : 'functioning';
  Object.assign(building, { constructionState, needs: needsOf(building, true), burntInYear: null });
  return { type: 'townBuilt', building };
}

/** Whoever lives there gets the largest vacant home. */
export function pullDown(town: Town, building: TownBuilding): GameEvent {
  const home = leastBy(vacantHomes(town), ({ kind }) => -BLUEPRINTS[kind].beds);
  for (const [household, members] of familiesOf(town)) {
    if (home && household.homeId === building.id) rehouse(town, household, members, home);
  }
  for (const resident of town.residents) if (resident.schoolId === building.id) resident.schoolId = 0;
  const { upkeep, wages } = duesOf(town, building);
  spend(town, 'upkeep', town.outside, upkeep);
  for (const { worker, coins } of wages) spend(town, 'civicWages', householdOf(town, worker), coins);
  collect(town, 'building', town.outside, salvageOf(town, building));
  pay(building, town.outside, building.coins);
  town.buildings = town.buildings.filter((each) => each !== building);
  return { type: 'townDemolished', building };
}
