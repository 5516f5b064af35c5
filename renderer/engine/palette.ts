/** The world's colours, and the repeatable randomness that varies them. */

import type { Point } from '#shared/grid';
import { scramble } from '#shared/maths';

export const PAINT = {
  coral: '#f2695c',
  sun: '#ffc94d',
  teal: '#2fb8ac',
  sky: '#58a6e8',
  violet: '#8d6fe0',
  pink: '#f58fc0',
  cream: '#fff6e3',
  white: '#ffffff',
  ink: '#2b2d4d',
  slate: '#474b6e',
  steel: '#c3cad9',
  wood: '#c99a68',
  darkWood: '#8a6244',
  leaf: '#4fb06d',
  bulb: '#ffe9a8',
} as const;

export const FESTIVE = [PAINT.coral, PAINT.sun, PAINT.teal, PAINT.violet, PAINT.sky, PAINT.pink];

/** From 0 up to 1, and always the same for the same numbers. Cosmetics use this, never a stream of the simulation. */
export const noise = (...keys: number[]): number =>
  keys.reduce((bits, key) => scramble(bits + Math.round(key) + 0x9e3779b9), 0) / 2 ** 32;

export const oneOf = <T>(items: readonly T[], roll: number): T => items[Math.floor(roll * items.length)];

/** The colour of a building's striped roof or awning. The HUD marks each stage with the same colour. */
export const colourOfBuilding = (id: number): string => FESTIVE[(id + 4) % FESTIVE.length];

/** A placement's `facing`, from a share of a full turn and a scale. */
export const facingOf = (turns: number, scale: number): Point => ({
  x: Math.sin(turns * 2 * Math.PI) * scale,
  z: Math.cos(turns * 2 * Math.PI) * scale,
});
