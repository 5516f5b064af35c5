/** The measurements that a stage's model shares with the show that is put on it. All are in its own space, in metres. */

import type { FacilityKind } from '#shared/content/facilities';
import { SIDES, type Triple } from '../../../engine/models/kit';

export interface Screen {
  /** The middle of its foot. */
  at: Triple;
  width: number;
  height: number;
  /** It shows the singer, and not patterns. */
  isCamera?: boolean;
}

export interface StageSize {
  deck: number;
  /** The height of the rig. */
  rig: number;
  lamps: Triple[];
  screens: Screen[];
  /** How far forward the band stands, and how much larger than life it is. */
  bandZ: number;
  bandScale: number;
  /** The furthest that its lights are thrown. */
  throwMetres: number;
}

/** A point on the great arch of the largest stage, at a share of the way over it and a multiple of its size. */
export function onTheArch(share: number, size: number, z: number): Triple {
  const angle = Math.PI * share;
  return [-Math.cos(angle) * 8.4 * size, 3.5 + Math.sin(angle) * 10.5 * size, z];
}

export const BANDSTAND: StageSize = {
  deck: 1.2,
  rig: 6.4,
  lamps: [-2.4, -0.8, 0.8, 2.4].map((x) => [x, 6, 1.7]),
  screens: [{ at: [0, 2.2, -0.9], width: 5.6, height: 3.4 }],
  bandZ: 1.8,
  bandScale: 1,
  throwMetres: 26,
};

export const BIG_TOP: StageSize = {
  deck: 1.6,
  rig: 9.2,
  lamps: [-4.5, -2.7, -0.9, 0.9, 2.7, 4.5].map((x) => [x, 8.6, 2]),
  screens: [
    { at: [0, 2.6, -0.7], width: 9.4, height: 5.6 },
    ...SIDES.map((side): Screen => ({ at: [side * 7.3, 3.4, 2.75], width: 3, height: 4.2, isCamera: true })),
  ],
  bandZ: 2.4,
  bandScale: 1.35,
  throwMetres: 42,
};

export const SUNBURST: StageSize = {
  deck: 2,
  rig: 14,
  lamps: Array.from({ length: 10 }, (_, lamp) => onTheArch(0.14 + 0.08 * lamp, 0.95, 2.1)),
  screens: [
    { at: [0, 2.6, -0.6], width: 15, height: 10.6 },
    ...SIDES.map((side): Screen => ({ at: [side * 14.4, 4.2, 3.35], width: 7.2, height: 6, isCamera: true })),
  ],
  bandZ: 3.1,
  bandScale: 1.75,
  throwMetres: 66,
};

export const FLOAT: StageSize = {
  deck: 1.7,
  rig: 5.6,
  lamps: [-2.1, -0.7, 0.7, 2.1].map((x) => [x, 5.3, -0.2]),
  screens: [{ at: [0, 2.4, -1.1], width: 4, height: 2.3 }],
  bandZ: 1.7,
  bandScale: 0.95,
  throwMetres: 26,
};

export const STAGE_SIZES: Partial<Record<FacilityKind, StageSize>> = {
  stage: BANDSTAND,
  mediumStage: BIG_TOP,
  largeStage: SUNBURST,
  float: FLOAT,
};

/** That of a video screen which stands by itself. */
export const RELAY_SCREEN: Screen = { at: [0, 2.8, 0.3], width: 5.5, height: 3.2, isCamera: true };
