/**
 * Where the road, the river and the hills lie. They are only scenery, and never move: they lie around the starting
 * grounds or a scenario's, or in a campaign beyond the edge of the valley.
 */

import { Terrain } from '#shared/content/terrain';
import { type Area, centreOf, PLOT_TILES, type Point, STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import { isOpenLand, valueUnder } from '../land/chart';
import type { Lie } from '../land/lie';

/** In metres from the fence. */
export const VALLEY = { roadMetres: 38, riverMetres: 36, hillsMetres: 100, furthestMetres: 420 };
export const ROAD_HALF_WIDTH = 4;
export const RIVER_HALF_WIDTH = 8;
/** The field across the road in which cars park: how far it is from the road's middle, and its size. */
export const CAR_PARK = { setBackMetres: 9, widthMetres: 48, lengthMetres: 110 };

/** What a campaign's roads and river have done to the land. Each is by tile. */
export interface Earthworks {
  /** They are paved as streets are. */
  roads: readonly number[];
  /** The kind of terrain to paint, in place of what is there. */
  cover: ReadonlyMap<number, number>;
  /** How bare the grass is, from 0 to 255. */
  worn: ReadonlyMap<number, number>;
  /** Where no tree, rock or tent may stand. */
  cleared: ReadonlySet<number>;
  isFlooded: boolean;
}

export const NO_EARTHWORKS: Earthworks = {
  roads: [],
  cover: new Map(),
  worn: new Map(),
  cleared: new Set(),
  isFlooded: false,
};

/** A campaign's valley. Its land is part of the game, unlike the scenery, and its people have mown and paved some. */
export interface RealValley {
  area: Area;
  lawn: ReadonlySet<number>;
  paved: ReadonlySet<number>;
  earthworks: Earthworks;
}

/** Where the coaches stop, unless a scenario's gates say otherwise: level with the gate that every game starts with. */
const FIRST_GATE_Z = (STARTING_CORNER + PLOT_TILES + 1) * TILE_METRES;

/** Away from the home valley, the road and the river are there only if they suit the scenery and cross nothing real. */
export function planOf({ home, look, terrain, room, gates, isHomeValley, isGiven }: Lie): ValleyPlan {
  const plan = new ValleyPlan(home);
  const isClear = (xAt: (z: number) => number, halfWidth: number): boolean => {
    for (let z = plan.north - VALLEY.furthestMetres; z < plan.south + VALLEY.furthestMetres; z += TILE_METRES) {
      const kinds = [-halfWidth, 0, halfWidth].map((aside) => valueUnder(terrain, { x: xAt(z) + aside, z }));
      if (!kinds.every((kind) => isOpenLand(kind) || kind === Terrain.trees || kind === Terrain.rock)) return false;
    }
    return true;
  };
  const hasOwnRoad = terrain.some((kind, tile) => kind === Terrain.road && room[tile] > 0);
  plan.hasRoad = isHomeValley || (look.keeps.includes('road') && !hasOwnRoad && isClear(plan.roadX, ROAD_HALF_WIDTH));
  plan.hasRiver = isHomeValley || (look.keeps.includes('river') && isClear(plan.riverX, RIVER_HALF_WIDTH));
  if (!isGiven) return plan;
  const westGates = gates.filter(({ facing }) => facing === 'west').map((gate) => centreOf(footprintOf(gate)).z);
  plan.stopZ = leastBy(westGates, (z) => Math.abs(z - centreOf(home).z)) ?? centreOf(home).z;
  return plan;
}

export class ValleyPlan {
  /** The fence's four sides, in metres. */
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
  hasRoad = true;
  hasRiver = true;
  stopZ = FIRST_GATE_Z;

  constructor({ x, z, width, depth }: Area) {
    [this.west, this.east, this.north, this.south] = [x, x + width, z, z + depth].map((tiles) => tiles * TILE_METRES);
  }

  /** The road runs straight past the west fence, and bends away beyond it. */
  readonly roadX = (z: number): number => {
    const beyond = Math.max(0, this.north - z, z - this.south);
    return this.west - VALLEY.roadMetres - 16 * (1 - Math.cos(beyond / 42));
  };

  readonly riverX = (z: number): number =>
    this.east + VALLEY.riverMetres + 10 * Math.sin(z / 27) + 5 * Math.sin(z / 61 + 2);

  metresFromFence({ x, z }: Point): number {
    return Math.hypot(Math.max(0, this.west - x, x - this.east), Math.max(0, this.north - z, z - this.south));
  }

  /** The car park lies south of the stop. */
  isInCarPark({ x, z }: Point, marginMetres: number): boolean {
    const [back, along] = [this.roadX(z) - x - CAR_PARK.setBackMetres, z - this.stopZ];
    const isWithin = (metres: number, size: number): boolean => metres > -marginMetres && metres < size + marginMetres;
    return this.hasRoad && isWithin(back, CAR_PARK.widthMetres) && isWithin(along, CAR_PARK.lengthMetres);
  }

  /** To the edge of the road or the river, whichever is nearer. */
  roomAt({ x, z }: Point): number {
    return Math.min(
      this.hasRoad ? Math.abs(x - this.roadX(z)) - ROAD_HALF_WIDTH : Infinity,
      this.hasRiver ? Math.abs(x - this.riverX(z)) - RIVER_HALF_WIDTH : Infinity,
    );
  }
}
