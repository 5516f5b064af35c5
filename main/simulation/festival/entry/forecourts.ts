/**
 * The land outside the gates, where ticket holders wait. It is a floor of its own, for a crowd of its own, whose one
 * route leads to the *mouths*: the tiles right before each gate. A gate at the valley's edge, or with water or trees
 * before it, has no forecourt, and its fans step straight in from their coach.
 */

import { addRail, type Floor, floorFrom, reachableFrom } from '#main/simulation/crowd/floor';
import type { People } from '#main/simulation/crowd/people';
import { LAND, Terrain } from '#shared/content/terrain';
import { type Area, areaBetween, areaOfCell, grown, inWorld, TILE_COUNT, tileAt, WORLD_TILES } from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { type Grounds, Tile } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import type { Gate, Venue } from '../grounds/venues';

/** How far a forecourt reaches out from its gate, and to each side of it. */
export const FORECOURT_TILES = { out: 14, aside: 10 } as const;

const WHOLE_WORLD: Area = { x: 0, z: 0, width: WORLD_TILES, depth: WORLD_TILES };

/** The ways by which fans walk to the forecourts, where they do not step down on them. See `approach.ts`. */
export interface Approach {
  /** Per tile, a `Ground`. */
  ground: Uint8Array;
  /** Each stop's tiles, and the lanes that lead from it to the fence, as tiles in walking order. */
  stops: readonly { tiles: readonly number[]; lanes: readonly (readonly number[])[] }[];
  /** Those who walk in here are counted as the day's `passersBy`. */
  town: Area;
}

/** The routes of the crowd outside. Without an approach there is only the first. */
export const OutsideRoute = { toGates: 0, toStops: 1 } as const;

export const outsideRouteCount = ({ approach }: Forecourts): number => (approach ? 2 : 1);

export interface Forecourts {
  floor: Floor;
  approach: Approach | undefined;
  /** The gates that have a forecourt, and those that have none. */
  gates: Gate[];
  bareGates: Gate[];
  gateByMouth: Map<number, Gate>;
  /** Per tile, 1 where there is a way to a mouth. */
  reachable: Uint8Array;
}

/** The tile so many out from a gate, and so many along from its first; or −1 off the map. A mouth is 1 out. */
export function tileBefore({ approach, out }: Venue, tilesOut: number, tilesAlong: number): number {
  const x = (approach[0] % WORLD_TILES) + out.x * tilesOut + Math.abs(out.z) * tilesAlong;
  const z = Math.floor(approach[0] / WORLD_TILES) + out.z * tilesOut + Math.abs(out.x) * tilesAlong;
  return inWorld(x, z) ? tileAt(x, z) : -1;
}

/** How many stand before a gate, as far out as its forecourt goes and so many tiles to each side. */
export function peopleBefore({ occupancy }: People, gate: Gate, tilesAside: number): number {
  let count = 0;
  for (let tilesOut = 1; tilesOut <= FORECOURT_TILES.out; tilesOut++) {
    for (let along = -tilesAside; along < gate.approach.length + tilesAside; along++) {
      const tile = tileBefore(gate, tilesOut, along);
      if (tile >= 0) count += occupancy[tile];
    }
  }
  return count;
}

/** Nobody who is this near a gate's lanes pushes, since it is plain whose turn it is. */
const ORDERLY_TILES = 4;

/** Rails keep a queue narrow, and their way in is a barrier, which takes the push of any crowd further back. */
function layLanes(gate: Gate, floor: Floor): void {
  const step = gate.out.x === 0 ? 1 : WORLD_TILES;
  for (let tilesOut = 1; tilesOut <= gate.laneTiles + ORDERLY_TILES; tilesOut++) {
    for (let along = -ORDERLY_TILES; along < gate.approach.length + ORDERLY_TILES; along++) {
      const tile = tileBefore(gate, tilesOut, along);
      if (tile >= 0) floor.braced[tile] = 1;
      if (tilesOut > gate.laneTiles || along < 0 || along >= gate.approach.length) continue;
      addRail(floor, tile, -step);
      addRail(floor, tile, step);
    }
  }
}

export function forecourtsOf(
  { owners, terrain, bounds }: Grounds,
  gates: readonly Gate[],
  approach?: Approach,
): Forecourts {
  const isWay = (tile: number): boolean =>
    approach?.ground[tile] === Ground.way || approach?.ground[tile] === Ground.stop;
  const isOpenLand = (tile: number): boolean =>
    approach?.ground[tile] !== Ground.closed &&
    LAND[terrain[tile]].footing !== null &&
    terrain[tile] !== Terrain.shoal &&
    !inGrounds(owners, tile % WORLD_TILES, Math.floor(tile / WORLD_TILES));
  const isOutside = (tile: number): boolean => tile >= 0 && (isWay(tile) || isOpenLand(tile));
  const isClearTo = (gate: Gate, tilesOut: number): boolean =>
    gate.approach.every((_, along) => isOutside(tileBefore(gate, tilesOut, along))) &&
    (tilesOut === 1 || isClearTo(gate, tilesOut - 1));

  const tiles = new Uint8Array(TILE_COUNT).fill(Tile.wild);
  if (approach) for (let tile = 0; tile < TILE_COUNT; tile++) if (isWay(tile)) tiles[tile] = Tile.path;
  const gateByMouth = new Map<number, Gate>();
  const served = gates.filter((gate) => isClearTo(gate, gate.laneTiles + 2));
  for (const gate of served) {
    for (let tilesOut = 1; tilesOut <= FORECOURT_TILES.out; tilesOut++) {
      for (let along = -FORECOURT_TILES.aside; along < FORECOURT_TILES.aside + gate.approach.length; along++) {
        const tile = tileBefore(gate, tilesOut, along);
        if (isOutside(tile)) tiles[tile] = Tile.path;
      }
    }
  }
  for (const gate of served) {
    for (let along = 0; along < gate.approach.length; along++) {
      gateByMouth.set(tileBefore(gate, 1, along), gate);
      if (gate.laneTiles > 0) tiles[tileBefore(gate, gate.laneTiles, along)] = Tile.barrier;
    }
  }
  for (const mouth of gateByMouth.keys()) tiles[mouth] = Tile.gateway;

  const floor = floorFrom(tiles, boundsOfOpen(tiles, approach ? WHOLE_WORLD : grown(bounds, FORECOURT_TILES.out)));
  for (const gate of served) if (gate.laneTiles > 0) layLanes(gate, floor);
  // Where fans come on foot, a gate that they cannot walk up to is no use.
  const bareGates = approach ? [] : gates.filter((gate) => !served.includes(gate));
  return {
    floor,
    approach,
    gates: served,
    bareGates,
    gateByMouth,
    reachable: reachableFrom(floor, [...gateByMouth.keys()]),
  };
}

/** The smallest rectangle round the open tiles, which all lie within an area. */
function boundsOfOpen(tiles: Uint8Array, { x: left, z: top, width, depth }: Area): Area {
  const [least, most] = [
    { x: WORLD_TILES, z: WORLD_TILES },
    { x: 0, z: 0 },
  ];
  for (let z = top; z < top + depth; z++) {
    for (let x = left; x < left + width; x++) {
      if (!inWorld(x, z) || tiles[tileAt(x, z)] === Tile.wild) continue;
      [least.x, least.z] = [Math.min(least.x, x), Math.min(least.z, z)];
      [most.x, most.z] = [Math.max(most.x, x), Math.max(most.z, z)];
    }
  }
  return least.x > most.x ? areaOfCell(most) : areaBetween(least, most);
}
