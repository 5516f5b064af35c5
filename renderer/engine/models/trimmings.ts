/** Bunting, bulbs, flags and canvas, for any model to be trimmed with. */

import { lerp } from '#shared/maths';
import { FESTIVE, PAINT } from '../palette';
import { BULB, type Finish, type Kit, type Triple } from './kit';
import { flutter } from './motion';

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
  for (const point of sagging(from, to, sag, count - 1)) kit.post(PAINT.bulb, point, [0.11, 0.2, 0], 3, BULB);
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
    { glow: 0.3, motion: flutter(x, z) },
  );
}

/** Canvas between two edges, in stripes of the colours by turns. */
export function stripes(
  kit: Kit,
  colours: string[],
  [near, far]: [Triple[], Triple[]],
  finish: Finish = { glow: 0.25 },
): void {
  for (let stripe = 0; stripe < near.length - 1; stripe++) {
    kit.sheet(colours[stripe % colours.length], [near[stripe], near[stripe + 1], far[stripe + 1], far[stripe]], finish);
  }
}

/** The corners of so many equal steps along a straight edge. */
export const stepsAlong = (from: Triple, to: Triple, steps: number): Triple[] => sagging(from, to, 0, steps);

/** A scalloped hem that hangs from an edge. */
export function valance(kit: Kit, colours: string[], edge: Triple[], drop = 0.36): void {
  edge.slice(1).forEach((to, scallop) => {
    const from = edge[scallop];
    const below = (share: number, depth: number): Triple => [
      lerp(from[0], to[0], share),
      lerp(from[1], to[1], share) - depth * drop,
      lerp(from[2], to[2], share),
    ];
    const corners = [from, below(0, 0.55), below(0.3, 1), below(0.7, 1), below(1, 0.55), to];
    kit.sheet(colours[scallop % colours.length], corners, { glow: 0.3 });
  });
}

/** A round tent's roof, which sags between its peak and its hem. `at` is the middle of the hem. */
export function bigTop(
  kit: Kit,
  colours: string[],
  [x, y, z]: Triple,
  [across, height, deep]: Triple,
  gores = 12,
): void {
  const ring = (reach: number, rise: number): Triple[] =>
    Array.from({ length: gores + 1 }, (_, gore) => {
      const angle = (2 * Math.PI * gore) / gores;
      return [x + Math.sin(angle) * across * reach, y + height * rise, z + Math.cos(angle) * deep * reach];
    });
  stripes(kit, colours, [ring(1, 0), ring(0.42, 0.38)]);
  stripes(kit, colours, [ring(0.42, 0.38), ring(0, 1)]);
  valance(kit, colours, ring(1, 0));
}
