import { TICK_SECONDS } from '#shared/clock';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import { type Floor, NODES_ACROSS } from './floor';
import type { People } from './people';
import { ROUTING } from './tuning';

const ROW = NODES_ACROSS;

export const createDensityNodes = (): Float32Array => new Float32Array(ROW * ROW);

/** Spreads each person bilinearly over the four nodes around them, which gives people per m². */
export function spreadDensity(nodes: Float32Array, { count, columns }: People, { bounds, nodeScale }: Floor): void {
  const { x, z } = columns;
  const left = bounds.x * TILE_METRES;
  const across = bounds.width * TILE_METRES + 1;
  for (let row = bounds.z * TILE_METRES; row <= (bounds.z + bounds.depth) * TILE_METRES; row++) {
    nodes.fill(0, row * ROW + left, row * ROW + left + across);
  }
  for (let person = 0; person < count; person++) {
    const column = x[person] | 0;
    const row = z[person] | 0;
    const u = x[person] - column;
    const v = z[person] - row;
    const node = row * ROW + column;
    nodes[node] += (1 - u) * (1 - v) * nodeScale[node];
    nodes[node + 1] += u * (1 - v) * nodeScale[node + 1];
    nodes[node + ROW] += (1 - u) * v * nodeScale[node + ROW];
    nodes[node + ROW + 1] += u * v * nodeScale[node + ROW + 1];
  }
}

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
