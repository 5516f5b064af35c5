/** The lie of the land. A map is drawn in whole metres, and smoothed into the slopes that people stand on. */

import { type Point, TILE_COUNT, TILE_METRES, tileAt, WORLD_TILES } from '../grid';
import { clamp, lerp } from '../maths';

/** A layout's heights count in steps of this share of a metre, so that one fits a byte. */
export const HEIGHT_STEPS_PER_METRE = 8;
export const HIGHEST_METRES = 30;

/** Each tile takes on the heights of those within two of it, by these weights. */
const SMOOTHING = [1, 2, 2, 2, 1];
const SMOOTHING_SUM = 8;

const within = (tiles: number): number => clamp(tiles, 0, WORLD_TILES - 1);

function smoothedAlong(values: ArrayLike<number>, stepX: number, stepZ: number): Uint16Array {
  const smoothed = new Uint16Array(TILE_COUNT);
  for (let z = 0, tile = 0; z < WORLD_TILES; z++) {
    for (let x = 0; x < WORLD_TILES; x++, tile++) {
      for (let away = -2; away <= 2; away++)
        smoothed[tile] += SMOOTHING[away + 2] * values[tileAt(within(x + away * stepX), within(z + away * stepZ))];
    }
  }
  return smoothed;
}

/** From whole metres per tile. Undefined if the land is level. */
export function heightsFrom(metres: Uint8Array): Uint8Array | undefined {
  if (metres.every((each) => each === 0)) return undefined;
  const sums = smoothedAlong(smoothedAlong(metres, 1, 0), 0, 1);
  return Uint8Array.from(sums, (sum) => Math.round((sum * HEIGHT_STEPS_PER_METRE) / (SMOOTHING_SUM * SMOOTHING_SUM)));
}

const metresOn = (heights: Uint8Array, x: number, z: number): number =>
  heights[tileAt(within(x), within(z))] / HEIGHT_STEPS_PER_METRE;

/** The height at a point, between those of the tiles' middles. Beyond the world the land is as at its edge. */
export function heightAt(heights: Uint8Array | undefined, { x, z }: Point): number {
  if (!heights) return 0;
  const [u, v] = [x / TILE_METRES - 0.5, z / TILE_METRES - 0.5];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const along = (atRow: number): number =>
    lerp(metresOn(heights, column, atRow), metresOn(heights, column + 1, atRow), u - column);
  return lerp(along(row), along(row + 1), v - row);
}

/** How many metres a tile falls for each metre along one axis. */
export const fallOf = (heights: Uint8Array, x: number, z: number, stepX: number, stepZ: number): number =>
  (metresOn(heights, x - stepX, z - stepZ) - metresOn(heights, x + stepX, z + stepZ)) / (2 * TILE_METRES);
