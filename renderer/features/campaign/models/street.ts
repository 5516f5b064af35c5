/** Small things that stand between the buildings. */

import type { BufferGeometry } from 'three';
import { TINT } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { gabledRoof } from './roofs';
import { LIT } from './walls';

/** A swallow-tailed banner on a tall pole. */
export function bannerModel(): BufferGeometry {
  const site = new Site().post(COLOUR.stone, [0, 0, 0], [0.6, 0.5, 0.45], 6);
  site.rod(COLOUR.darkWood, [0, 0, 0], [0, 8, 0], 0.22).post(COLOUR.sun, [0, 8, 0], [0.24, 0.6, 0], 4, { glow: 0.6 });
  site.rod(COLOUR.darkWood, [-1.1, 7.6, 0], [1.1, 7.6, 0], 0.16);
  for (const quarters of [0, 2]) {
    const side = site.at([0, 0, 0], quarters);
    side.shape(
      TINT,
      0.15,
      [
        [0, 4.7],
        [0.95, 3.9],
        [0.95, 7.6],
        [-0.95, 7.6],
        [-0.95, 3.9],
      ],
      { glow: 0.5 },
    );
    side.shape(
      COLOUR.cream,
      0.17,
      [
        [0, 5.6],
        [0.5, 6.3],
        [0, 7],
        [-0.5, 6.3],
      ],
      { glow: 0.6 },
    );
  }
  return site.build();
}

export const lampModel = (): BufferGeometry =>
  new Site()
    .post(COLOUR.slate, [0, 0, 0], [0.22, 0.6, 0.08], 4)
    .rod(COLOUR.slate, [0, 0.5, 0], [0, 2.9, 0], 0.13)
    .post(COLOUR.bulb, [0, 2.9, 0], [0.2, 0.6, 0.36], 4, LIT)
    .post(COLOUR.slate, [0, 3.5, 0], [0.42, 0.3, 0], 4)
    .build();

export function wellModel(): BufferGeometry {
  const site = new Site().post(COLOUR.paving, [0, 0, 0], [1.45, 0.12, 1.45], 8);
  site
    .post(COLOUR.stone, [0, 0.12, 0], [1, 0.75, 1], 8)
    .post(COLOUR.water, [0, 0.87, 0], [0.74, 0.03, 0], 8, { glow: 0.3 });
  for (const x of [-0.8, 0.8]) site.box(COLOUR.darkWood, [x, 0.87, 0], [0.16, 1.55, 0.16]);
  gabledRoof(site, [1.7, 2.4, 0.9], { colour: '#e0705c', rise: 0.4 }, COLOUR.wood);
  site.rod(COLOUR.wood, [-0.9, 1.8, 0], [1.2, 1.8, 0], 0.16).rod(COLOUR.slate, [1.2, 1.8, 0], [1.2, 1.45, 0.15], 0.09);
  site.rod(COLOUR.cream, [0, 1.8, 0], [0, 1.4, 0], 0.05).post(COLOUR.wood, [0, 1.1, 0], [0.15, 0.3, 0.21], 5);
  return site.build();
}
