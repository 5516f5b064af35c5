/**
 * Where the road, the river and the hills lie. They are only scenery, and never move: they lie around the starting
 * grounds, or in a campaign beyond the edge of the valley.
 */

import { type Area, type Point, TILE_METRES } from '#shared/grid';

/** In metres from the fence. */
export const VALLEY = { roadMetres: 38, riverMetres: 36, hillsMetres: 100, furthestMetres: 420 };
export const ROAD_HALF_WIDTH = 4;
export const RIVER_HALF_WIDTH = 8;

/** A campaign's valley. Its land is part of the game, unlike the scenery, and its people have mown and paved some. */
export interface RealValley {
  area: Area;
  lawn: ReadonlySet<number>;
  paved: ReadonlySet<number>;
}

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

  /** To the edge of the road or the river, whichever is nearer. */
  roomAt({ x, z }: Point): number {
    return Math.min(Math.abs(x - this.roadX(z)) - ROAD_HALF_WIDTH, Math.abs(x - this.riverX(z)) - RIVER_HALF_WIDTH);
  }
}
