/** The rules of building in town. Previews and commands both use them. */
import { areaOfCell, type Cell, cellsOf, type Facing, grown, inWorld, overlaps, PLOT_TILES, plotAt } from '../grid';
import { TOWN_PLOTS } from '../grounds/valley';
import { checkTerrain, type Refusal, refuse, refuseForMoney } from '../refusals';
import { BLUEPRINTS, isBusiness, isHome, lotOf, type TownKind, type TownSite } from './buildings';
import { isInDeficit, type TownBuilding, type TownRecords } from './town';

/** As shares of a building's price. */
const REPAIR_SHARE = 0.4;
const SALVAGE_SHARE = 0.25;

const isMiddle = (tiles: number): boolean => Math.abs((tiles % PLOT_TILES) - (PLOT_TILES - 1) / 2) < 1;

/** Two streets, each two tiles wide, cross in the middle of every settled plot. */
export const isStreet = ({ x, z }: Cell): boolean => isMiddle(x) || isMiddle(z);

/** A building looks towards the nearer of its plot's two streets. */
export function facingStreet(kind: TownKind, { x, z }: Cell): Facing {
  const [east, south] = [x, z].map((tiles) => ((tiles + BLUEPRINTS[kind].tiles / 2) % PLOT_TILES) - PLOT_TILES / 2);
  if (Math.abs(east) < Math.abs(south)) return east > 0 ? 'west' : 'east';
  return south > 0 ? 'north' : 'south';
}

export const repairPrice = ({ kind }: TownSite): number => Math.round(BLUEPRINTS[kind].price * REPAIR_SHARE);

/** Until a year has passed a building can be taken back in full, so a slip of the hand costs nothing. */
export function salvageOf(town: TownRecords, { kind, builtInYear, constructionState }: TownBuilding): number {
  if (builtInYear === town.year) return BLUEPRINTS[kind].price;
  return constructionState === 'damaged' ? 0 : Math.round(BLUEPRINTS[kind].price * SALVAGE_SHARE);
}

export const townBuildingAt = ({ buildings }: TownRecords, cell: Cell): TownBuilding | undefined =>
  buildings.find((building) => overlaps(lotOf(building), areaOfCell(cell)));

export const touchesAnother = ({ buildings }: TownRecords, site: TownSite): boolean =>
  buildings.some((building) => overlaps(lotOf(building), grown(lotOf(site), 1)));

export function vacantHomes({ buildings, households }: TownRecords): TownBuilding[] {
  const taken = new Set(households.map(({ homeId }) => homeId));
  return buildings.filter(
    ({ id, kind, constructionState }) => isHome(kind) && constructionState === 'functioning' && !taken.has(id),
  );
}

export function checkLot(town: TownRecords, terrain: Uint8Array, site: TownSite): Refusal | null {
  const lot = lotOf(site);
  const cells = [...cellsOf(lot)];
  if (cells.some(({ x, z }) => !inWorld(x, z) || !TOWN_PLOTS.includes(plotAt(x, z)))) return refuse('outsideTown');
  if (cells.some(isStreet)) return refuse('onStreet');
  const rough = cells.map((cell) => checkTerrain(terrain, cell)).find(Boolean);
  if (rough) return rough;
  return town.buildings.some((building) => overlaps(lotOf(building), lot)) ? refuse('occupied') : null;
}

export function checkPrice(town: TownRecords, price: number): Refusal | null {
  if (isInDeficit(town)) return refuse('deficit');
  return price > town.treasury.coins ? refuseForMoney(price, town.treasury.coins) : null;
}

export const checkBuilding = (town: TownRecords, terrain: Uint8Array, site: TownSite): Refusal | null =>
  checkLot(town, terrain, site) ?? checkPrice(town, BLUEPRINTS[site.kind].price);

/** Repairs go on in a deficit, on credit, or a burnt-out town could never earn its way back. */
export const checkRepair = ({ constructionState }: TownBuilding): Refusal | null =>
  constructionState === 'damaged' ? null : refuse('notDamaged');

export function checkDemolition(town: TownRecords, { id, kind }: TownBuilding): Refusal | null {
  const isLivedIn = town.households.some(({ homeId }) => homeId === id);
  if (isLivedIn && vacantHomes(town).length === 0) return refuse('nowhereToGo');
  const isLast = isBusiness(kind) && town.buildings.filter((each) => isBusiness(each.kind)).length === 1;
  return isLast ? refuse('lastBusiness') : null;
}
