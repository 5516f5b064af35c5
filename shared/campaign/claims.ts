/** The rules of staking out and claiming land. Previews and commands both use them. */

import { Terrain } from '../content/terrain';
import { BLUEPRINTS } from '../content/town-buildings';
import { areaOfPlot, type Cell, cellsOf, overlaps, PLOT_COUNT, plotsBeside, tileAt } from '../grid';
import { TOWN_PLOTS, valleyArea } from '../grounds/valley';
import { type Refusal, refuse } from '../text/refusals';
import { blockAt, type DistrictKind } from './districts';
import { checkAct, type Lands } from './lands';
import { checkPrice, isStreet } from './lots';
import { festivalPlots, type Realm, type Settlement, settlementAt, settlementOn } from './realm';

export const LAND_PRICES = {
  stake: { coins: 200, days: 100 },
  /** Each plot that the claimant has already adds `coinsMore`. */
  claim: { coins: 120, coinsMore: 20, days: 70 },
  districtBlock: 40,
  banner: 600,
} as const;

export interface Price {
  coins: number;
  days: number;
}

/** A claimant's plots. Throughout this file, an undefined claimant stands for the festival's grounds. */
const plotsOf = (realm: Realm, claimant: Settlement | undefined): number[] =>
  claimant?.claimedTerritories ?? festivalPlots(realm);

export function claimPrice(realm: Realm, claimant: Settlement | undefined): Price {
  const { coins, coinsMore, days } = LAND_PRICES.claim;
  return { coins: coins + coinsMore * plotsOf(realm, claimant).length, days };
}

const isInValley = ({ size }: Lands, plot: number): boolean => overlaps(areaOfPlot(plot), valleyArea(size));

const isFree = (lands: Lands, plot: number): boolean =>
  isInValley(lands, plot) &&
  !TOWN_PLOTS.includes(plot) &&
  !festivalPlots(lands.realm).includes(plot) &&
  !settlementOn(lands.realm, plot);

export const freePlots = (lands: Lands): number[] =>
  Array.from({ length: PLOT_COUNT }, (_, plot) => plot).filter((plot) => isFree(lands, plot));

function hasRoomForLodge({ terrain }: Lands, plot: number): boolean {
  const { tiles } = BLUEPRINTS.lodge;
  const area = areaOfPlot(plot);
  return [...cellsOf({ ...area, width: area.width - tiles + 1, depth: area.depth - tiles + 1 })].some((corner) =>
    [...cellsOf({ ...corner, width: tiles, depth: tiles })].every(
      (cell) => !isStreet(cell) && terrain[tileAt(cell.x, cell.z)] === Terrain.meadow,
    ),
  );
}

/**
 * Whether these plots could still grow into as many as Act 2 asks for, supposing that the plot `lost` went to someone
 * else.
 */
export function canGrowEnough(lands: Lands, footprint: readonly number[], lost = -1): boolean {
  const reached = new Set(footprint);
  for (const plot of reached)
    for (const next of plotsBeside(plot)) if (next !== lost && isFree(lands, next)) reached.add(next);
  return lands.actState.currentAct > 2 || reached.size >= lands.config.act2.minClaimedTerritories;
}

/** Checks the price, and that taking the plot would not box in the first outpost and so make Act 2 impossible. */
function checkTaking(
  lands: Lands,
  plot: number,
  claimant: Settlement | undefined,
  { coins, days }: Price,
): Refusal | null {
  const { realm, town } = lands;
  const first = realm.coveredSettlements.find((each) => each.isFirstOutpost && each.foundingState === 'founded');
  if (first && first !== claimant && !canGrowEnough(lands, first.claimedTerritories, plot))
    return refuse('hemsInOutpost');
  if (days <= realm.workDays) return checkPrice(town, coins);
  return refuse('noWorkDays', { days, left: realm.workDays });
}

function checkFree(lands: Lands, plot: number): Refusal | null {
  return (
    checkAct(lands, 2) ??
    (isFree(lands, plot) ? null : refuse(isInValley(lands, plot) ? 'plotTaken' : 'plotOutsideValley'))
  );
}

export function checkStake(lands: Lands, plot: number): Refusal | null {
  const refusal = checkFree(lands, plot);
  if (refusal) return refusal;
  if (!hasRoomForLodge(lands, plot)) return refuse('noRoomForLodge');
  const isFirst = lands.realm.coveredSettlements.length === 0;
  if (isFirst && !canGrowEnough(lands, [plot])) return refuse('noRoomToGrow');
  return checkTaking(lands, plot, undefined, LAND_PRICES.stake);
}

/** Whether, without the plot `lost`, there is still land for as many settlements as the finale needs. */
function leavesRoomToSettle(lands: Lands, lost: number): boolean {
  let wanted = lands.config.finale.minBanners - lands.realm.coveredSettlements.length;
  return (
    wanted <= 0 || freePlots(lands).some((plot) => plot !== lost && hasRoomForLodge(lands, plot) && --wanted === 0)
  );
}

export function checkClaim(lands: Lands, plot: number, claimant: Settlement | undefined): Refusal | null {
  const refusal = checkFree(lands, plot);
  if (refusal) return refusal;
  const own = plotsOf(lands.realm, claimant);
  if (!plotsBeside(plot).some((next) => own.includes(next))) return refuse(claimant ? 'claimDetached' : 'plotDetached');
  if (!leavesRoomToSettle(lands, plot)) return refuse('lastFreeLand');
  return checkTaking(lands, plot, claimant, claimPrice(lands.realm, claimant));
}

/** If `kind` is null, the block is to be taken out of its district. */
export function checkPainting(lands: Lands, at: Cell, kind: DistrictKind | null): Refusal | null {
  const settlement = settlementAt(lands.realm, at);
  const refusal = checkAct(lands, 3);
  if (refusal || !settlement) return refusal ?? refuse('districtOffLand');
  if (settlement.foundingState !== 'founded') return refuse('notFounded');
  const before = settlement.districts.find(({ blocks }) => blocks.includes(blockAt(at)))?.kind ?? null;
  if (before === kind) return refuse(kind ? 'alreadyThere' : 'nothingToDemolish');
  return kind && checkPrice(lands.town, LAND_PRICES.districtBlock);
}
