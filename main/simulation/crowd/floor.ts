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
import { BARRIER, ROUTING } from './tuning';

export const Footing = { blocked: 0, grass: 1, paved: 2, barrier: 3, soft: 4 } as const;

/** Bits of `Floor.exits`. */
export const Exit = { west: 1, east: 2, north: 4, south: 8 } as const;

const ALL_EXITS = 15;

/** Density nodes lie 1 m apart, on every corner of every square metre. */
export const NODES_ACROSS = WORLD_METRES + 1;

export interface Floor {
  bounds: Area;
  walkableTiles: number;
  footing: Uint8Array;
  /** Per tile, the sides on which a walkable tile lies. */
  exits: Uint8Array;
  /** Per tile, the side by which routes would much rather not leave it, or 0. */
  wrongWay: Uint8Array;
  /** Per tile, 1 near a crush barrier. */
  braced: Uint8Array;
  /** Per tile, 1 in a gateway; and 1 where its queue would stand. */
  gates: Uint8Array;
  byGates: Uint8Array;
  /** Level ground spares the kernels looking the next two up. */
  isSloped: boolean;
  /** Per tile, the metres that it falls for each metre east, and for each metre south. */
  fallX: Float32Array;
  fallZ: Float32Array;
  /** Per node, what its head count is multiplied by. It is above 1 beside a wall, where less than a whole m² is open. */
  nodeScale: Float32Array;
}

function footingOf(tile: number): number {
  if (!isWalkable(tile)) return Footing.blocked;
  if (tile === Tile.barrier) return Footing.barrier;
  return tile === Tile.grass ? Footing.grass : Footing.paved;
}

function markAround(marks: Uint8Array, x: number, z: number, reach: number): void {
  for (let dz = -reach; dz <= reach; dz++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if (inWorld(x + dx, z + dz)) marks[tileAt(x + dx, z + dz)] = 1;
    }
  }
}

/** Sets the scale of a tile's nine nodes, each from the four square metres around it. */
function scaleNodes(floor: Floor, x: number, z: number): void {
  for (let row = z * TILE_METRES; row <= (z + 1) * TILE_METRES; row++) {
    for (let column = x * TILE_METRES; column <= (x + 1) * TILE_METRES; column++) {
      let open = 0;
      for (let corner = 0; corner < 4; corner++)
        open += +isOpenGround(floor, column - (corner & 1), row - (corner >> 1));
      floor.nodeScale[row * NODES_ACROSS + column] = 4 / open;
    }
  }
}

export function floorFrom(tiles: Uint8Array, bounds: Area): Floor {
  const footing = new Uint8Array(TILE_COUNT);
  for (let tile = 0; tile < TILE_COUNT; tile++) footing[tile] = footingOf(tiles[tile]);
  const exits = new Uint8Array(TILE_COUNT);
  const braced = new Uint8Array(TILE_COUNT);
  const floor = {
    bounds,
    walkableTiles: 0,
    footing,
    exits,
    wrongWay: new Uint8Array(TILE_COUNT),
    braced,
    gates: new Uint8Array(TILE_COUNT),
    byGates: new Uint8Array(TILE_COUNT),
    isSloped: false,
    fallX: new Float32Array(TILE_COUNT),
    fallZ: new Float32Array(TILE_COUNT),
    nodeScale: new Float32Array(NODES_ACROSS * NODES_ACROSS).fill(1),
  };
  for (let z = bounds.z; z < bounds.z + bounds.depth; z++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      const tile = tileAt(x, z);
      if (footing[tile] === Footing.blocked) continue;
      floor.walkableTiles++;
      if (tiles[tile] === Tile.gateway) {
        floor.gates[tile] = 1;
        markAround(floor.byGates, x, z, ROUTING.queueTiles);
      }
      if (x > 0 && footing[tile - 1]) exits[tile] |= Exit.west;
      if (x < WORLD_TILES - 1 && footing[tile + 1]) exits[tile] |= Exit.east;
      if (z > 0 && footing[tile - WORLD_TILES]) exits[tile] |= Exit.north;
      if (z < WORLD_TILES - 1 && footing[tile + WORLD_TILES]) exits[tile] |= Exit.south;
      if (footing[tile] === Footing.barrier) markAround(braced, x, z, BARRIER.bracedTiles);
      // Any node that touches both a wall and open ground belongs to some tile that has a wall on one side.
      if (exits[tile] !== ALL_EXITS) scaleNodes(floor, x, z);
    }
  }
  return floor;
}

/** Puts a rail of no thickness along one side of a tile. `step` leads to the tile on its other side. */
export function addRail({ exits }: Floor, tile: number, step: number): void {
  const [forwards, back] = Math.abs(step) === 1 ? [Exit.east, Exit.west] : [Exit.south, Exit.north];
  exits[Math.min(tile, tile + step)] &= ~forwards;
  exits[Math.max(tile, tile + step)] &= ~back;
}

export function isOpenGround(floor: Floor, x: number, z: number): boolean {
  return x >= 0 && z >= 0 && x < WORLD_METRES && z < WORLD_METRES && floor.footing[tileUnder(x, z)] !== Footing.blocked;
}

/** Whether one could walk straight between two points, tried every half metre. */
export function isClearLine(floor: Floor, fromX: number, fromZ: number, toX: number, toZ: number): boolean {
  // Most lines are short, and can cross only the tiles beside the first on their way to the last.
  const isShort = Math.abs(toX - fromX) < TILE_METRES && Math.abs(toZ - fromZ) < TILE_METRES;
  if (
    isShort &&
    floor.exits[tileUnder(fromX, fromZ)] === ALL_EXITS &&
    floor.footing[tileUnder(toX, toZ)] !== Footing.blocked
  )
    return true;
  // Written out, since V8 allocates for each fraction that is passed to a function which it has not inlined.
  const dx = toX - fromX;
  const dz = toZ - fromZ;
  const steps = Math.ceil(Math.sqrt(dx * dx + dz * dz) * 2);
  for (let step = 1; step <= steps; step++) {
    if (!isOpenGround(floor, fromX + dx * (step / steps), fromZ + dz * (step / steps))) return false;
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
