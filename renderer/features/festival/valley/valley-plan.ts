/**
 * Where the road, the river and the hills lie. They are only scenery, and never move: they lie around the starting
 * grounds, or in a campaign beyond the edge of the valley.
 */

import { type Area, areaOfPlots, PLOT_TILES, type Point, STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';

/** In metres from the fence. */
export const VALLEY = { roadMetres: 38, riverMetres: 36, hillsMetres: 100, furthestMetres: 420 };
export const ROAD_HALF_WIDTH = 4;
export const RIVER_HALF_WIDTH = 8;
/** The field across the road in which cars park: how far it is from the road's middle, and its size. */
export const CAR_PARK = { setBackMetres: 9, widthMetres: 48, lengthMetres: 110 };

/** A campaign's valley. Its land is part of the game, unlike the scenery, and its people have mown and paved some. */
export interface RealValley {
  area: Area;
  lawn: ReadonlySet<number>;
  paved: ReadonlySet<number>;
}

/** The road and the river lie around the starting grounds, or around a campaign's valley. */
export const planOf = (valley: RealValley | null): ValleyPlan =>
  new ValleyPlan(valley?.area ?? areaOfPlots(STARTING_GROUNDS));

export class ValleyPlan {
  /** The fence's four sides, in metres. */
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;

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

  /** Where the coaches stop, which is level with the gate that every game starts with. */
  readonly stopZ = (STARTING_CORNER + PLOT_TILES + 1) * TILE_METRES;

  /** The car park lies south of the stop. */
  isInCarPark({ x, z }: Point, marginMetres: number): boolean {
    const [back, along] = [this.roadX(z) - x - CAR_PARK.setBackMetres, z - this.stopZ];
    const isWithin = (metres: number, size: number): boolean => metres > -marginMetres && metres < size + marginMetres;
    return isWithin(back, CAR_PARK.widthMetres) && isWithin(along, CAR_PARK.lengthMetres);
  }

  /** To the edge of the road or the river, whichever is nearer. */
  roomAt({ x, z }: Point): number {
    return Math.min(Math.abs(x - this.roadX(z)) - ROAD_HALF_WIDTH, Math.abs(x - this.riverX(z)) - RIVER_HALF_WIDTH);
  }
}
