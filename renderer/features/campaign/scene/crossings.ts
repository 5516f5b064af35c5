/** Where the pieces of the valley's bridges go, and what a flood puts on them and on the banks. */

import { Terrain } from '#shared/content/terrain';
import { type Area, cellOf, centreOfTile, FACINGS, type Point, STEPS, tileAt, tilesIn } from '#shared/grid';
import type { Placement } from '../../../engine/props';

const PIER_EVERY_TILES = 3;

/** `piers` are the lengths of railing that stand on one, and carry a lamp. `ends` lead onto dry land. */
type Bridges = Record<'decks' | 'railings' | 'piers' | 'ends', Placement[]>;

/** Each side of a tile, with the tile that lies beyond it. */
function sidesOf(tile: number): { facing: Point; beyond: number }[] {
  const { x, z } = cellOf(tile);
  return FACINGS.map((side) => ({ facing: STEPS[side], beyond: tileAt(x + STEPS[side].x, z + STEPS[side].z) }));
}

/** `isWay` says whether a dry tile can be walked on. A bridge is railed on every side that leads to no such tile. */
export function bridgesOf(roads: readonly number[], terrain: Uint8Array, isWay: (tile: number) => boolean): Bridges {
  const spans = new Set(roads.filter((tile) => terrain[tile] === Terrain.water));
  const bridges: Bridges = { decks: [], railings: [], piers: [], ends: [] };
  for (const tile of spans) {
    const [at, cell] = [centreOfTile(tile), cellOf(tile)];
    // The river runs from west to east, so the planks do too.
    bridges.decks.push({ ...at, facing: STEPS.south });
    for (const { facing, beyond } of sidesOf(tile).filter((side) => !spans.has(side.beyond))) {
      const hasPier = (facing.x === 0 ? cell.x : cell.z) % PIER_EVERY_TILES === 0;
      bridges[isWay(beyond) ? 'ends' : hasPier ? 'piers' : 'railings'].push({ ...at, facing });
    }
  }
  return bridges;
}

/** Along both banks within an area, with a gap for each way. */
export const sandbagsIn = (area: Area, terrain: Uint8Array, isWay: (tile: number) => boolean): Placement[] =>
  tilesIn(area)
    .filter((tile) => terrain[tile] === Terrain.water)
    .flatMap(sidesOf)
    .filter(({ beyond }) => terrain[beyond] === Terrain.meadow && !isWay(beyond))
    .map(({ facing, beyond }) => ({ ...centreOfTile(beyond), facing }));
