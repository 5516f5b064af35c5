/** Checks that a realm read from a save is consistent, before the simulation relies on it. */

import { isWon } from '#shared/campaign/acts';
import { isInOutpost } from '#shared/campaign/lots';
import { coreBuildingOf, festivalPlots, GOODS, settlementAt } from '#shared/campaign/realm';
import { isOnePiece } from '#shared/grid';
import { groundsPlots } from '#shared/grounds/plots';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { countOf, sumOf } from '#shared/maths';
import { RANK_IN_ACT } from '../acts/acts';
import type { Campaign } from '../state';

/** Says why no game could have led to this realm, or returns null if one could. */
export function realmProblem({ realm, town, actState }: Campaign, owners: Uint8Array): string | null {
  const { coveredSettlements: settlements, ledger } = realm;
  const actsBegun = actState.days.length - Number(isWon(actState));
  if (actsBegun !== actState.currentAct || realm.polityRank !== RANK_IN_ACT[actState.currentAct])
    return 'its acts do not add up';
  if (settlements.some(({ id }, index) => id >= (settlements[index + 1]?.id ?? realm.nextSettlementId))) {
    return 'its settlements are out of order';
  }

  const grounds = festivalPlots(realm);
  const footprints = [TOWN_PLOTS, grounds, ...settlements.map(({ claimedTerritories }) => claimedTerritories)];
  if (new Set(footprints.flat()).size < footprints.flat().length) return 'a plot is claimed twice';
  if (!footprints.every(isOnePiece)) return 'a settlement is in pieces';
  if (groundsPlots(owners).some((plot) => !grounds.includes(plot))) return 'its grounds are on unclaimed land';
  if (town.buildings.some((each) => isInOutpost(each) && !settlementAt(realm, each)))
    return 'a building is on unclaimed land';

  if (countOf(settlements, ({ isFirstOutpost }) => isFirstOutpost) !== Math.min(1, settlements.length)) {
    return 'it does not have one first outpost';
  }
  if (settlements.some((each) => each.foundingState === 'founded' && coreBuildingOf(town, each)?.kind !== 'lodge')) {
    return 'a founded settlement has no lodge';
  }
  const isConserved = GOODS.every(
    (good) =>
      ledger.bought[good] + ledger.made[good] ===
      ledger.used[good] + ledger.sold[good] + sumOf(settlements, ({ stock }) => stock[good]),
  );
  return isConserved ? null : 'its materials do not add up';
}
