import { WALKING } from './tuning';

const STEPS_PER_DENSITY = 64;

/** e^x for x ≤ 0 from plain arithmetic, whose bits, unlike those of `Math.exp`, are the same in every engine. */
function exponential(x: number): number {
  const small = x / 1024;
  let result = 1 + small * (1 + (small / 2) * (1 + small / 3));
  for (let squarings = 0; squarings < 10; squarings++) result *= result;
  return result;
}

const TABLE = Float32Array.from({ length: Math.ceil(WALKING.jamDensity * STEPS_PER_DENSITY) }, (_, step) => {
  const density = (step + 0.5) / STEPS_PER_DENSITY;
  return Math.max(0, 1 - exponential(-WALKING.steepness * (1 / density - 1 / WALKING.jamDensity)));
});

/** The share of their free speed that someone keeps at a density. */
export function paceAtDensity(density: number): number {
  const step = (density * STEPS_PER_DENSITY) | 0;
  return step < TABLE.length ? TABLE[step] : 0;
}
