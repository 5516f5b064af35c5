/**
 * One walker's way from one tile to another, for the few who are not part of the crowd.
 * It minds a crowd as little as the routes to a stage do, or else a search from within one would cover all the grounds.
 */

import { cellOf, inWorld, TILE_COUNT, tileAt } from '#shared/grid';
import { type Floor, Footing } from './floor';
import { beginMarch, continueMarch, createMarch, type Going } from './marching';
import { downhillFrom } from './routes';

const TILES_AT_A_TIME = 200;
const FURTHEST_OPEN_TILES = 30;

const march = createMarch(new Float32Array(TILE_COUNT));

/** The tiles to step on, the first one last. It is empty if there is no way. */
export function pathBetween(going: Going, from: number, to: number): number[] {
  const { floor } = going;
  if (floor.footing[from] === Footing.blocked || floor.footing[to] === Footing.blocked) return [];
  const route = going.firstGatheringRoute;
  beginMarch(march, floor.bounds, route, (_, offer) => offer(to, 0));
  while (!march.settled[from])
    if (continueMarch(march, going, route, TILES_AT_A_TIME) > 0 && !march.settled[from]) return [];

  const path: number[] = [];
  for (let tile = from; tile !== to; path.push(tile)) tile = downhillFrom(march.times, floor, tile);
  return path.toReversed();
}

/** The nearest tile that can be stood on, or failing that the same one. */
export function openTileNear({ footing }: Floor, tile: number): number {
  if (footing[tile] !== Footing.blocked) return tile;
  const { x, z } = cellOf(tile);
  for (let away = 1; away <= FURTHEST_OPEN_TILES; away++) {
    for (let dx = -away; dx <= away; dx++) {
      for (const dz of [Math.abs(dx) - away, away - Math.abs(dx)]) {
        if (inWorld(x + dx, z + dz) && footing[tileAt(x + dx, z + dz)] !== Footing.blocked)
          return tileAt(x + dx, z + dz);
      }
    }
  }
  return tile;
}
