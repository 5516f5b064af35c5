/** What stands about outside a building. */

import type { Triple } from '../../../engine/models/kit';
import { sway } from '../../../engine/models/motion';
import type { Pair, Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { LIT } from './walls';

/** The height of paving, in metres: just enough to be drawn above the ground. */
export const PAVED = 0.04;

const ALONG_Z: Triple = [Math.PI / 2, 0, 0];

export function tree(site: Site, [x, z]: Pair, radius: number, colour: string = COLOUR.leaf): void {
  site.rod(COLOUR.darkWood, [x, 0, z], [x, 1.6 * radius, z], 0.28);
  const leafy = { motion: sway(radius, 0.035) };
  site.blob(colour, [x, 2 * radius, z], [radius, 0.9 * radius, radius], 7, leafy);
  site.blob(
    colour,
    [x + 0.4 * radius, 2.6 * radius, z + 0.3 * radius],
    [0.6 * radius, 0.55 * radius, 0.6 * radius],
    6,
    { ...leafy, shade: 1.08 },
  );
}

export function barrel(site: Site, at: Triple, colour: string = COLOUR.darkWood, top: string = COLOUR.wood): void {
  site.post(colour, at, [0.33, 0.8, 0.37], 6).patch(top, [at[0], at[1] + 0.82, at[2]], [0.42, 0.42]);
}

/** A trough along x, in bloom. */
export function planter(site: Site, [x, y, z]: Triple, length: number, bloom: string): void {
  site.box(COLOUR.leaf, [x, y, z], [length, 0.3, 0.4]);
  for (const share of [-0.32, 0, 0.32]) site.post(bloom, [x + share * length, y + 0.3, z], [0.2, 0.22, 0], 3);
}

export function fence(site: Site, colour: string, [x, z]: Pair, [endX, endZ]: Pair, posts: number): void {
  site.rod(colour, [x, 0.6, z], [endX, 0.6, endZ], 0.13);
  for (let post = 0; post < posts; post++) {
    const share = post / (posts - 1);
    site.post(colour, [x + (endX - x) * share, 0, z + (endZ - z) * share], [0.13, 1, 0], 3);
  }
}

export function flag(site: Site, colour: string, [x, y, z]: Triple, height: number, length = 1.1): void {
  const top = y + height;
  site.rod(COLOUR.cream, [x, y, z], [x, top, z], 0.1);
  site.sheet(
    colour,
    [
      [x, top, z],
      [x, top - 0.65 * length, z],
      [x + length, top - 0.35 * length, z + 0.15],
    ],
    { glow: 0.3 },
  );
}

/** Lies along z, from its centre. */
export function log(site: Site, [x, y, z]: Triple, radius: number, length: number): void {
  site.post(COLOUR.darkWood, [x, y - length / 2, z], [radius, length, radius], 5, { turn: ALONG_Z });
  for (const quarters of [0, 2])
    site.at([x, y, z], quarters).disc(COLOUR.sawn, [0, 0, length / 2 + 0.02], 0.8 * radius, 5);
}

export function logPile(site: Site, radius: number, length: number): void {
  for (const x of [-radius, radius]) log(site, [x, 0.8 * radius, 0], radius, length);
  log(site, [0, 2.3 * radius, 0], radius, 0.9 * length);
}

/** Planks that lie along x. */
export function plankPile(site: Site, length: number): void {
  site.box(COLOUR.wood, [0, 0, 0], [length, 0.3, 1]).box(COLOUR.sawn, [0.1, 0.3, 0], [length, 0.25, 0.9]);
  site.box(COLOUR.sawn, [0, 0.55, 0], [length, 0.12, 0.35], { turn: [0, 0.2, 0], shade: 1.08 });
}

export function stonePile(site: Site): void {
  for (const x of [-0.42, 0.42]) site.box(COLOUR.stone, [x, 0, 0], [0.76, 0.55, 0.9], { shade: 1.05 + x / 8 });
  site.box(COLOUR.stone, [0, 0.55, 0], [0.76, 0.55, 0.85], { shade: 1.17, turn: [0, 0.3, 0] });
}

/** A round table under a parasol. */
export function parasol(site: Site, colour: string): void {
  site.post(COLOUR.wood, [0, 0, 0], [0.2, 0.7, 0.55], 5).rod(COLOUR.cream, [0, 0.7, 0], [0, 1.9, 0], 0.08);
  site.post(colour, [0, 1.8, 0], [0.9, 0.5, 0], 6, { glow: 0.3 });
}

/** An emergency vehicle that drives along +z. */
export function van(site: Site, colour: string, stripe: string, length: number): void {
  site.box(colour, [0, 0.25, 0], [1.3, 0.65, length]).box(colour, [0, 0.9, -0.2], [1.24, 0.6, length - 0.4]);
  site.box('#a9d8ee', [0, 0.95, length / 2 - 0.7], [1.28, 0.42, 0.66], { glow: 0.5 });
  site.box(COLOUR.sky, [0, 1.5, length / 2 - 0.7], [0.7, 0.16, 0.25], LIT);
  for (const quarters of [1, 3]) {
    const side = site.at([0, 0, 0], quarters).panel(stripe, [0, 0.62, 0.66], [length, 0.2], { glow: 0.4 });
    for (const share of [-0.3, 0.3]) side.disc(COLOUR.ink, [share * length, 0.28, 0.68], 0.32, 6);
  }
  for (const x of [-0.4, 0.4]) site.panel(COLOUR.bulb, [x, 0.55, length / 2 + 0.02], [0.26, 0.2], LIT);
}
