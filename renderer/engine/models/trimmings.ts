/** Decorations that hang on a string between two points. */

import { lerp } from '#shared/maths';
import { FESTIVE, PAINT } from '../palette';
import type { Kit, Triple } from './kit';

/** Evenly spaced points on a string that hangs between two others. */
function sagging(from: Triple, to: Triple, sag: number, steps: number): Triple[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const drop = 4 * sag * share * (1 - share);
    return [lerp(from[0], to[0], share), lerp(from[1], to[1], share) - drop, lerp(from[2], to[2], share)];
  });
}

export function bunting(kit: Kit, from: Triple, to: Triple, sag: number, flags: number): void {
  const points = sagging(from, to, sag, flags);
  for (let flag = 0; flag < flags; flag++) {
    const [a, b] = [points[flag], points[flag + 1]];
    const tip: Triple = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2 - 0.5, (a[2] + b[2]) / 2];
    kit.sheet(FESTIVE[flag % FESTIVE.length], [a, b, tip], { glow: 0.35 });
  }
}

export function bulbs(kit: Kit, from: Triple, to: Triple, sag: number, count: number): void {
  for (const point of sagging(from, to, sag, count - 1)) kit.post(PAINT.bulb, point, [0.13, 0.2, 0.05], 3, { glow: 1 });
}

export function pennant(kit: Kit, colour: string, [x, y, z]: Triple, height: number): void {
  const top = y + height;
  kit.rod(PAINT.cream, [x, y, z], [x, top, z], 0.08);
  kit.sheet(
    colour,
    [
      [x, top, z],
      [x, top - 0.65, z],
      [x + 1.1, top - 0.35, z + 0.3],
    ],
    { glow: 0.3 },
  );
}
