/** The player's commands for land and settlements. */

import { playOut } from '#main/simulation/supply/run';
import { demolish } from '#main/simulation/town/commands';
import { spend } from '#main/simulation/town/money';
import {
  canGrowEnough,
  checkClaim,
  checkPainting,
  checkStake,
  claimPrice,
  LAND_PRICES,
  type Price,
} from '#shared/campaign/claims';
import { blockAt, type DistrictKind } from '#shared/campaign/districts';
import { checkAct, type Lands } from '#shared/campaign/lands';
import { checkPrice } from '#shared/campaign/lots';
import { buildingsOf, coreBuildingOf, GOODS, isSupplied, type Settlement, settlementAt } from '#shared/campaign/realm';
import type { CommandOf, RealmCommand } from '#shared/protocol/commands';
import type { GameEvent } from '#shared/protocol/events';
import { Board } from '#shared/supply/board';
import { type Refusal, refuse } from '#shared/text/refusals';
import { isWorking } from '#shared/town/town';
import type { Campaign } from '../state';
import { boardOf } from './board';
import { homeForSettlers, sendSettlers, settlersFor, stakeOut } from './settling';
import { take } from './stock';

/** The campaign, with the two things of the world's that its rules need. */
export type Country = Campaign & Lands & { seed: number };

export interface RealmAction<Asked> {
  check(country: Country, command: Asked): Refusal | null;
  apply(country: Country, command: Asked): GameEvent | void;
}

const settlementWith = ({ realm }: Country, id: number | null): Settlement | undefined =>
  realm.coveredSettlements.find((each) => each.id === id);

function onSettlement<Asked extends { settlementId: number }>(
  check: (country: Country, settlement: Settlement, command: Asked) => Refusal | null,
  apply: (country: Country, settlement: Settlement, command: Asked) => GameEvent | void,
): RealmAction<Asked> {
  return {
    check(country, command) {
      const settlement = settlementWith(country, command.settlementId);
      return checkAct(country, 2) ?? (settlement ? check(country, settlement, command) : refuse('noSuchSettlement'));
    },
    apply(country, command) {
      const settlement = settlementWith(country, command.settlementId);
      return settlement && apply(country, settlement, command);
    },
  };
}

function payFor({ town, realm }: Country, { coins, days }: Price): void {
  spend(town, 'building', town.outside, coins);
  realm.workDays -= days;
}

function checkSettlers(country: Country, settlement: Settlement): Refusal | null {
  const home = homeForSettlers(country.town, settlement);
  if (!home) return refuse(settlement.coreBuildingId ? 'noHomeForSettlers' : 'noLodgeForSettlers');
  const isFirst = country.realm.coveredSettlements.every(({ foundingState }) => foundingState === 'provisional');
  if (isFirst && !canGrowEnough(country, settlement.claimedTerritories)) return refuse('noRoomToGrow');
  return settlersFor(country.town, home) ? null : refuse('noSettlers');
}

/** Its land is free again, and its stock is lost. */
function abandon({ town, realm }: Country, settlement: Settlement): void {
  for (const building of buildingsOf(town, settlement)) demolish(town, building);
  for (const good of GOODS) take(realm, [settlement], 'used', good, settlement.stock[good]);
  realm.coveredSettlements = realm.coveredSettlements.filter((each) => each !== settlement);
  const [earliest] = realm.coveredSettlements;
  if (earliest && settlement.isFirstOutpost) earliest.isFirstOutpost = true;
}

const playLayout = ({ seed, terrain }: Country, settlement: Settlement) =>
  playOut(boardOf(seed, terrain, settlement), settlement.layout);

const DISTRICT_NAMES: Record<DistrictKind, string> = { homes: 'Row', craft: 'Yards', market: 'Market', care: 'Green' };

function paint(country: Country, { at, kind }: CommandOf<'paintDistrict'>): void {
  const [settlement, block] = [settlementAt(country.realm, at), blockAt(at)];
  if (!settlement) return;
  if (kind && !settlement.districts.some((district) => district.kind === kind)) {
    settlement.districts.push({ kind, name: `${settlement.name} ${DISTRICT_NAMES[kind]}`, blocks: [] });
  }
  for (const district of settlement.districts) {
    district.blocks =
      district.kind === kind ? [...district.blocks, block] : district.blocks.filter((each) => each !== block);
  }
  settlement.districts = settlement.districts.filter(({ blocks }) => blocks.length > 0);
  if (kind) payFor(country, { coins: LAND_PRICES.districtBlock, days: 0 });
}

function checkBanner(country: Country, settlement: Settlement): Refusal | null {
  const lodge = coreBuildingOf(country.town, settlement);
  const refusal = checkAct(country, 4) ?? (settlement.hasBanner ? refuse('alreadyThere') : null);
  if (refusal) return refusal;
  if (settlement.foundingState !== 'founded' || !lodge || !isWorking(lodge)) return refuse('bannerNeedsLodge');
  return isSupplied(settlement) ? checkPrice(country.town, LAND_PRICES.banner) : refuse('bannerNeedsSupply');
}

export const REALM_ACTIONS: { [Type in RealmCommand['type']]: RealmAction<CommandOf<Type>> } = {
  stakeOut: {
    check: (country, { plot }) => checkStake(country, plot),
    apply(country, { plot }) {
      payFor(country, LAND_PRICES.stake);
      stakeOut(country.realm, country.seed, plot);
    },
  },
  claim: {
    check(country, { plot, settlementId }) {
      const claimant = settlementWith(country, settlementId);
      return settlementId !== null && !claimant ? refuse('noSuchSettlement') : checkClaim(country, plot, claimant);
    },
    apply(country, { plot, settlementId }) {
      const claimant = settlementWith(country, settlementId);
      payFor(country, claimPrice(country.realm, claimant));
      (claimant?.claimedTerritories ?? country.realm.groundsClaims).push(plot);
    },
  },
  sendSettlers: onSettlement(checkSettlers, ({ town }, settlement) => sendSettlers(town, settlement)),
  abandon: onSettlement(
    (_, { foundingState }) => (foundingState === 'founded' ? refuse('alreadyFounded') : null),
    abandon,
  ),
  layOutRun: onSettlement(
    ({ seed, terrain }, settlement, { pieces }) =>
      new Board(boardOf(seed, terrain, settlement)).keptOf(pieces).length === pieces.length
        ? null
        : refuse('badLayout'),
    (_, settlement, { pieces }) => {
      settlement.layout = pieces.map(({ kind, start, end }) => ({ kind, start, end }));
    },
  ),
  runSupplies: onSettlement(
    (country, settlement) => (playLayout(country, settlement).outcome === 'victory' ? null : refuse('runLost')),
    (country, settlement) => {
      settlement.run = { turns: playLayout(country, settlement).turn, pieces: settlement.layout.length };
    },
  ),
  hireHaulers: onSettlement(
    (_, { hasBanner, run }, { crews }) => (hasBanner && !run && crews === 0 ? refuse('bannerNeedsSupply') : null),
    (_, settlement, { crews }) => {
      settlement.crews = crews;
    },
  ),
  paintDistrict: { check: (country, { at, kind }) => checkPainting(country, at, kind), apply: paint },
  raiseBanner: onSettlement(checkBanner, (country, settlement) => {
    payFor(country, { coins: LAND_PRICES.banner, days: 0 });
    settlement.hasBanner = true;
    return { type: 'bannerRaised', name: settlement.name, plot: settlement.claimedTerritories[0] };
  }),
};
