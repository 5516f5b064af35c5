/** Weidmann's measured curve of walking speed against density, as a table for the kernels. */

import { WALKING } from './tuning';

export const PACES_PER_DENSITY = 64;

/** e^x for x ≤ 0 from plain arithmetic, whose bits, unlike those of `Math.exp`, are the same in every engine. */
function exponential(x: number): number {
  const small = x / 1024;
  let result = 1 + small * (1 + (small / 2) * (1 + small / 3));
  for (let squarings = 0; squarings < 10; squarings++) result *= result;
  return result;
}

/** The share of their free speed that someone keeps at each density. Beyond its end they stand still. */
export const PACES = Float32Array.from({ length: Math.ceil(WALKING.jamDensity * PACES_PER_DENSITY) }, (_, step) => {
  const density = (step + 0.5) / PACES_PER_DENSITY;
  return Math.max(0, 1 - exponential(-WALKING.steepness * (1 / density - 1 / WALKING.jamDensity)));
});
