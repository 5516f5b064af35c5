/** The valley's grid. It is 10 × 10 *plots*, which are the units of land, each of 26 × 26 *tiles* of 2 m. */

import { z } from 'zod';

export const TILE_METRES = 2;
const TILES_PER_METRE = 1 / TILE_METRES;
export const PLOT_TILES = 26;
export const WORLD_PLOTS = 10;
export const WORLD_TILES = WORLD_PLOTS * PLOT_TILES;
export const WORLD_METRES = WORLD_TILES * TILE_METRES;
export const TILE_COUNT = WORLD_TILES * WORLD_TILES;
export const PLOT_COUNT = WORLD_PLOTS * WORLD_PLOTS;

/** The x and z of the starting grounds' lowest tile. Scripts count from here. */
export const STARTING_CORNER = 4 * PLOT_TILES;

/** A tile's column and row. A *tile* on its own is the index `z * WORLD_TILES + x`. */
export const cellSchema = z.object({
  x: z
    .int()
    .min(-WORLD_TILES)
    .max(2 * WORLD_TILES),
  z: z
    .int()
    .min(-WORLD_TILES)
    .max(2 * WORLD_TILES),
});
export type Cell = z.infer<typeof cellSchema>;

export const tileSchema = z
  .int()
  .min(0)
  .max(TILE_COUNT - 1);

/** A rectangle of tiles, addressed by its lowest corner. */
export interface Area extends Cell {
  width: number;
  depth: number;
}

/** A position in metres. */
export interface Point {
  x: number;
  z: number;
}

/** In clockwise order, seen from above. */
export const FACINGS = ['west', 'north', 'east', 'south'] as const;
export const facingSchema = z.enum(FACINGS);
export type Facing = z.infer<typeof facingSchema>;

export const STEPS: Record<Facing, Cell> = {
  west: { x: -1, z: 0 },
  north: { x: 0, z: -1 },
  east: { x: 1, z: 0 },
  south: { x: 0, z: 1 },
};

export const turned = (facing: Facing, quarters = 1): Facing => FACINGS[(FACINGS.indexOf(facing) + quarters) % 4];

export const inWorld = (x: number, z: number): boolean => x >= 0 && z >= 0 && x < WORLD_TILES && z < WORLD_TILES;

export const tileAt = (x: number, z: number): number => z * WORLD_TILES + x;

export const cellOf = (tile: number): Cell => ({ x: tile % WORLD_TILES, z: Math.floor(tile / WORLD_TILES) });

export const tileUnder = (xMetres: number, zMetres: number): number =>
  ((zMetres * TILES_PER_METRE) | 0) * WORLD_TILES + ((xMetres * TILES_PER_METRE) | 0);

export const plotAt = (x: number, z: number): number =>
  Math.floor(z / PLOT_TILES) * WORLD_PLOTS + Math.floor(x / PLOT_TILES);

export const areaOfPlot = (plot: number): Area => ({
  x: (plot % WORLD_PLOTS) * PLOT_TILES,
  z: Math.floor(plot / WORLD_PLOTS) * PLOT_TILES,
  width: PLOT_TILES,
  depth: PLOT_TILES,
});

/** The smallest rectangle that holds all of these plots. */
export function areaOfPlots(plots: readonly number[]): Area {
  const areas = plots.map(areaOfPlot);
  const x = Math.min(...areas.map((area) => area.x));
  const z = Math.min(...areas.map((area) => area.z));
  return {
    x,
    z,
    width: Math.max(...areas.map((area) => area.x)) + PLOT_TILES - x,
    depth: Math.max(...areas.map((area) => area.z)) + PLOT_TILES - z,
  };
}

/** The plots that share an edge with this one. */
export function plotsBeside(plot: number): number[] {
  const { x, z } = areaOfPlot(plot);
  return FACINGS.map((side) => ({ x: x + STEPS[side].x * PLOT_TILES, z: z + STEPS[side].z * PLOT_TILES }))
    .filter((cell) => inWorld(cell.x, cell.z))
    .map((cell) => plotAt(cell.x, cell.z));
}

export function isOnePiece(plots: readonly number[]): boolean {
  const reached = new Set(plots.slice(0, 1));
  for (const plot of reached) for (const next of plotsBeside(plot)) if (plots.includes(next)) reached.add(next);
  return reached.size === plots.length;
}

export const areaOfCell = ({ x, z }: Cell): Area => ({ x, z, width: 1, depth: 1 });

export const areaBetween = (a: Cell, b: Cell): Area => ({
  x: Math.min(a.x, b.x),
  z: Math.min(a.z, b.z),
  width: Math.abs(a.x - b.x) + 1,
  depth: Math.abs(a.z - b.z) + 1,
});

export const centreOf = (area: Area): Point => ({
  x: (area.x + area.width / 2) * TILE_METRES,
  z: (area.z + area.depth / 2) * TILE_METRES,
});

export const centreOfTile = (tile: number): Point => centreOf(areaOfCell(cellOf(tile)));

/** The area with a margin of this many tiles on every side. */
export const grown = ({ x, z, width, depth }: Area, tiles: number): Area => ({
  x: x - tiles,
  z: z - tiles,
  width: width + 2 * tiles,
  depth: depth + 2 * tiles,
});

export const overlaps = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.z < b.z + b.depth && b.z < a.z + a.depth;

export function* cellsOf(area: Area): Generator<Cell> {
  for (let z = area.z; z < area.z + area.depth; z++) {
    for (let x = area.x; x < area.x + area.width; x++) yield { x, z };
  }
}

/** The tiles that share an edge with this one. */
export function neighboursOf(tile: number): number[] {
  const { x, z } = cellOf(tile);
  return FACINGS.map((facing) => STEPS[facing])
    .filter((step) => inWorld(x + step.x, z + step.z))
    .map((step) => tileAt(x + step.x, z + step.z));
}

/** The larger of the two axis distances, in tiles. */
export function tilesApart(a: number, b: number): number {
  const rows = Math.floor(a / WORLD_TILES) - Math.floor(b / WORLD_TILES);
  return Math.max(Math.abs((a % WORLD_TILES) - (b % WORLD_TILES)), Math.abs(rows));
}

/** Those of an area that are in the world. */
export const tilesIn = (area: Area): number[] =>
  [...cellsOf(area)].filter(({ x, z }) => inWorld(x, z)).map(({ x, z }) => tileAt(x, z));
