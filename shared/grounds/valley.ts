/** The campaign's map: meadow, forest, rock and a river, from the seed. Distances are in tiles. */

import { z } from 'zod';
import { Terrain } from '../content/terrain';
import { type Area, cellsOf, PLOT_TILES, STARTING_CORNER, TILE_COUNT, tileAt, WORLD_PLOTS } from '../grid';
import { lengthOf, scramble } from '../maths';
import { hills } from './noise';

export const WORLD_SIZES = ['small', 'medium', 'large'] as const;
export const worldSizeSchema = z.enum(WORLD_SIZES);
export type WorldSize = z.infer<typeof worldSizeSchema>;

const PLOTS_ACROSS: Record<WorldSize, number> = { small: 6, medium: 8, large: 10 };

/** The two plots along the north of the starting grounds. */
export const TOWN_PLOTS = [3 * WORLD_PLOTS + 4, 3 * WORLD_PLOTS + 5];
export const TOWN_AREA: Area = {
  x: STARTING_CORNER,
  z: STARTING_CORNER - PLOT_TILES,
  width: 2 * PLOT_TILES,
  depth: PLOT_TILES,
};

/** The grounds, and the meadow east and south that they can grow into, in any valley. */
export const COMMON: Area = { x: STARTING_CORNER, z: STARTING_CORNER, width: 4 * PLOT_TILES, depth: 3 * PLOT_TILES };
/** The way into the grounds from the west. */
export const LANE: Area = { x: 0, z: STARTING_CORNER + 25, width: STARTING_CORNER, depth: 3 };

export function valleyArea(size: WorldSize): Area {
  const [corner, tiles] = [(WORLD_PLOTS - PLOTS_ACROSS[size]) / 2, PLOTS_ACROSS[size]].map(
    (plots) => plots * PLOT_TILES,
  );
  return { x: corner, z: corner, width: tiles, depth: tiles };
}

const VALLEY = {
  /** The river winds through the row of plots north of the town's. */
  riverZ: STARTING_CORNER - 1.6 * PLOT_TILES,
  riverSway: 20,
  riverHalfWidth: 2.6,
  /** The middle of every plot is a glade, so that any plot away from the river can be settled. */
  gladeRadius: 8,
  /** Every valley has one wood and one crag near the grounds, whatever else its seed gives it. */
  landmarkRadius: 15,
};

/** How far a tile is from the land that is meadow for every seed: the common, the town and the lane. */
function tilesFromCommon(x: number, z: number): number {
  const from = (area: Area): number =>
    lengthOf(Math.max(0, area.x - x, x - area.x - area.width), Math.max(0, area.z - z, z - area.z - area.depth));
  return Math.min(from(COMMON), from(TOWN_AREA), from(LANE));
}

function landAt(seed: number, x: number, z: number): number {
  const fromRiver = Math.abs(z - VALLEY.riverZ - (hills(seed, x, 0, 30) - 0.5) * VALLEY.riverSway);
  if (fromRiver < VALLEY.riverHalfWidth) return Terrain.water;

  // A few tiles of noise, added to each boundary below so that none is a straight line or a circle.
  const fringe = (hills(seed + 1, x, z, 4) - 0.5) * 5;
  const [acrossX, acrossZ] = [x, z].map((tiles) => (tiles % PLOT_TILES) - (PLOT_TILES - 1) / 2);
  const isGlade = Math.max(Math.abs(acrossX), Math.abs(acrossZ)) < VALLEY.gladeRadius + Math.max(0, fringe);
  if (isGlade || fromRiver < VALLEY.riverHalfWidth + 2 || tilesFromCommon(x, z) < 3 + fringe / 2) return Terrain.meadow;

  // The wood and the crag stand on corners west of the grounds, one to the north and one to the south.
  const rows = scramble(seed) % 2 === 0 ? [0, 2] : [2, 0];
  const [wood, crag] = rows.map((row) =>
    lengthOf(x - STARTING_CORNER + PLOT_TILES, z - STARTING_CORNER - row * PLOT_TILES),
  );
  if (crag + fringe < VALLEY.landmarkRadius - 4) return Terrain.rock;
  if (wood + fringe < VALLEY.landmarkRadius) return Terrain.trees;
  if (hills(seed + 2, x, z, 17) + fringe / 30 > 0.84) return Terrain.rock;
  return hills(seed + 3, x, z, 24) + fringe / 25 > 0.55 ? Terrain.trees : Terrain.meadow;
}

/** A smaller valley is the middle of the large one with the same seed. */
export function valleyTerrain(size: WorldSize, seed: number): Uint8Array {
  const terrain = new Uint8Array(TILE_COUNT);
  for (const { x, z } of cellsOf(valleyArea(size))) terrain[tileAt(x, z)] = landAt(seed, x, z);
  // The river carries on past the edges of a smaller valley, so that it does not seem to end there.
  for (const { x, z } of cellsOf(valleyArea('large'))) {
    if (z < STARTING_CORNER && landAt(seed, x, z) === Terrain.water) terrain[tileAt(x, z)] = Terrain.water;
  }
  return terrain;
}
