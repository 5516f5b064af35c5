/**
 * Where a settlement's art cars are at any moment. They work the way as they worked the board: each shuttles along a
 * stretch of its own, and meets its neighbours nose to nose to pass a crate on.
 */

import { centreOfTile, type Point, TILE_METRES } from '#shared/grid';
import { clamp, lengthOf, lerp } from '#shared/maths';
import { type Cargo, CARGOES, type Kind } from '#shared/supply/level';

const RELAY = {
  /** A run of fewer turns is faster in proportion. */
  metresPerSecond: 45,
  /** Two cars stop this far apart, middle to middle. */
  gapMetres: 3.4,
  leastStretchMetres: 6,
  /** For a car to turn round and take its crate. */
  haltSeconds: 0.9,
} as const;

export interface Car extends Point {
  kind: Kind;
  /** Its place along the way, counting from town. */
  place: number;
  /** Of length 1. */
  heading: Point;
  crate: Cargo | null;
  /** How far it has got through this trip, from 0 to 1. */
  share: number;
}

function pointAlong(way: readonly number[], metres: number): Point {
  const tiles = clamp(metres / TILE_METRES, 0, way.length - 1);
  const [from, to] = [way[Math.floor(tiles)], way[Math.ceil(tiles)]].map(centreOfTile);
  return { x: lerp(from.x, to.x, tiles % 1), z: lerp(from.z, to.z, tiles % 1) };
}

/** A way that is too short for all of the pieces has as many as fit. */
export function carsOn(way: readonly number[], kinds: readonly Kind[], turns: number, seconds: number): Car[] {
  const metres = Math.max(0, way.length - 1) * TILE_METRES;
  const count = Math.min(kinds.length, Math.floor(metres / RELAY.leastStretchMetres));
  const stretch = metres / count;
  const driveSeconds = 1 + ((stretch - RELAY.gapMetres) * turns) / RELAY.metresPerSecond;
  const trips = seconds / (driveSeconds + RELAY.haltSeconds);
  const sinceArriving = (trips % 1) * (driveSeconds + RELAY.haltSeconds);
  const share = clamp((sinceArriving - RELAY.haltSeconds) / driveSeconds, 0, 1);
  const [driven, turned] = [share, Math.min(1, sinceArriving / RELAY.haltSeconds)].map((s) => s * s * (3 - 2 * s));

  return kinds.slice(0, count).map((kind, place) => {
    // Neighbours drive opposite ways, so a crate moves on by one car in each trip.
    const trip = Math.floor(trips) - place + 4 * count;
    const isLoaded = trip % 2 === 0;
    const along =
      place * stretch + RELAY.gapMetres / 2 + (isLoaded ? driven : 1 - driven) * (stretch - RELAY.gapMetres);
    const [back, front] = [-1, 1].map((side) => pointAlong(way, along + side * 0.7 * TILE_METRES));
    const span = lengthOf(front.x - back.x, front.z - back.z);
    const [x, z] = [(front.x - back.x) / span, (front.z - back.z) / span];
    const angle = Math.PI * (turned + (isLoaded ? 1 : 0));
    return {
      kind,
      place,
      x: (front.x + back.x) / 2,
      z: (front.z + back.z) / 2,
      heading: { x: x * Math.cos(angle) - z * Math.sin(angle), z: x * Math.sin(angle) + z * Math.cos(angle) },
      crate: isLoaded ? CARGOES[(trip / 2) % CARGOES.length] : null,
      share,
    };
  });
}
