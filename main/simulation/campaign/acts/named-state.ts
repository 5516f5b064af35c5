/**
 * The named state: the only facts that a threshold may read. It holds no date, so an act can never end just because
 * time has passed.
 */

import { postOf } from '#main/simulation/town/lookups';
import type { ActState, Config } from '#shared/campaign/acts';
import { favours } from '#shared/campaign/districts';
import { buildingsOf, coreBuildingOf, isSupplied, type Realm, type Settlement } from '#shared/campaign/realm';
import { isCivic } from '#shared/content/town-buildings';
import { countOf, sumOf } from '#shared/maths';
import { deathsIn } from '#shared/town/records';
import { isWorking, type TownBuilding } from '#shared/town/town';
import type { Campaign } from '../state';

export interface NamedSettlement extends Pick<
  Settlement,
  'name' | 'isFirstOutpost' | 'foundingState' | 'claimedTerritories' | 'hasBanner'
> {
  coreBuilding: Pick<TownBuilding, 'constructionState'> | undefined;
  isSupplied: boolean;
  /** How many of its districts hold a finished building of their own kind. */
  workingDistricts: number;
  /** Whether it made any wood, stone or food last year. */
  hasWorkingChain: boolean;
}

export interface NamedState {
  actState: Pick<ActState, 'currentAct'>;
  config: Config;
  realm: Pick<Realm, 'polityRank'> & { coveredSettlements: NamedSettlement[] };
  town: { population: number; births: number; deaths: number; hasStaffedCivic: boolean; treasury: number };
  /** `hasJustPlayed` holds from the dawn after a festival that was played until the next one's first fan is in. */
  festival: { maxAttendeesEver: number; hasJustPlayed: boolean; concertPeak: number };
}

export function namedStateOf(
  { actState, config, realm, town, closingNight }: Campaign,
  maxAttendeesEver: number,
): NamedState {
  const coveredSettlements = realm.coveredSettlements.map((settlement) => {
    const { name, isFirstOutpost, foundingState, claimedTerritories, hasBanner, districts, made } = settlement;
    const working = districts.length > 0 ? buildingsOf(town, settlement).filter(isWorking) : [];
    return {
      name,
      isFirstOutpost,
      foundingState,
      claimedTerritories,
      hasBanner,
      coreBuilding: coreBuildingOf(town, settlement),
      isSupplied: isSupplied(settlement),
      workingDistricts: countOf(districts, (district) => working.some((building) => favours(district, building))),
      hasWorkingChain: made.wood + made.stone + made.food > 0,
    };
  });
  return {
    actState: { currentAct: actState.currentAct },
    config,
    realm: { polityRank: realm.polityRank, coveredSettlements },
    town: {
      population: town.residents.length,
      births: sumOf(town.pastYears, ({ tally }) => tally.births),
      deaths: sumOf(town.pastYears, deathsIn),
      hasStaffedCivic: town.residents.some((each) => isCivic(postOf(town, each)?.workplace.kind ?? 'house')),
      treasury: town.treasury.coins,
    },
    festival: { maxAttendeesEver, hasJustPlayed: closingNight !== null, concertPeak: closingNight?.concertPeak ?? 0 },
  };
}
