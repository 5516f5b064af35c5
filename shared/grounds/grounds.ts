/** The map of the festival: what is saved of it, and the look-ups that are built from that. */

import { type FacilityKind, facilityOf, isBarrier, standsInFence } from '../content/facilities';
import { type Area, areaOfPlot, type Cell, cellsOf, inWorld, PLOT_TILES, TILE_COUNT, tileAt } from '../grid';
import { type Refusal, refuse } from '../text/refusals';
import { type Building, footprintOf } from './buildings';
import { boundsOf, groundsPlots, onPerimeter } from './plots';

export const Terrain = { meadow: 0, water: 1, trees: 2, rock: 3 } as const;

/** What a tile is to someone walking. */
export const Tile = {
  grass: 0,
  path: 1,
  fence: 2,
  gateway: 3,
  barrier: 4,
  /** Any other facility that cannot be walked on. `buildingAt` says which. */
  building: 5,
  /** Outside the grounds, or terrain that blocks the way. */
  wild: 6,
} as const;
export type TileName = keyof typeof Tile;

/** What can be laid on the land, under any building. */
export const SURFACES = ['grass', 'path', 'fence'] as const;
export type Surface = (typeof SURFACES)[number];

/** The map as it is saved and sent. */
export interface Layout {
  /** A `Terrain` per tile. */
  terrain: Uint8Array;
  /** An `Owner` per plot. */
  owners: Uint8Array;
  /** An index into `SURFACES` per tile. The three are in the same order as in `Tile`, so it is a `Tile` too. */
  surfaces: Uint8Array;
  /** Oldest first. */
  buildings: Building[];
}

/** A layout with the look-ups that follow from it. */
export interface Grounds extends Layout {
  /** A `Tile` per tile. */
  tiles: Uint8Array;
  /** The id of the building on each tile, or 0. */
  buildingIds: Uint32Array;
  buildingById: Map<number, Building>;
  /** The smallest rectangle that holds the grounds. */
  bounds: Area;
}

function tileUnderFacility(kind: FacilityKind, laid: number): number {
  const { underfoot } = facilityOf(kind);
  if (underfoot) return underfoot === 'firm' ? Tile.path : laid;
  if (standsInFence(kind)) return Tile.gateway;
  return isBarrier(kind) ? Tile.barrier : Tile.building;
}

/** The perimeter fence is not stored. It is put here on the outermost tiles of the plots that are owned. */
export function groundsFrom({ terrain, owners, surfaces, buildings }: Layout): Grounds {
  const bounds = boundsOf(owners);
  const tiles = new Uint8Array(TILE_COUNT).fill(Tile.wild);
  for (const { x: left, z: top } of groundsPlots(owners).map(areaOfPlot)) {
    for (let z = top; z < top + PLOT_TILES; z++) {
      for (let x = left; x < left + PLOT_TILES; x++) {
        const tile = tileAt(x, z);
        const isOnEdge = x === left || z === top || x === left + PLOT_TILES - 1 || z === top + PLOT_TILES - 1;
        if (terrain[tile] === Terrain.meadow)
          tiles[tile] = isOnEdge && onPerimeter(owners, x, z) ? Tile.fence : surfaces[tile];
      }
    }
  }
  const buildingIds = new Uint32Array(TILE_COUNT);
  for (const building of buildings) {
    for (const { x, z } of cellsOf(footprintOf(building))) {
      tiles[tileAt(x, z)] = tileUnderFacility(building.kind, tiles[tileAt(x, z)]);
      buildingIds[tileAt(x, z)] = building.id;
    }
  }
  const buildingById = new Map(buildings.map((building) => [building.id, building]));
  return { terrain, owners, surfaces, buildings, tiles, buildingIds, buildingById, bounds };
}

export const layoutOf = ({ terrain, owners, surfaces, buildings }: Layout): Layout => ({
  terrain,
  owners,
  surfaces,
  buildings,
});

export const buildingAt = (grounds: Grounds, { x, z }: Cell): Building | undefined =>
  inWorld(x, z) ? grounds.buildingById.get(grounds.buildingIds[tileAt(x, z)]) : undefined;

export const isWalkable = (tile: number): boolean =>
  tile === Tile.grass || tile === Tile.path || tile === Tile.gateway || tile === Tile.barrier;

/** Only meadow can be built on. */
export function checkTerrain(terrain: Uint8Array, { x, z }: Cell): Refusal | null {
  const kind = terrain[tileAt(x, z)];
  return kind === Terrain.meadow ? null : refuse(kind === Terrain.rock ? 'onRock' : 'onTerrain');
}
