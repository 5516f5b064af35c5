/** Turning a plan's rows of letters into a value for each tile of the world, and back. */

import { LAND } from '../content/terrain';
import { TILE_COUNT, tileAt, WORLD_TILES } from '../grid';
import { HIGHEST_METRES } from '../grounds/heights';
import { clamp } from '../maths';
import type { Chart } from './plan';

/** The letter for each value, in order. */
type Legend = readonly (string | null)[];

export const LEGENDS = {
  terrain: LAND.map(({ letter }) => letter),
  heights: Array.from({ length: HIGHEST_METRES + 1 }, (_, metres) => metres.toString(36)),
} satisfies Record<string, Legend>;

/** −1 for a letter that is not in the legend. Capitals do not matter. */
export const valueOfLetter = (legend: Legend, letter: string): number =>
  legend.findIndex((each) => each?.toLowerCase() === letter.toLowerCase());

/** A chart with no rows is all of the legend's first value, as is any letter that the legend lacks. */
export function tilesOf({ from: [left, top], rows }: Chart, legend: Legend): Uint8Array {
  const tiles = new Uint8Array(TILE_COUNT);
  if (rows.length === 0) return tiles;
  const known = new Map(
    [...new Set(rows.join(''))].map((letter) => [letter, Math.max(0, valueOfLetter(legend, letter))]),
  );
  for (let z = 0; z < WORLD_TILES; z++) {
    const row = rows[clamp(z - top, 0, rows.length - 1)];
    for (let x = 0; x < WORLD_TILES; x++) tiles[tileAt(x, z)] = known.get(row[clamp(x - left, 0, row.length - 1)]) ?? 0;
  }
  return tiles;
}

/** The first and last of some lines that differ from those further out. */
function spanOf(isLikeNext: (line: number) => boolean): [number, number] {
  let [first, last] = [0, WORLD_TILES - 1];
  while (first < last && isLikeNext(first)) first++;
  while (last > first && isLikeNext(last - 1)) last--;
  return [first, last];
}

/** The smallest chart that gives these tiles. */
export function chartOf(tiles: Uint8Array, legend: Legend): Chart {
  if (tiles.every((value) => value === 0)) return { from: [0, 0], rows: [] };
  const rows = Array.from({ length: WORLD_TILES }, (_, z) =>
    Array.from(tiles.subarray(tileAt(0, z), tileAt(0, z + 1)), (value) => legend[value] ?? legend[0]).join(''),
  );
  const [top, bottom] = spanOf((z) => rows[z] === rows[z + 1]);
  const [left, right] = spanOf((x) => rows.every((row) => row[x] === row[x + 1]));
  return { from: [left, top], rows: rows.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)) };
}
