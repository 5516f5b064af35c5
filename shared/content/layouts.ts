/** The grounds that games begin on. Tiles are counted from the starting grounds' lowest corner. */

import type { Area, Facing } from '../grid';
import type { FacilityKind } from './facilities';

export interface LayoutPlan {
  /** Oldest first. With a `count`, that many stand shoulder to shoulder. */
  facilities: { kind: FacilityKind; x: number; z: number; facing: Facing; count?: number }[];
  paths: Area[];
}

export const GATE_AND_STAGE: LayoutPlan['facilities'] = [
  { kind: 'gate', x: 0, z: 26, facing: 'west' },
  { kind: 'stage', x: 30, z: 25, facing: 'west' },
];

export const STARTING_PLAN: LayoutPlan = {
  facilities: [
    ...GATE_AND_STAGE,
    { kind: 'bathroom', x: 20, z: 20, facing: 'west' },
    { kind: 'food', x: 20, z: 30, facing: 'south' },
    { kind: 'medtent', x: 15, z: 25, facing: 'south' },
  ],
  paths: [],
};

/** The festival behind the title screen. */
export const SHOWCASE_PLAN: LayoutPlan = {
  facilities: [
    ...GATE_AND_STAGE,
    { kind: 'food', x: 17, z: 15, facing: 'south', count: 6 },
    { kind: 'bathroom', x: 31, z: 33, facing: 'west', count: 5 },
    { kind: 'medtent', x: 12, z: 15, facing: 'south' },
    { kind: 'barrier', x: 28, z: 22, facing: 'west', count: 3 },
  ],
  paths: [
    { x: 1, z: 26, width: 21, depth: 2 },
    { x: 15, z: 17, width: 2, depth: 22 },
    { x: 11, z: 17, width: 20, depth: 2 },
    { x: 15, z: 37, width: 16, depth: 2 },
  ],
};

const MAIN_STAGE_FROM = 2000;

/** A sandbox's start, on grounds so many tiles wide. A large crowd gets the main stage, well back, and a row of gates. */
export const sandboxPlan = (crowd: number, width: number): LayoutPlan =>
  crowd < MAIN_STAGE_FROM
    ? STARTING_PLAN
    : {
        facilities: [
          { kind: 'gate', x: 0, z: 16, facing: 'west', count: 10 },
          { kind: 'largeStage', x: Math.round(0.7 * width), z: 21, facing: 'west' },
        ],
        paths: [],
      };
