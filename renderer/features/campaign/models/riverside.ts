/** What a flood brings out. Each is a tile long, and lies across the way that it faces. */

import type { BufferGeometry } from 'three';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { LIT } from './walls';

/** A striped board on trestles, under a no-entry sign and a lamp. */
export function roadblockModel(): BufferGeometry {
  const site = new Site().at([0, 0, 1.4]);
  for (let stripe = 0; stripe < 4; stripe++) {
    const colour = stripe % 2 === 0 ? COLOUR.red : COLOUR.white;
    site.box(colour, [stripe * 0.5 - 0.75, 0.7, 0], [0.5, 0.55, 0.16], { glow: 0.6 });
  }
  for (const x of [-0.85, 0.85]) site.box(COLOUR.slate, [x, 0, 0], [0.14, 0.7, 0.6]);
  site.rod(COLOUR.slate, [0, 1.2, 0], [0, 2.6, 0], 0.1).ball(COLOUR.sun, [0, 2.6, 0], 0.2, LIT);
  for (const quarters of [0, 2]) {
    const sign = site.at([0, 2, 0], quarters).disc(COLOUR.red, [0, 0, 0.08], 0.55, 10, { glow: 0.6 });
    sign.panel(COLOUR.white, [0, -0.1, 0.1], [0.75, 0.2], { glow: 0.6 });
  }
  return site.build();
}

export function sandbagsModel(): BufferGeometry {
  const site = new Site();
  for (const x of [-0.5, 0.5]) site.box('#cdb27c', [x, 0, -0.6], [0.94, 0.4, 0.9], { shade: 1 + x / 8 });
  return site.box('#e0c893', [0, 0.4, -0.6], [1.5, 0.38, 0.7]).build();
}
