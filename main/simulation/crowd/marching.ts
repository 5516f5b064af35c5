/**
 * Fast marching over tiles, which can stop after any amount of work and go on later.
 *
 * It solves |∇T| = cost outwards from a set of sources. Instead of a heap, the front waits in a ring of buckets
 * half a unit of cost wide. Each bucket is a circular linked list, whose head node lies after the tiles' nodes.
 */

import { TILE_COUNT, WORLD_TILES } from '#shared/grid';
import { Exit, type Floor, Footing } from './floor';
import { ROUTING } from './tuning';

/** The time of a tile with no way to any source. */
export const UNREACHED = 1e9;

const BUCKETS = 512;
const BUCKETS_PER_COST = 2;
export const LINK_COUNT = TILE_COUNT + BUCKETS;

/** A source's starting cost is capped, because the ring can hold only costs within 256 of the front. */
const MAX_SOURCE_COST = 200;

const { west, east, north, south } = Exit;
const { congestedFromDensity, congestionCost, barrierCost } = ROUTING;
const ROW = WORLD_TILES;

/** Calls `offer` with each tile that a route leads to, and the whole-number cost that it starts with. */
export type OfferSources = (route: number, offer: (tile: number, cost: number) => void) => void;

export interface March {
  times: Float32Array;
  settled: Uint8Array;
  next: Int32Array;
  previous: Int32Array;
  bucket: number;
}

/** What crossing a tile costs. */
export interface Going {
  floor: Floor;
  smoothedDensity: Float32Array;
  /** The share of their free speed that people keep on grass. */
  grassPace: number;
}

export const createMarch = (times: Float32Array): March => ({
  times,
  settled: new Uint8Array(TILE_COUNT),
  next: new Int32Array(LINK_COUNT),
  previous: new Int32Array(LINK_COUNT),
  bucket: 0,
});

function unlink({ next, previous }: March, tile: number): void {
  next[previous[tile]] = next[tile];
  previous[next[tile]] = previous[tile];
}

function offer(march: March, tile: number, time: number): void {
  const { times, next, previous } = march;
  if (time >= times[tile]) return;
  if (times[tile] < UNREACHED) unlink(march, tile);
  times[tile] = time;
  const bucket = Math.min(Math.max(march.bucket, (time * BUCKETS_PER_COST) | 0), march.bucket + BUCKETS - 1);
  const head = TILE_COUNT + (bucket % BUCKETS);
  previous[tile] = previous[head];
  next[tile] = head;
  next[previous[head]] = tile;
  previous[head] = tile;
}

export function beginMarch(march: March, route: number, offerSources: OfferSources): void {
  march.times.fill(UNREACHED);
  march.settled.fill(0);
  march.bucket = 0;
  for (let head = TILE_COUNT; head < LINK_COUNT; head++) march.next[head] = march.previous[head] = head;
  offerSources(route, (tile, cost) => offer(march, tile, Math.min(cost, MAX_SOURCE_COST)));
}

function reach(march: March, { floor, smoothedDensity, grassPace }: Going, tile: number): void {
  const { times, settled } = march;
  if (settled[tile]) return;
  const exits = floor.exits[tile];
  const footing = floor.footing[tile];
  const underfoot = footing === Footing.grass ? 1 / grassPace : footing === Footing.barrier ? barrierCost : 1;
  const cost = underfoot + congestionCost * Math.max(0, smoothedDensity[tile] - congestedFromDensity);
  const alongX = Math.min(
    exits & west && settled[tile - 1] ? times[tile - 1] : UNREACHED,
    exits & east && settled[tile + 1] ? times[tile + 1] : UNREACHED,
  );
  const alongZ = Math.min(
    exits & north && settled[tile - ROW] ? times[tile - ROW] : UNREACHED,
    exits & south && settled[tile + ROW] ? times[tile + ROW] : UNREACHED,
  );
  const gap = Math.abs(alongX - alongZ);
  const time =
    gap >= cost ? Math.min(alongX, alongZ) + cost : (alongX + alongZ + Math.sqrt(2 * cost * cost - gap * gap)) / 2;
  offer(march, tile, time);
}

/** The next tile to settle, or −1 when every bucket is empty. */
function nearest(march: March): number {
  for (let tried = 0; tried < BUCKETS; tried++, march.bucket++) {
    const first = march.next[TILE_COUNT + (march.bucket % BUCKETS)];
    if (first < TILE_COUNT) return first;
  }
  return -1;
}

/** Settles up to `work` tiles. Returns the work left over, which is above 0 only once the march is complete. */
export function continueMarch(march: March, going: Going, work: number): number {
  for (let left = work; left > 0; left--) {
    const tile = nearest(march);
    if (tile < 0) return left;
    unlink(march, tile);
    march.settled[tile] = 1;
    const exits = going.floor.exits[tile];
    if (exits & west) reach(march, going, tile - 1);
    if (exits & east) reach(march, going, tile + 1);
    if (exits & north) reach(march, going, tile - ROW);
    if (exits & south) reach(march, going, tile + ROW);
  }
  return 0;
}
