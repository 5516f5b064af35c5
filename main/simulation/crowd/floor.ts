/** The grounds as the crowd model sees them. All of it follows from the tiles. */
import {
  type Area,
  inWorld,
  TILE_COUNT,
  TILE_METRES,
  tileAt,
  tileUnder,
  WORLD_METRES,
  WORLD_TILES,
} from '#shared/grid';
import { isWalkable, Tile } from '#shared/grounds/grounds';
import { lengthOf, lerp } from '#shared/maths';
import { BARRIER } from './tuning';

export const Footing = { blocked: 0, grass: 1, paved: 2, barrier: 3 } as const;

/** Bits of `Floor.exits`. */
export const Exit = { west: 1, east: 2, north: 4, south: 8 } as const;

/** Density nodes lie 1 m apart, on every corner of every square metre. */
export const NODES_ACROSS = WORLD_METRES + 1;

export interface Floor {
  bounds: Area;
  walkableTiles: number;
  footing: Uint8Array;
  /** Per tile, the sides on which a walkable tile lies. */
  exits: Uint8Array;
  /** Per tile, 1 near a crush barrier. */
  braced: Uint8Array;
  /** Per node, 1 over the share of the ground around it that is open, so that a wall does not thin the crowd. */
  nodeScale: Float32Array;
}

function footingOf(tile: number): number {
  if (!isWalkable(tile)) return Footing.blocked;
  if (tile === Tile.barrier) return Footing.barrier;
  return tile === Tile.grass ? Footing.grass : Footing.paved;
}

function braceAround(braced: Uint8Array, x: number, z: number): void {
  const reach = BARRIER.bracedTiles;
  for (let dz = -reach; dz <= reach; dz++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if (inWorld(x + dx, z + dz)) braced[tileAt(x + dx, z + dz)] = 1;
    }
  }
}

/** Adds a tile's four square metres to the nine nodes that they touch. */
function openNodes(openness: Float32Array, x: number, z: number): void {
  for (let dz = 0; dz <= TILE_METRES; dz++) {
    for (let dx = 0; dx <= TILE_METRES; dx++) {
      const node = (z * TILE_METRES + dz) * NODES_ACROSS + x * TILE_METRES + dx;
      openness[node] += (dx === 1 ? 1 : 0.5) * (dz === 1 ? 1 : 0.5);
    }
  }
}

export function floorFrom(tiles: Uint8Array, bounds: Area): Floor {
  const footing = tiles.map(footingOf);
  const exits = new Uint8Array(TILE_COUNT);
  const braced = new Uint8Array(TILE_COUNT);
  const nodeScale = new Float32Array(NODES_ACROSS * NODES_ACROSS);
  let walkableTiles = 0;
  for (let z = bounds.z; z < bounds.z + bounds.depth; z++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      const tile = tileAt(x, z);
      if (footing[tile] === Footing.blocked) continue;
      walkableTiles++;
      if (x > 0 && footing[tile - 1]) exits[tile] |= Exit.west;
      if (x < WORLD_TILES - 1 && footing[tile + 1]) exits[tile] |= Exit.east;
      if (z > 0 && footing[tile - WORLD_TILES]) exits[tile] |= Exit.north;
      if (z < WORLD_TILES - 1 && footing[tile + WORLD_TILES]) exits[tile] |= Exit.south;
      if (footing[tile] === Footing.barrier) braceAround(braced, x, z);
      openNodes(nodeScale, x, z);
    }
  }
  for (let node = 0; node < nodeScale.length; node++) {
    if (nodeScale[node] > 0) nodeScale[node] = 1 / nodeScale[node];
  }
  return { bounds, walkableTiles, footing, exits, braced, nodeScale };
}

export function isOpenGround(floor: Floor, x: number, z: number): boolean {
  return x >= 0 && z >= 0 && x < WORLD_METRES && z < WORLD_METRES && floor.footing[tileUnder(x, z)] !== Footing.blocked;
}

/** Whether one could walk straight between two points, tried every half metre. */
export function isClearLine(floor: Floor, fromX: number, fromZ: number, toX: number, toZ: number): boolean {
  const steps = Math.ceil(lengthOf(toX - fromX, toZ - fromZ) * 2);
  for (let step = 1; step <= steps; step++) {
    if (!isOpenGround(floor, lerp(fromX, toX, step / steps), lerp(fromZ, toZ, step / steps))) return false;
  }
  return true;
}

/** Marks with 1 every tile that can be walked to from any of these. */
export function reachableFrom({ exits }: Floor, starts: readonly number[]): Uint8Array {
  const reached = new Uint8Array(TILE_COUNT);
  const open = [...starts];
  for (let tile = open.pop(); tile !== undefined; tile = open.pop()) {
    if (reached[tile]) continue;
    reached[tile] = 1;
    if (exits[tile] & Exit.west) open.push(tile - 1);
    if (exits[tile] & Exit.east) open.push(tile + 1);
    if (exits[tile] & Exit.north) open.push(tile - WORLD_TILES);
    if (exits[tile] & Exit.south) open.push(tile + WORLD_TILES);
  }
  return reached;
}
