/** Where trains, ferries and coaches run: a straight line to the stop that is nearest the gates. */

import type { Arrivals } from '#shared/content/landscape';
import { Terrain } from '#shared/content/terrain';
import { areaOfCell, cellOf, centreOf, centreOfTile, grown, type Point, TILE_COUNT } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { inGrounds } from '#shared/grounds/plots';
import { leastBy } from '#shared/maths';
import { holdsAllOver, valueAt, valueUnder } from './chart';
import type { Lie } from './lie';
import { acrossFrom, stripThrough, tracksOf } from './works';

export interface Route {
  stop: Point;
  /** The direction from the stop to where it comes from. */
  way: Point;
  /** How far the line goes that way, and how far it goes on past the stop. */
  beforeMetres: number;
  beyondMetres: number;
}

/** A line that is this long leads out of sight. */
export const OUT_OF_SIGHT_METRES = 240;
/** A railway may be crossed by a road as wide as this. */
const CROSSING_METRES = 16;
const FERRY = { halfBeamMetres: 4, berthTiles: 2, headings: 24, pierTiles: 12 };
/** A coach needs this much straight road to come by. */
const LEAST_ROAD_METRES = 60;

export const alongRoute = ({ stop, way }: Pick<Route, 'stop' | 'way'>, metres: number): Point => ({
  x: stop.x + way.x * metres,
  z: stop.z + way.z * metres,
});

const reversed = ({ x, z }: Point): Point => ({ x: -x, z: -z });

function metresClear(stop: Point, way: Point, holds: (at: Point) => boolean, gapMetres = 0): number {
  let clear = 0;
  for (let metres = 2; metres <= Math.min(OUT_OF_SIGHT_METRES, clear + 2 + gapMetres); metres += 2)
    if (holds(alongRoute({ stop, way }, metres))) clear = metres;
  return clear;
}

const gatesOf = ({ gates, bounds }: Lie): Point[] =>
  gates.length > 0 ? gates.map((gate) => centreOf(footprintOf(gate))) : [centreOf(bounds)];

/** A bridge outside the fence, near where people wait, is taken for a pier. */
function piersOf({ terrain, room, owners }: Lie): Point[] {
  const piers = [];
  for (let tile = terrain.indexOf(Terrain.bridge); tile >= 0; tile = terrain.indexOf(Terrain.bridge, tile + 1)) {
    const { x, z } = cellOf(tile);
    if (room[tile] <= FERRY.pierTiles && !inGrounds(owners, x, z)) piers.push(centreOfTile(tile));
  }
  return piers;
}

/** The tiles that pass a test, from the nearest to a goal. Of those as near, the most central to all the goals is first. */
function nearest(goals: readonly Point[], holds: (tile: number) => boolean): number[] {
  // A long row of gates is sampled, since every tile of a sea is measured against them.
  const sampled = goals.filter((_, index) => index % Math.ceil(goals.length / 6) === 0);
  const [tiles, costs]: [number[], Float32Array] = [[], new Float32Array(TILE_COUNT)];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (!holds(tile)) continue;
    const at = centreOfTile(tile);
    let [least, sum] = [Infinity, 0];
    for (const { x, z } of sampled) {
      const squared = (x - at.x) ** 2 + (z - at.z) ** 2;
      [least, sum] = [Math.min(least, squared), sum + squared];
    }
    costs[tile] = least + (0.2 * sum) / sampled.length;
    tiles.push(tile);
  }
  return tiles.toSorted((a, b) => costs[a] - costs[b]);
}

function overland(lie: Lie, terrain: Uint8Array, kind: number): Route | null {
  const isRail = kind === Terrain.railway;
  // A coach keeps clear of where people wait.
  const isOnLine = (at: Point): boolean => valueUnder(terrain, at) === kind && (isRail || valueUnder(lie.room, at) > 0);
  for (const tile of nearest(gatesOf(lie), (each) => terrain[each] === kind && (isRail || lie.room[each] > 0)).slice(
    0,
    2000,
  )) {
    const strip = stripThrough(terrain, cellOf(tile));
    const lanes = isRail ? tracksOf(strip) : [strip.across.tiles / 2];
    const lane = leastBy(lanes, (tiles) => Math.abs(tiles - strip.across.before - 0.5)) ?? 0;
    const stop = acrossFrom(cellOf(tile), strip, lane);
    const [ahead, behind] = [strip.way, reversed(strip.way)].map((way) =>
      metresClear(stop, way, isOnLine, isRail ? CROSSING_METRES : 0),
    );
    const [beforeMetres, beyondMetres] = [Math.max(ahead, behind), Math.min(ahead, behind)];
    if (isRail || beforeMetres >= LEAST_ROAD_METRES)
      return { stop, way: ahead > behind ? strip.way : reversed(strip.way), beforeMetres, beyondMetres };
  }
  return null;
}

/** From the nearest berth with room for a ferry, along whichever heading has the most open water. */
function bySea(lie: Lie, terrain: Uint8Array): Route | null {
  const isSea = (x: number, z: number): boolean => valueAt(terrain, x, z) === Terrain.water;
  const piers = piersOf(lie);
  const berth = nearest(
    piers.length > 0 ? piers : gatesOf(lie),
    (tile) => terrain[tile] === Terrain.water && lie.room[tile] < OUT_OF_SIGHT_METRES / 4,
  ).find((tile) => holdsAllOver(grown(areaOfCell(cellOf(tile)), FERRY.berthTiles), isSea));
  if (berth === undefined) return null;
  const stop = centreOfTile(berth);
  const routes = Array.from({ length: FERRY.headings }, (_, heading): Route => {
    const angle = (2 * Math.PI * heading) / FERRY.headings;
    const way = { x: Math.sin(angle), z: Math.cos(angle) };
    const isAfloat = ({ x, z }: Point): boolean =>
      [-FERRY.halfBeamMetres, 0, FERRY.halfBeamMetres].every(
        (aside) => valueUnder(terrain, { x: x + way.z * aside, z: z - way.x * aside }) === Terrain.water,
      );
    return { stop, way, beforeMetres: metresClear(stop, way, isAfloat), beyondMetres: 0 };
  });
  // Of headings that are as open, it takes the one that leads furthest from the festival.
  return leastBy(routes, (route) => -route.beforeMetres - 0.1 * valueUnder(lie.room, alongRoute(route, 50))) ?? null;
}

/** Null if the land has no way for them to come. `terrain` includes whatever has been made up. */
export function routeOf(lie: Lie, terrain: Uint8Array, by: Arrivals['by']): Route | null {
  return by === 'ferry' ? bySea(lie, terrain) : overland(lie, terrain, by === 'train' ? Terrain.railway : Terrain.road);
}
