/** How a settlement's first plot becomes its supply board. The rules and the window both read the land this way. */

import { Terrain } from '../content/terrain';
import { areaOfPlot, type Area, cellOf, PLOT_TILES, tilesIn } from '../grid';
import { countOf } from '../maths';
import type { Piece, Spot } from '../supply/level';
import { isStreet } from './lots';

/** A cell is this many tiles across, which makes the plot's streets one cell wide. */
const CELL_TILES = 2;
export const BOARD_SIDE = PLOT_TILES / CELL_TILES;

/** Queens need a made road, so the stock has one for every so many cells of road or bridge. */
export const QUEENS = { roadCellsEach: 6, most: 2 } as const;

export type Ground = 'meadow' | 'street' | 'road' | 'bridge' | 'trees' | 'rock' | 'water';

const ROUGH = ['water', 'rock', 'trees'] as const;
export const isRough = (ground: Ground): boolean => ROUGH.some((each) => each === ground);

export const BOARD_SPOTS: readonly Spot[] = Array.from({ length: BOARD_SIDE * BOARD_SIDE }, (_, cell) => [
  cell % BOARD_SIDE,
  Math.floor(cell / BOARD_SIDE),
]);

function areaOfSpot(plot: number, [x, y]: Spot): Area {
  const corner = areaOfPlot(plot);
  return { x: corner.x + x * CELL_TILES, z: corner.z + y * CELL_TILES, width: CELL_TILES, depth: CELL_TILES };
}

/** The ground of any cell, on the board or beyond it. */
export type BoardLand = (spot: Spot) => Ground;

/** One tile of road opens a cell. Without one, a cell is rough if half of it is. */
export function boardLandOf(terrain: Uint8Array, roads: readonly number[], plot: number): BoardLand {
  const paved = new Set(roads);
  return (spot) => {
    const tiles = tilesIn(areaOfSpot(plot, spot));
    const share = (kind: (typeof ROUGH)[number]): number => countOf(tiles, (tile) => terrain[tile] === Terrain[kind]);
    const rough = ROUGH.toSorted((a, b) => share(b) - share(a))[0];
    const isOpen = 2 * countOf(tiles, (tile) => terrain[tile] === Terrain.meadow) > tiles.length || tiles.length === 0;
    if (tiles.some((tile) => paved.has(tile))) return !isOpen && rough === 'water' ? 'bridge' : 'road';
    if (!isOpen) return rough;
    const isOnPlot = spot.every((along) => along >= 0 && along < BOARD_SIDE);
    return isOnPlot && isStreet(cellOf(tiles[0])) ? 'street' : 'meadow';
  };
}

const roadCellsOn = (land: BoardLand): number =>
  countOf(BOARD_SPOTS, (spot) => ['road', 'bridge'].includes(land(spot)));

export const queensOn = (land: BoardLand): number =>
  Math.min(QUEENS.most, Math.floor(roadCellsOn(land) / QUEENS.roadCellsEach));

/** The cells that have to be floor for a piece to run. */
export function cellsUnder({ kind, start, end }: Piece): Spot[] {
  const middle: Spot = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
  return kind !== 'knight' && middle.every(Number.isInteger) ? [start, middle, end] : [start, end];
}

/** Whether a change to the land would take a queen from these pieces, or the floor from under one of them. */
export const wouldStrand = (pieces: readonly Piece[], before: BoardLand, after: BoardLand): boolean =>
  countOf(pieces, ({ kind }) => kind === 'queen') > queensOn(after) ||
  pieces.flatMap(cellsUnder).some((spot) => isRough(after(spot)) && !isRough(before(spot)));
