/** Farmland: a patchwork that the ground's shader paints, with hedges between its fields. */

import { Terrain } from '#shared/content/terrain';
import { grown, type Point, STEPS, TILE_COUNT, TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Item } from '../../../engine/assortment';
import { facingOf, noise, oneOf } from '../../../engine/palette';
import { scattered } from '../models/scatter';
import { tilesFrom, valueUnder } from './chart';
import type { Lie } from './lie';

export const FIELD_METRES = { x: 48, z: 36 };
/** Crops keep this many tiles from where people walk, which leaves room for the camps, and from anything but meadow. */
const HEADLAND_TILES = { fromPeople: 9, fromOthers: 2 };
const HEDGES = { reachTiles: 70, metres: 12 };

/** Per tile, 255 where crops grow. `terrain` includes whatever has been made up. */
export function sownOn({ room }: Lie, terrain: Uint8Array): Uint8Array {
  return tilesFrom((tile) => terrain[tile] !== Terrain.meadow).map((tiles, tile) => {
    // The world's edge goes on for ever, so a headland there would too.
    const isAtEdge = (tile + 1) % WORLD_TILES < 2 || tile < WORLD_TILES || tile >= TILE_COUNT - WORLD_TILES;
    return tiles > (isAtEdge ? 0 : HEADLAND_TILES.fromOthers) && room[tile] > HEADLAND_TILES.fromPeople ? 255 : 0;
  });
}

export function hedgesOf({ bounds, seed, look }: Lie, sown: Uint8Array, isFine: boolean): Item[] {
  const { x: left, z: top, width, depth } = grown(bounds, HEDGES.reachTiles);
  const step = (tiles: number): number => Math.floor((tiles * TILE_METRES) / HEDGES.metres) * HEDGES.metres;
  const items: Item[] = [];
  const plant = (from: Point, facing: Point): void => {
    const along = (metres: number): Point => ({ x: from.x + facing.x * metres, z: from.z + facing.z * metres });
    if (![0, 0.5, 1].every((share) => valueUnder(sown, along(share * HEDGES.metres)))) return;
    const [at, roll] = [along(HEDGES.metres / 2), noise(seed, from.x, from.z, facing.x)];
    const tint = oneOf(look.leaves, 0.5 * noise(from.x, from.z));
    if (roll < 0.72) items.push(scattered('hedge', isFine, { ...at, facing, tint }));
    else if (roll < 0.86) items.push(scattered('oak', isFine, { ...at, facing: facingOf(9 * roll, 1.2), tint }));
    else if (roll < 0.92) items.push(scattered('bales', isFine, { ...at, facing }));
  };
  for (let z = step(top); z < step(top + depth); z += HEDGES.metres) {
    for (let x = step(left); x < step(left + width); x += HEDGES.metres) {
      if (z % FIELD_METRES.z === 0) plant({ x, z }, STEPS.east);
      if (x % FIELD_METRES.x === 0) plant({ x, z }, STEPS.south);
    }
  }
  return items;
}
