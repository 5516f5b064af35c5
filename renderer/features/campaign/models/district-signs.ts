/** A signboard for each kind of district, with an emblem of its own shape. */

import type { BufferGeometry } from 'three';
import type { DistrictKind } from '#shared/campaign/districts';
import { TINT } from '../../../engine/models/kit';
import { type Pair, Site } from '../../../engine/models/site';
import { COLOUR } from './colours';

const bar = (x: number, y: number, width: number, height: number): Pair[] => [
  [x - width / 2, y],
  [x + width / 2, y],
  [x + width / 2, y + height],
  [x - width / 2, y + height],
];

/** A house, a hammer, a stall and a heart, each as convex polygons about its middle. */
const EMBLEMS: Record<DistrictKind, Pair[][]> = {
  homes: [
    bar(0, -0.6, 0.9, 0.65),
    [
      [-0.72, 0],
      [0.72, 0],
      [0, 0.68],
    ],
  ],
  craft: [bar(0, -0.68, 0.26, 1), bar(0, 0.18, 1.15, 0.46)],
  market: [
    bar(0, -0.62, 1.1, 0.36),
    bar(-0.46, -0.3, 0.14, 0.5),
    bar(0.46, -0.3, 0.14, 0.5),
    [
      [-0.72, 0.15],
      [0.72, 0.15],
      [0.45, 0.62],
      [-0.45, 0.62],
    ],
  ],
  care: [
    [
      [0, -0.66],
      [0, 0.3],
      [-0.25, 0.58],
      [-0.55, 0.55],
      [-0.7, 0.2],
    ],
    [
      [0, -0.66],
      [0.7, 0.2],
      [0.55, 0.55],
      [0.25, 0.58],
      [0, 0.3],
    ],
  ],
};

/** It is a box, so that it can be read from any side. */
export function districtSignModel(kind: DistrictKind): BufferGeometry {
  const site = new Site().rod(COLOUR.darkWood, [0, 0, 0], [0, 3.2, 0], 0.26);
  site.box(TINT, [0, 3.2, 0], [1.8, 1.8, 1.8], { glow: 0.5, shade: 1.05 });
  for (const quarters of [0, 1, 2, 3]) {
    for (const corners of EMBLEMS[kind]) site.at([0, 4.1, 0], quarters).shape(COLOUR.ink, 0.92, corners);
  }
  return site.build();
}
