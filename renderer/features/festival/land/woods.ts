/** The terrain's own trees and rocks. They block the way, so they are drawn at any quality, close together. */

import { Terrain } from '#shared/content/terrain';
import { type Area, cellsOf, centreOfTile, type Point, TILE_COUNT, tileAt, tileUnder } from '#shared/grid';
import type { Item } from '../../../engine/assortment';
import { facingOf, noise, oneOf } from '../../../engine/palette';
import { type Scatterable, scattered } from '../models/scatter';
import { hasFooting, tilesFrom, valueAt, valueUnder } from './chart';
import { type Lattice, latticeAround, metresOutside } from './lattice';
import type { Lie } from './lie';

/** `size` is the least that a tree is scaled by, and `hues` the share of the scenery's leaves that it may take. */
const COPSE = { spacingMetres: 3.4, reachMetres: 20, size: 0.7, hues: 0.6 };
const CAMPAIGN_FOREST = { spacingMetres: 4.4, reachMetres: 0, size: 0.85, hues: 0.83 };
/** Away from the home valley, a wood is dense only this many tiles deep. Behind that it is fewer and larger trees. */
const DENSE_TILES = 4;
const DEEP_WOOD = { spacingMetres: 6.2, reachMetres: 72, size: 1.15, hues: 0.6 };
const FAR_WOOD = { spacingMetres: 11, reachMetres: 170, size: 1.7, hues: 0.6 };
/** So much of a wood's fringe is bushes, which hide nobody on a path; and so many broadleaves take any of the hues. */
const SHARES = { bushes: 0.6, showy: 0.45 };

/** Whether something else has a point, and whether it is open land with nothing on it. */
export interface Claims {
  isTaken(at: Point): boolean;
  isVacant(at: Point): boolean;
}

const isWild = (kind: number): boolean => kind === Terrain.trees || kind === Terrain.rock;

/** `valley` is a campaign's. */
export function woodsOf(lie: Lie, valley: Area | undefined, { isTaken, isVacant }: Claims, isFine: boolean): Item[] {
  const [{ look, seed, terrain, bounds, room, isHomeValley }, items]: [Lie, Item[]] = [lie, []];
  const plant = (at: Point, wood: typeof COPSE, roll: (what: number) => number, isFringe = false): void => {
    const isRock = valueUnder(terrain, at) === Terrain.rock;
    const kind: Scatterable = isRock
      ? 'rock'
      : isFringe && roll(8) < SHARES.bushes
        ? 'bush'
        : oneOf(look.woods, roll(3));
    const isShowy = !isHomeValley && (kind === 'oak' || kind === 'poplar') && roll(9) < SHARES.showy;
    const tint = isRock ? oneOf(look.rocks, roll(6)) : oneOf(look.leaves, roll(6) * (isShowy ? 1 : wood.hues));
    const size = wood.size + roll(5) * (isRock ? 0.8 : 0.3) + (kind === 'bush' ? 0.3 : 0);
    items.push(scattered(kind, isFine && wood !== FAR_WOOD, { ...at, facing: facingOf(roll(4), size), tint }));
  };
  const sow = (
    wood: typeof COPSE & Lattice,
    grows: (at: Point) => boolean,
    isFringe?: (at: Point) => boolean,
  ): void => {
    for (const [column, row] of latticeAround(valley ?? bounds, wood)) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = { x: (column + roll(1) * 0.6) * wood.spacingMetres, z: (row + roll(2) * 0.6) * wood.spacingMetres };
      if (grows(at) && !isTaken(at)) plant(at, wood, roll, isFringe?.(at));
    }
  };
  if (isHomeValley) {
    sow(valley ? CAMPAIGN_FOREST : COPSE, (at) => isWild(terrain[tileUnder(at.x, at.z)]));
    return items;
  }

  const depth = tilesFrom((tile) => room[tile] === 0 && hasFooting(terrain[tile]));
  const isDense = (at: Point): boolean => valueUnder(depth, at) <= DENSE_TILES;
  const isFar = (at: Point): boolean => metresOutside(bounds, at) > DEEP_WOOD.reachMetres;
  const isWood = (at: Point): boolean => isWild(valueUnder(terrain, at));
  // A copse of a few tiles is all fringe, and has to have its trees.
  const isThick = (at: Point): boolean =>
    [-6, 6].some((east) => [-6, 6].some((south) => valueUnder(depth, { x: at.x + east, z: at.z + south }) > 2));
  const wide = { ...COPSE, reachMetres: 2 * COPSE.reachMetres };
  sow(
    wide,
    (at) => isWood(at) && isDense(at),
    (at) => valueUnder(depth, at) === 1 && isThick(at),
  );
  sow(DEEP_WOOD, (at) => isWood(at) && !isDense(at));
  sow(FAR_WOOD, (at) => isFar(at) && (isWood(at) || (look.wooded === 1 && isVacant(at))));

  // The lattice can miss a tile that stands alone, or a spur, and nothing that blocks the way may go unseen.
  const planted = new Uint8Array(TILE_COUNT);
  for (const at of items) if (metresOutside(bounds, at) < 0) planted[tileUnder(at.x, at.z)] = 1;
  for (const { x, z } of cellsOf(bounds)) {
    const tile = tileAt(x, z);
    if (depth[tile] !== 1 || !isWild(terrain[tile]) || planted[tile]) continue;
    if ([-1, 1].some((step) => valueAt(planted, x + step, z) || valueAt(planted, x, z + step))) continue;
    planted[tile] = 1;
    // Roll 5 is its size, which is kept to the least.
    plant(centreOfTile(tile), COPSE, (what) => (what === 5 ? 0 : noise(seed, tile, what)), isThick(centreOfTile(tile)));
  }
  return items;
}
