/** Turns blocks of `house` tiles into whole buildings. */

import { Terrain } from '#shared/content/terrain';
import {
  type Area,
  areaOfCell,
  cellsOf,
  centreOf,
  overlaps,
  type Point,
  STEPS,
  TILE_METRES,
  tileAt,
  WORLD_TILES,
} from '#shared/grid';
import type { Item } from '../../../engine/assortment';
import { noise, oneOf } from '../../../engine/palette';
import { relief } from '../../../engine/relief';
import { gardenModel, HOUSE_STYLES, houseModel, type HouseStyle, STOREY_METRES } from '../models/houses';
import { fillArea, hasFooting, holdsAllOver, valueAt } from './chart';
import type { Lie } from './lie';

/** From this many tiles away from people, lots are larger and plainer, which keeps a whole city cheap to draw. */
const FAR = { fromTiles: 16, lotScale: 1.6 };
/** In the usual view, each metre of height hides about this many tiles of the diagonal behind it. */
const TILES_HIDDEN_PER_METRE = 0.53;
/** A house may hide people's feet, up to this height. */
const HIDDEN_METRES = 0.3;

const LEAST_TILES_FOR_A_GARDEN = 3;
/** A garden would look wrong beside these. */
const STANDING_ALONE: HouseStyle[] = ['hut', 'barn', 'hangar', 'grandstand', 'adobe'];

/** Rectangles that together cover every `house` tile once. A row of them is cut evenly. */
export function lotsOf({ look, room }: Lie, terrain: Uint8Array): Area[] {
  const [left, lots] = [terrain.map((kind) => Number(kind === Terrain.house)), [] as Area[]];
  const isLeft = (x: number, z: number): boolean => x < WORLD_TILES && z < WORLD_TILES && left[tileAt(x, z)] === 1;
  for (let tile = left.indexOf(1); tile >= 0; tile = left.indexOf(1, tile)) {
    const [x, z] = [tile % WORLD_TILES, Math.floor(tile / WORLD_TILES)];
    const wanted = Math.round(HOUSE_STYLES[look.house].lotTiles * (room[tile] > FAR.fromTiles ? FAR.lotScale : 1));
    const cut = (goesOn: (tiles: number) => boolean): number => {
      let tiles = 1;
      while (tiles < 4 * wanted && goesOn(tiles)) tiles++;
      return Math.round(tiles / Math.max(1, Math.round(tiles / wanted)));
    };
    const width = cut((tiles) => isLeft(x + tiles, z));
    const depth = cut((tiles) => holdsAllOver({ x, z: z + tiles, width, depth: 1 }, isLeft));
    lots.push({ x, z, width, depth });
    fillArea(left, { x, z, width, depth }, 0);
  }
  return lots;
}

const isEmptyIn =
  ({ room, terrain }: Lie) =>
  (x: number, z: number): boolean =>
    valueAt(room, x, z) > 0 || !hasFooting(valueAt(terrain, x, z));

/** The part of a lot that is built on. It stands back a tile from each far side that has people beyond it. */
function setBack(lie: Lie, lot: Area, away: Point): Area {
  const built = { ...lot };
  for (const [axis, size] of [
    ['x', 'width'],
    ['z', 'depth'],
  ] as const) {
    const beyond = { ...lot, [axis]: away[axis] > 0 ? lot[axis] + lot[size] : lot[axis] - 1, [size]: 1 };
    if (lot[size] < LEAST_TILES_FOR_A_GARDEN || holdsAllOver(beyond, isEmptyIn(lie))) continue;
    built[size]--;
    if (away[axis] < 0) built[axis]++;
  }
  return built;
}

/** The most storeys that hide nobody, from a view that looks along the diagonal `away`. There is always one. */
function storeysAllowed(lie: Lie, lot: Area, away: Point, wanted: number): number {
  const isEmpty = isEmptyIn(lie);
  const hidden = (storeys: number): number =>
    Math.floor((storeys * STOREY_METRES - HIDDEN_METRES) * TILES_HIDDEN_PER_METRE);
  let [storeys, clear] = [wanted, 0];
  const behind = (tiles: number): Area => ({ ...lot, x: lot.x + away.x * tiles, z: lot.z + away.z * tiles });
  while (clear < hidden(wanted) && holdsAllOver(behind(clear + 1), isEmpty)) clear++;
  while (storeys > 1 && hidden(storeys) > clear) storeys--;
  return storeys;
}

/** Like a doll's house, a building is cut down and set back where it would stand between the viewer and the crowd. */
export function housesOn(lie: Lie, lots: readonly Area[], away: Point, hasTrimmings: boolean): Item[] {
  const style = lie.look.house;
  const {
    walls,
    storeys: [least, most],
  } = HOUSE_STYLES[style];
  const hasGardens = !STANDING_ALONE.includes(style);
  return lots.flatMap((whole): Item[] => {
    const lot = hasGardens ? setBack(lie, whole, away) : whole;
    const roll = (what: number): number => noise(whole.x, whole.z, what);
    const [long, short] = [Math.max, Math.min].map((pick) => pick(lot.width, lot.depth) * TILE_METRES);
    // Nothing is much taller than it is wide.
    const wanted = Math.min(least + Math.floor(roll(1) * (most - least + 1)), short / TILE_METRES);
    const isFine = hasTrimmings && valueAt(lie.room, lot.x, lot.z) <= FAR.fromTiles;
    const house = {
      style,
      long,
      short,
      storeys: storeysAllowed(lie, lot, away, wanted),
      variant: Math.floor(2 * roll(2)),
      isFine,
    };
    const isAlongX = lot.width === lot.depth ? roll(3) < 0.5 : lot.width > lot.depth;
    const isSetBack = lot.width < whole.width || lot.depth < whole.depth;
    const gardens = (isSetBack ? [...cellsOf(whole)] : [])
      .map(areaOfCell)
      .filter((tile) => !overlaps(tile, lot))
      .map((tile) => ({
        ...centreOf(tile),
        facing: STEPS.south,
        tint: lie.look.wall,
        name: 'garden',
        model: gardenModel,
      }));
    const building = {
      ...centreOf(lot),
      facing: isAlongX ? STEPS.south : STEPS.west,
      tint: oneOf(walls, roll(4)),
      floorMetres: relief.floorOver(lot),
      name: Object.values(house).join(),
      model: () => houseModel(house),
    };
    return [building, ...gardens];
  });
}
