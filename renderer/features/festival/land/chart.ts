/** Questions about a value that each tile of the world has. Beyond the world, the nearest tile's goes on. */

import { LAND, Terrain } from '#shared/content/terrain';
import { type Area, type Point, TILE_COUNT, TILE_METRES, tileAt, WORLD_TILES } from '#shared/grid';
import { clamp } from '#shared/maths';

const LAST = WORLD_TILES - 1;

export const valueAt = (chart: Uint8Array, x: number, z: number): number =>
  chart[tileAt(clamp(x, 0, LAST), clamp(z, 0, LAST))];

export const valueUnder = (chart: Uint8Array, { x, z }: Point): number =>
  valueAt(chart, Math.floor(x / TILE_METRES), Math.floor(z / TILE_METRES));

/** Scenery may be put on it. */
export const isOpenLand = (kind: number): boolean => kind === Terrain.meadow || kind === Terrain.sand;

export const isWater = (kind: number): boolean => kind === Terrain.water || kind === Terrain.shallows;

export const hasFooting = (kind: number): boolean => LAND[kind].footing !== null;

export function holdsAllOver(
  { x: left, z: top, width, depth }: Area,
  holds: (x: number, z: number) => boolean,
): boolean {
  for (let z = top; z < top + depth; z++) for (let x = left; x < left + width; x++) if (!holds(x, z)) return false;
  return true;
}

/** Sets those tiles of an area that are in the world. */
export function fillArea(chart: Uint8Array, { x, z, width, depth }: Area, value: number): void {
  const [from, to] = [x, x + width].map((column) => clamp(column, 0, WORLD_TILES));
  for (let row = Math.max(0, z); row < Math.min(WORLD_TILES, z + depth); row++)
    chart.fill(value, tileAt(from, row), tileAt(to, row));
}

/** Each tile's distance from the nearest that is marked, with a diagonal step as one, up to 255. */
export function tilesFrom(isMarked: (tile: number) => boolean): Uint8Array {
  const away = new Uint8Array(TILE_COUNT).map((_, tile) => (isMarked(tile) ? 0 : 255));
  // One sweep from each corner carries distances in every direction.
  for (const [first, step] of [
    [0, 1],
    [LAST, -1],
  ]) {
    for (let z = first; z >= 0 && z <= LAST; z += step) {
      const row = tileAt(0, z);
      const before = z === first ? row : row - step * WORLD_TILES;
      for (let x = first; x >= 0 && x <= LAST; x += step) {
        const [west, east] = [Math.max(0, x - 1), Math.min(LAST, x + 1)];
        const beside = away[row + (step > 0 ? west : east)];
        const nearest = Math.min(beside, away[before + west], away[before + x], away[before + east]);
        if (nearest < away[row + x]) away[row + x] = nearest + 1;
      }
    }
  }
  return away;
}

/** An unbroken line of tiles through one tile: how many lie before it, and how many there are in all. */
export interface Run {
  before: number;
  tiles: number;
}

/** It looks no further than `most` tiles each way. */
export function runThrough(holds: (along: number) => boolean, most: number): Run {
  let [before, after] = [0, 0];
  while (before < most && holds(-before - 1)) before++;
  while (after < most && holds(after + 1)) after++;
  return { before, tiles: before + 1 + after };
}
