/** The map of the festival: what is saved of it, and the look-ups that are built from that. */

import { type FacilityKind, facilityOf, isBarrier, standsInFence } from '../content/facilities';
import { type Land, LAND, Terrain, TERRAIN_KINDS } from '../content/terrain';
import { type Area, areaOfPlot, type Cell, cellsOf, inWorld, PLOT_TILES, STEPS, TILE_COUNT, tileAt } from '../grid';
import { message } from '../text/message';
import { type Refusal, refuse } from '../text/refusals';
import { type Building, footprintOf, type Site } from './buildings';
import { boundsOf, groundsPlots, onPerimeter } from './plots';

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
  /** Per tile, in the steps of `heights.ts`. Level land has none. */
  heights?: Uint8Array;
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
export function groundsFrom({ terrain, heights, owners, surfaces, buildings }: Layout): Grounds {
  const bounds = boundsOf(owners);
  const tiles = new Uint8Array(TILE_COUNT).fill(Tile.wild);
  for (const { x: left, z: top } of groundsPlots(owners).map(areaOfPlot)) {
    for (let z = top; z < top + PLOT_TILES; z++) {
      for (let x = left; x < left + PLOT_TILES; x++) {
        const tile = tileAt(x, z);
        const isOnEdge = x === left || z === top || x === left + PLOT_TILES - 1 || z === top + PLOT_TILES - 1;
        const { footing } = LAND[terrain[tile]];
        const laid = surfaces[tile] || (footing === 'firm' ? Tile.path : Tile.grass);
        if (footing) tiles[tile] = isOnEdge && onPerimeter(owners, x, z) ? Tile.fence : laid;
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
  return { terrain, heights, owners, surfaces, buildings, tiles, buildingIds, buildingById, bounds };
}

export const layoutOf = ({ terrain, heights, owners, surfaces, buildings }: Layout): Layout => ({
  terrain,
  heights,
  owners,
  surfaces,
  buildings,
});

export const buildingAt = (grounds: Grounds, { x, z }: Cell): Building | undefined =>
  inWorld(x, z) ? grounds.buildingById.get(grounds.buildingIds[tileAt(x, z)]) : undefined;

export const isWalkable = (tile: number): boolean =>
  tile === Tile.grass || tile === Tile.path || tile === Tile.gateway || tile === Tile.barrier;

function terrainRefusal(terrain: number): Refusal {
  if (terrain === Terrain.rock) return refuse('onRock');
  if (terrain === Terrain.water || terrain === Terrain.trees) return refuse('onTerrain');
  return refuse('wrongLand', { why: message(`terrain.${TERRAIN_KINDS[terrain]}.refusal`) });
}

export type Buildable = FacilityKind | 'path' | 'fence';

function classOf(thing: Buildable): Exclude<Land['takes'], 'anything'>[number] {
  if (thing === 'path' || thing === 'fence') return thing;
  const { role, underfoot } = facilityOf(thing);
  return role === 'fixture' && underfoot === 'firm' ? 'mats' : role;
}

/** Why the land at a cell will not take a facility or a surface. With none named, it must take anything. */
export function checkTerrain(terrain: Uint8Array, { x, z }: Cell, thing?: Buildable): Refusal | null {
  const kind = terrain[tileAt(x, z)];
  const { takes } = LAND[kind];
  return takes === 'anything' || (thing && takes.includes(classOf(thing))) ? null : terrainRefusal(kind);
}

/** A gate needs land that takes it, and is no use if water or trees are right behind it. */
export function checkGateway(terrain: Uint8Array, gate: Site): Refusal | null {
  const out = STEPS[gate.facing];
  for (const { x, z } of cellsOf(footprintOf(gate))) {
    const refusal = checkTerrain(terrain, { x, z }, gate.kind) ?? checkFooting(terrain, { x: x - out.x, z: z - out.z });
    if (refusal) return refusal;
  }
  return null;
}

function checkFooting(terrain: Uint8Array, { x, z }: Cell): Refusal | null {
  const kind = terrain[tileAt(x, z)];
  return LAND[kind].footing ? null : terrainRefusal(kind);
}
