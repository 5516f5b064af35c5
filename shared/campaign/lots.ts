/** The rules of building in town. Previews and commands both use them. */

import {
  BLUEPRINTS,
  isBusiness,
  isHome,
  isOutpostKind,
  lotOf,
  type TownKind,
  type TownSite,
} from '../content/town-buildings';
import { areaOfCell, type Cell, cellsOf, type Facing, grown, inWorld, overlaps, PLOT_TILES, plotAt } from '../grid';
import { checkTerrain } from '../grounds/grounds';
import { TOWN_PLOTS } from '../grounds/valley';
import { type Refusal, refuse } from '../text/refusals';
import { isInDeficit, type Needs, type TownBuilding, type TownRecords } from '../town/town';
import type { Act } from './acts';
import { checkAct, type Lands } from './lands';
import { checkLie } from './prospects';
import { buildingsOf, settlementAt } from './realm';
import { isStop, RAILWAY, STATION_HOUSE } from './ways';

/** What repairing costs, as a share of a building's price. */
const REPAIR_SHARE = 0.4;
/** The share of a building's price that is paid in coins in an outpost. */
export const OUTPOST_SHARE = 0.5;
const LODGE_NEEDS = { wood: 75, stone: 55, days: 600 };

const isMiddle = (tiles: number): boolean => Math.abs((tiles % PLOT_TILES) - (PLOT_TILES - 1) / 2) < 1;

/** Two streets, each two tiles wide, cross in the middle of every settled plot. */
export const isStreet = ({ x, z }: Cell): boolean => isMiddle(x) || isMiddle(z);

/** A building looks towards the nearer of its plot's two streets. */
export function facingStreet(kind: TownKind, { x, z }: Cell): Facing {
  const [east, south] = [x, z].map((tiles) => ((tiles + BLUEPRINTS[kind].tiles / 2) % PLOT_TILES) - PLOT_TILES / 2);
  if (Math.abs(east) < Math.abs(south)) return east > 0 ? 'west' : 'east';
  return south > 0 ? 'north' : 'south';
}

export const isInOutpost = ({ x, z }: Cell): boolean => !TOWN_PLOTS.includes(plotAt(x, z));

/** A building costs fewer coins in an outpost, where it also takes wood, stone and workers' days. */
export const priceOf = (site: TownSite): number =>
  BLUEPRINTS[site.kind].price * (isInOutpost(site) ? OUTPOST_SHARE : 1);

export function needsOf(site: TownSite, isRepair = false): Needs {
  const size = lotOf(site).width * lotOf(site).depth;
  const { wood, stone, days } =
    site.kind === 'lodge' ? LODGE_NEEDS : { wood: 1.5 * size, stone: 0.75 * size, days: 20 * size };
  const share = isInOutpost(site) ? (isRepair ? REPAIR_SHARE : 1) : 0;
  return { wood: Math.ceil(wood * share), stone: Math.ceil(stone * share), days: Math.ceil(days * share) };
}

export const repairPrice = (site: TownSite): number => Math.round(priceOf(site) * REPAIR_SHARE);

export const townBuildingAt = ({ buildings }: TownRecords, cell: Cell): TownBuilding | undefined =>
  buildings.find((building) => overlaps(lotOf(building), areaOfCell(cell)));

export const touchesAnother = ({ buildings }: TownRecords, site: TownSite): boolean =>
  buildings.some((building) => overlaps(lotOf(building), grown(lotOf(site), 1)));

/** Finished homes that nobody lives in. Lodges are left out, because they are kept for settlers. */
export function vacantHomes({ buildings, households }: TownRecords): TownBuilding[] {
  const taken = new Set(households.map(({ homeId }) => homeId));
  return buildings.filter(
    ({ id, kind, constructionState }) =>
      isHome(kind) && kind !== 'lodge' && constructionState === 'functioning' && !taken.has(id),
  );
}

/** The act in which a kind can first be built in an outpost. */
export const outpostActOf = (kind: TownKind): Act => (isHome(kind) || kind === 'campground' ? 2 : 3);

function checkOwner(lands: Lands, site: TownSite, cells: readonly Cell[]): Refusal | null {
  const isLocked = checkAct(lands, outpostActOf(site.kind));
  if (isLocked && isOutpostKind(site.kind)) return isLocked;
  if (cells.every((cell) => inWorld(cell.x, cell.z) && !isInOutpost(cell))) {
    return isOutpostKind(site.kind) ? refuse('outpostOnly') : null;
  }
  const settlement = settlementAt(lands.realm, site);
  if (!settlement || cells.some((cell) => settlementAt(lands.realm, cell) !== settlement)) {
    return refuse(isOutpostKind(site.kind) ? 'outpostOnly' : 'outsideTown');
  }
  if (site.kind === 'lodge') return settlement.coreBuildingId ? refuse('oneLodge') : null;
  if (isStop(site.kind) && buildingsOf(lands.town, settlement).some(({ kind }) => kind === site.kind))
    return refuse('oneStop');
  return isLocked ?? (settlement.foundingState === 'founded' ? null : refuse('notFounded'));
}

export function checkLot(lands: Lands, site: TownSite): Refusal | null {
  const { town, terrain } = lands;
  const lot = lotOf(site);
  const cells = [...cellsOf(lot)];
  return (
    checkOwner(lands, site, cells) ??
    cells.map((cell) => checkTerrain(terrain, cell)).find(Boolean) ??
    (cells.some(isStreet) ? refuse('onStreet') : null) ??
    ([RAILWAY, STATION_HOUSE].some((area) => overlaps(area, lot)) ? refuse('onRailway') : null) ??
    (town.buildings.some((building) => overlaps(lotOf(building), lot)) ? refuse('occupied') : null) ??
    checkLie(lands, site)
  );
}

export function checkPrice(town: TownRecords, price: number): Refusal | null {
  if (isInDeficit(town)) return refuse('deficit');
  return price > town.treasury.coins ? refuse('noMoney', { price, treasury: town.treasury.coins }) : null;
}

export const checkBuilding = (lands: Lands, site: TownSite): Refusal | null =>
  checkLot(lands, site) ?? checkPrice(lands.town, priceOf(site));

/** There is no check on the price: a burnt-out town could never earn its way out of a deficit without repairs. */
export const checkRepair = ({ constructionState }: TownBuilding): Refusal | null =>
  constructionState === 'damaged' ? null : refuse('notDamaged');

export function checkDemolition({ town, realm }: Lands, { id, kind }: TownBuilding): Refusal | null {
  const isCore = realm.coveredSettlements.some(
    (each) => each.coreBuildingId === id && each.foundingState === 'founded',
  );
  if (isCore) return refuse('keepLodge');
  const isLivedIn = town.households.some(({ homeId }) => homeId === id);
  if (isLivedIn && vacantHomes(town).length === 0) return refuse('nowhereToGo');
  const isLast = isBusiness(kind) && town.buildings.filter((each) => isBusiness(each.kind)).length === 1;
  return isLast ? refuse('lastBusiness') : null;
}
