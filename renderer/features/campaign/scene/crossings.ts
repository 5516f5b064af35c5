/** The pieces of the valley's bridges, and what a flood puts on them and on the banks. */

import { Terrain } from '#shared/content/terrain';
import { type Area, cellOf, centreOfTile, FACINGS, type Point, STEPS, tileAt, tilesIn } from '#shared/grid';
import type { Item } from '../../../engine/assortment';
import { deckModel, railingModel } from '../../festival';
import { roadblockModel, sandbagsModel } from '../models/riverside';

const PIER_EVERY_TILES = 3;
const TIMBER = '#d2a56f';

interface Bridges {
  /** They lie flat, at the height at which people walk. */
  decks: Item[];
  railings: Item[];
  /** One across each tile at each end. */
  roadblocks: Item[];
  lights: Point[];
}

/** Each side of a tile, with the tile that lies beyond it. */
function sidesOf(tile: number): { facing: Point; beyond: number }[] {
  const { x, z } = cellOf(tile);
  return FACINGS.map((side) => ({ facing: STEPS[side], beyond: tileAt(x + STEPS[side].x, z + STEPS[side].z) }));
}

/** `isWay` says whether a dry tile can be walked on. A bridge is railed on every side that leads to no such tile. */
export function bridgesOf(roads: readonly number[], terrain: Uint8Array, isWay: (tile: number) => boolean): Bridges {
  const spans = new Set(roads.filter((tile) => terrain[tile] === Terrain.water));
  const bridges: Bridges = { decks: [], railings: [], roadblocks: [], lights: [] };
  for (const tile of spans) {
    const [at, cell] = [centreOfTile(tile), cellOf(tile)];
    // The river runs from west to east, so the planks do too.
    bridges.decks.push({ ...at, facing: STEPS.south, tint: TIMBER, name: 'deck', model: deckModel });
    for (const { facing, beyond } of sidesOf(tile).filter((side) => !spans.has(side.beyond))) {
      if (isWay(beyond)) {
        bridges.roadblocks.push({ ...at, facing, name: 'roadblock', model: roadblockModel });
        continue;
      }
      const hasPier = (facing.x === 0 ? cell.x : cell.z) % PIER_EVERY_TILES === 0;
      const model = () => railingModel(hasPier);
      bridges.railings.push({ ...at, facing, tint: TIMBER, name: `railing ${hasPier}`, model });
      if (hasPier) bridges.lights.push(at);
    }
  }
  return bridges;
}

/** Along both banks within an area, with a gap for each way. */
export const sandbagsIn = (area: Area, terrain: Uint8Array, isWay: (tile: number) => boolean): Item[] =>
  tilesIn(area)
    .filter((tile) => terrain[tile] === Terrain.water)
    .flatMap(sidesOf)
    .filter(({ beyond }) => terrain[beyond] === Terrain.meadow && !isWay(beyond))
    .map(({ facing, beyond }) => ({ ...centreOfTile(beyond), facing, name: 'sandbags', model: sandbagsModel }));
