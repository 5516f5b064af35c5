/** The sea comes in over the shoals a row of tiles at a time, and whoever is on those steps back to the nearest with room. */

import { dayAt, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOfReading } from '#shared/clock';
import type { Tide } from '#shared/content/landscape';
import { Terrain } from '#shared/content/terrain';
import { neighboursOf, TILE_COUNT } from '#shared/grid';
import { reviewOrders } from '../crew/teams';
import type { FestivalWorld } from '../world';
import { relay } from './apply-edit';

const STEP_TICKS = 10 * TICKS_PER_MINUTE;

const isTidal = (terrain: number): boolean => terrain === Terrain.shoal || terrain === Terrain.shallows;

/** The tidal tiles, in rows from the open water inland. Any that the sea cannot reach stay dry. */
function rowsFromTheSea(terrain: Uint8Array): number[][] {
  const reached = new Set<number>();
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (isTidal(terrain[tile]) && neighboursOf(tile).some((next) => terrain[next] === Terrain.water)) reached.add(tile);
  }
  const rows = [];
  for (let row = [...reached]; row.length > 0;) {
    rows.push(row);
    row = row.flatMap(neighboursOf).filter((tile) => isTidal(terrain[tile]) && !reached.has(tile) && reached.add(tile));
  }
  return rows;
}

/** Since the nearest high tide; below 0 before it. */
function ticksSinceHigh({ high }: Tide, time: number): number {
  const ticks = time - timeOfReading(dayAt(time), high);
  return ticks - TICKS_PER_DAY * Math.round(ticks / TICKS_PER_DAY);
}

export function moveTide(world: FestivalWorld): void {
  const { scenario, grounds, time } = world;
  const { tide } = scenario.landscape;
  if (!tide || time % STEP_TICKS !== 0) return;
  const [since, floodTicks] = [ticksSinceHigh(tide, time), tide.hours * TICKS_PER_HOUR];
  if ([0, -floodTicks].some((turn) => since >= turn && since < turn + STEP_TICKS))
    world.events.push({ type: 'tideTurned', isRising: since < 0 });

  const rows = rowsFromTheSea(grounds.terrain);
  const covered = Math.round(rows.length * (1 - Math.abs(since) / floodTicks));
  const terrain = grounds.terrain.slice();
  for (const [inland, row] of rows.entries())
    for (const tile of row) terrain[tile] = inland < covered ? Terrain.shallows : Terrain.shoal;
  if (rows.every(([tile]) => terrain[tile] === grounds.terrain[tile])) return;
  relay(world, { ...grounds, terrain });
  reviewOrders(world);
}
