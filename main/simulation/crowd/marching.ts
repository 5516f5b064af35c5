/**
 * Fast marching over tiles, which can stop after any amount of work and go on later.
 *
 * It solves |∇T| = cost outwards from a set of sources. Instead of a heap, the front waits in a ring of buckets
 * half a unit of cost wide. Each bucket is a circular linked list, whose head node lies after the tiles' nodes.
 */

import { type Area, TILE_COUNT, WORLD_TILES } from '#shared/grid';
import { Exit, type Floor, Footing } from './floor';
import { ROUTING, WALKING } from './tuning';

/** The time of a tile with no way to any source. */
export const UNREACHED = 1e9;

const BUCKETS = 512;
const BUCKETS_PER_COST = 2;
export const LINK_COUNT = TILE_COUNT + BUCKETS;

/** A source's starting cost is capped, because the ring can hold only costs within 256 of the front. */
const MAX_SOURCE_COST = 200;

const { west, east, north, south } = Exit;
const ROW = WORLD_TILES;
const SOFT_COST = 1 / WALKING.onSoftGround;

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
  /** Per tile, whatever else its owner wants routes to reckon for crossing it. */
  tolls: Float32Array;
  /** The share of their free speed that people keep on grass. */
  grassPace: number;
  /** Routes from this number on lead into a crowd that people want to join, so they mind its density much less. */
  firstGatheringRoute: number;
  /** The share of the usual work that goes into keeping the routes up to date. */
  routeEffort: number;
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

/** Only these rows of tiles are cleared, so they have to cover the floor. */
export function beginMarch(
  march: March,
  { z, depth }: Pick<Area, 'z' | 'depth'>,
  route: number,
  offerSources: OfferSources,
): void {
  march.times.fill(UNREACHED, z * ROW, (z + depth) * ROW);
  march.settled.fill(0, z * ROW, (z + depth) * ROW);
  march.bucket = 0;
  for (let head = TILE_COUNT; head < LINK_COUNT; head++) march.next[head] = march.previous[head] = head;
  offerSources(route, (tile, cost) => offer(march, tile, Math.min(cost, MAX_SOURCE_COST)));
}

/** A route turns sharply towards even a slightly cheaper tile, so chance differences between tiles are evened out first. */
function densityAround(density: Float32Array, tile: number, exits: number): number {
  const here = density[tile];
  const alongX = (exits & west ? density[tile - 1] : here) + (exits & east ? density[tile + 1] : here);
  const alongZ = (exits & north ? density[tile - ROW] : here) + (exits & south ? density[tile + ROW] : here);
  return (here + alongX + alongZ) / 5;
}

/** The time that a tile takes to cross, as a multiple of an empty path's. */
function costOf(underfoot: number, density: number, isGathering: boolean, isByGate: boolean): number {
  if (isGathering) return underfoot + ROUTING.gatheringCost * Math.max(0, density - ROUTING.gatheringFromDensity);
  const jam = ROUTING.jamCost * Math.max(0, density - ROUTING.jamFromDensity);
  const excess = isByGate ? Math.max(0, density - ROUTING.queueFromDensity) : 0;
  return underfoot * (1 + jam + Math.min(ROUTING.mostQueueCost, ROUTING.queueCost * excess * excess));
}

function reach(
  march: March,
  { floor, smoothedDensity, tolls, grassPace }: Going,
  isGathering: boolean,
  tile: number,
): void {
  const { times, settled } = march;
  if (settled[tile]) return;
  const exits = floor.exits[tile];
  const footing = floor.footing[tile];
  const offGrass = footing === Footing.barrier ? ROUTING.barrierCost : footing === Footing.soft ? SOFT_COST : 1;
  const underfoot = footing === Footing.grass ? 1 / grassPace : offGrass;
  const cost = costOf(
    underfoot + tolls[tile],
    isGathering ? smoothedDensity[tile] : densityAround(smoothedDensity, tile, exits),
    isGathering,
    floor.byGates[tile] === 1,
  );
  const wrongWay = floor.wrongWay[tile];
  const { wrongWayCost } = ROUTING;
  const alongX = Math.min(
    exits & west && settled[tile - 1] ? times[tile - 1] + (wrongWay & west ? wrongWayCost : 0) : UNREACHED,
    exits & east && settled[tile + 1] ? times[tile + 1] + (wrongWay & east ? wrongWayCost : 0) : UNREACHED,
  );
  const alongZ = Math.min(
    exits & north && settled[tile - ROW] ? times[tile - ROW] + (wrongWay & north ? wrongWayCost : 0) : UNREACHED,
    exits & south && settled[tile + ROW] ? times[tile + ROW] + (wrongWay & south ? wrongWayCost : 0) : UNREACHED,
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
export function continueMarch(march: March, going: Going, route: number, work: number): number {
  const isGathering = route >= going.firstGatheringRoute;
  for (let left = work; left > 0; left--) {
    const tile = nearest(march);
    if (tile < 0) return left;
    unlink(march, tile);
    march.settled[tile] = 1;
    const exits = going.floor.exits[tile];
    if (exits & west) reach(march, going, isGathering, tile - 1);
    if (exits & east) reach(march, going, isGathering, tile + 1);
    if (exits & north) reach(march, going, isGathering, tile - ROW);
    if (exits & south) reach(march, going, isGathering, tile + ROW);
  }
  return 0;
}
