/** A slow average of each tile's density, which routes and alerts use so as not to react to every passing knot of people. */

import { TICK_SECONDS } from '#shared/clock';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Floor } from './floor';
import { ROUTING } from './tuning';

/** Eases each tile's remembered density towards what is on it now. */
export function smoothDensity(smoothed: Float32Array, occupancy: Uint32Array, { bounds }: Floor, ticks: number): void {
  const rate = (ticks * TICK_SECONDS) / ROUTING.smoothingSeconds;
  const perPerson = 1 / (TILE_METRES * TILE_METRES);
  for (let z = bounds.z; z < bounds.z + bounds.depth; z++) {
    const first = z * WORLD_TILES + bounds.x;
    for (let tile = first; tile < first + bounds.width; tile++) {
      const next = smoothed[tile] + (occupancy[tile] * perPerson - smoothed[tile]) * rate;
      // Left to decay, it would reach denormal numbers, which are slow.
      smoothed[tile] = next < 0.001 ? 0 : next;
    }
  }
}
