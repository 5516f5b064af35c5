/**
 * Walls, and the doors, windows and signs that go on them. A `wall` parameter is a `Site` whose origin is at the
 * middle of that wall's foot, with +z pointing out of the building.
 */

import type { Triple } from '../../../engine/models/kit';
import type { Pair, Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { gabledRoof, type Roof, WALL_FINISH } from './roofs';

export type Walls = [front: Site, right: Site, back: Site, left: Site];

export const LIT = { glow: 1.7 };

export function walls(site: Site, colour: string, size: Triple): Walls {
  const [x, z] = [size[0] / 2, size[2] / 2];
  site.box(colour, [0, 0, 0], size, WALL_FINISH);
  return [site.at([0, 0, z]), site.at([x, 0, 0], 1), site.at([0, 0, -z], 2), site.at([-x, 0, 0], 3)];
}

/** Walls under a ridge that runs along x. */
export function hall(site: Site, colour: string, size: Triple, roof: Roof, trim?: string): Walls {
  gabledRoof(site, size, roof, colour, trim);
  return walls(site, colour, size);
}

/** Walls under a ridge that runs along z, so that a gable is at the front. */
export function gableFronted(site: Site, colour: string, size: Triple, roof: Roof, trim?: string): Walls {
  gabledRoof(site.at([0, 0, 0], 1), [size[2], size[1], size[0]], roof, colour, trim);
  return walls(site, colour, size);
}

/** A stripe round all four walls, such as a plinth or a course of logs. */
export function band(sides: Walls, colour: string, [width, , depth]: Triple, [y, height]: Pair): void {
  sides.forEach((wall, side) => wall.panel(colour, [0, y, 0.015], [(side % 2 === 0 ? width : depth) + 0.03, height]));
}

export interface Glazing {
  frame: string;
  size?: Pair;
  hasShutters?: boolean;
}

export function windows(
  wall: Site,
  xs: number[],
  sill: number,
  { frame, size: [width, height] = [0.8, 0.95], hasShutters }: Glazing,
): void {
  for (const x of xs) {
    wall.panel(frame, [x, sill - 0.1, 0.03], [width + (hasShutters ? 0.65 : 0.2), height + 0.2]);
    wall.panel(COLOUR.glass, [x, sill, 0.05], [width, height], LIT);
    wall.panel(frame, [x, sill, 0.07], [0.08, height]);
  }
}

export function porthole(wall: Site, [x, y]: Pair, radius: number, frame: string): void {
  wall.disc(frame, [x, y, 0.03], radius + 0.12, 6).disc(COLOUR.glass, [x, y, 0.05], radius, 6, LIT);
}

/** A rectangle with its top corners cut off. */
export function arch(wall: Site, colour: string, [x, y, z]: Triple, [width, height]: Pair, glow = 0): void {
  const [half, top] = [width / 2, y + height];
  const spring = top - half / 2;
  wall.shape(
    colour,
    z,
    [
      [x - half, y],
      [x + half, y],
      [x + half, spring],
      [x + half / 2, top],
      [x - half / 2, top],
      [x - half, spring],
    ],
    { glow },
  );
}

export function door(
  wall: Site,
  x: number,
  colour: string,
  [width, height]: Pair = [0.95, 1.9],
  frame: string = COLOUR.white,
): void {
  arch(wall, frame, [x, 0, 0.04], [width + 0.26, height + 0.13]);
  arch(wall, colour, [x, 0, 0.06], [width, height], 0.2);
  wall.panel(COLOUR.glass, [x, 0.62 * height, 0.08], [0.55 * width, 0.18 * height], LIT);
}

/** A flat timber on a wall, between two points at different heights. */
export function brace(wall: Site, colour: string, [x, y]: Pair, [topX, topY]: Pair): void {
  wall.shape(colour, 0.09, [
    [x - 0.1, y],
    [x + 0.1, y],
    [topX + 0.1, topY],
    [topX - 0.1, topY],
  ]);
}

/** The green first-aid cross, from its centre. */
export function cross(wall: Site, [x, y]: Pair, size: number): void {
  wall.panel(COLOUR.green, [x, y - size / 2, 0.05], [size / 3, size], LIT);
  wall.panel(COLOUR.green, [x, y - size / 6, 0.05], [size, size / 3], LIT);
}
