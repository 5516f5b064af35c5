/** Walking speed against density, as a table for the kernels and for whoever walks through a crowd without being part of it. */

import { lerp } from '#shared/maths';
import { PACE_CURVE } from './tuning';

export const PACES_PER_DENSITY = 64;

function paceAt(density: number): number {
  const next = PACE_CURVE.findIndex((point) => point.density > density);
  if (next < 0) return 0;
  const [low, high] = [PACE_CURVE[next - 1], PACE_CURVE[next]];
  return lerp(low.pace, high.pace, (density - low.density) / (high.density - low.density));
}

const JAM_DENSITY = PACE_CURVE[PACE_CURVE.length - 1].density;

/** The share of their free speed that someone keeps at each density. Beyond its end they stand still. */
export const PACES = Float32Array.from({ length: Math.ceil(JAM_DENSITY * PACES_PER_DENSITY) }, (_, step) =>
  paceAt((step + 0.5) / PACES_PER_DENSITY),
);
