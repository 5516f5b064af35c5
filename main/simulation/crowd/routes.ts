/**
 * A *route* is a field that holds, for every tile, the cost of walking from there to the nearest of its *sources*.
 * People follow it downhill, so any number of them can share one. The fields are solved again in turn, a little each
 * tick, which is how they come to avoid congestion.
 */

import { TILE_COUNT, WORLD_TILES } from '#shared/grid';
import type { Arena } from './arena';
import { Exit, type Floor } from './floor';
import {
  beginMarch,
  continueMarch,
  createMarch,
  type Going,
  type March,
  type OfferSources,
  UNREACHED,
} from './marching';
import { ROUTING } from './tuning';

const WHOLE_WORLD = { z: 0, depth: WORLD_TILES };

export interface Routes {
  /** Per route and tile, the cost of getting to the nearest source. */
  fields: Float32Array[];
  /** The route that is being solved, or is next. */
  current: number;
  marching: boolean;
  /** How many fields have not been solved since the last edit. */
  stale: number;
  march: March;
  /** Room for the fields that are not in use. */
  spare: Float32Array[];
}

export function createRoutes(arena: Arena, mostRoutes: number): Routes {
  const field = (): Float32Array => arena.take(Float32Array, TILE_COUNT);
  const spare = Array.from({ length: mostRoutes }, field);
  return { fields: [], current: 0, marching: false, stale: 0, march: createMarch(field().fill(UNREACHED)), spare };
}

/** Call after an edit, with the new number of routes. Every field is then solved again, faster than usual. */
export function invalidateRoutes(routes: Routes, count: number): void {
  const { fields, spare } = routes;
  const room = fields.length + spare.length;
  if (count > room) throw new RangeError(`There is room for ${room} routes, not ${count}.`);
  spare.push(...fields.splice(count));
  fields.push(...spare.splice(0, count - fields.length).map((field) => field.fill(UNREACHED)));
  routes.current %= count;
  routes.marching = false;
  routes.stale = count;
}

function work(routes: Routes, going: Going, offerSources: OfferSources, tiles: number): void {
  const { march, fields } = routes;
  for (let left = tiles, solved = 0; left > 0 && solved < fields.length; solved++) {
    if (!routes.marching)
      beginMarch(march, routes.stale > 0 ? WHOLE_WORLD : going.floor.bounds, routes.current, offerSources);
    left = continueMarch(march, going, routes.current, left);
    routes.marching = left === 0;
    if (routes.marching) return;
    const finished = march.times;
    march.times = fields[routes.current];
    fields[routes.current] = finished;
    routes.current = (routes.current + 1) % fields.length;
    routes.stale = Math.max(0, routes.stale - 1);
  }
}

/** Does a fixed amount of work, never a fixed time's worth, so that every machine gets the same fields. */
export function advanceRoutes(routes: Routes, going: Going, offerSources: OfferSources, people: number): void {
  const { walkableTiles } = going.floor;
  const steady = Math.min(
    walkableTiles * ROUTING.workPerTick,
    ROUTING.mostTilesPerTick,
    ROUTING.leastTilesPerTick + people * ROUTING.tilesPerPerson,
  );
  const hurried = walkableTiles * Math.max(ROUTING.hurriedWorkPerTick, routes.fields.length / ROUTING.hurriedTicks);
  work(routes, going, offerSources, Math.ceil(routes.stale > 0 ? hurried : steady * going.routeEffort));
}

export function solveAllRoutes(routes: Routes, going: Going, offerSources: OfferSources): void {
  routes.marching = false;
  work(routes, going, offerSources, Infinity);
}

/** The lowest of a tile and those that can be stepped to from it. */
export function downhillFrom(field: Float32Array, { exits }: Floor, tile: number): number {
  let best = tile;
  if (exits[tile] & Exit.west && field[tile - 1] < field[best]) best = tile - 1;
  if (exits[tile] & Exit.east && field[tile + 1] < field[best]) best = tile + 1;
  if (exits[tile] & Exit.north && field[tile - WORLD_TILES] < field[best]) best = tile - WORLD_TILES;
  if (exits[tile] & Exit.south && field[tile + WORLD_TILES] < field[best]) best = tile + WORLD_TILES;
  return best;
}

/** The source that a field leads to from here, if that is within so many steps; otherwise −1. */
export function sourceAhead(field: Float32Array, floor: Floor, from: number, maxSteps: number): number {
  let tile = from;
  for (let step = 0; step <= maxSteps; step++) {
    const best = downhillFrom(field, floor, tile);
    if (best === tile) return field[tile] < UNREACHED ? tile : -1;
    tile = best;
  }
  return -1;
}
