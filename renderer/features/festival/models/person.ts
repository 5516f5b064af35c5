import type { BufferGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { Kit, TINT } from '../../../engine/models/kit';
import { PAINT } from '../../../engine/palette';

/** The crowd's shader colours and moves each part by this number. */
export const Part = { leg: 0, torso: 1, arm: 2, head: 3, hair: 4 } as const;

export const HIP_METRES = 0.58;
export const SHOULDER_METRES = 1.08;

/** A toy figure with a large head, no wider than the disc that the simulation moves. */
export function personModel(): BufferGeometry {
  const kit = new Kit();
  for (const side of [-1, 1]) {
    kit.rod(TINT, [side * 0.09, 0, 0], [side * 0.09, HIP_METRES + 0.05, 0], 0.19, { part: Part.leg });
    kit.rod(TINT, [side * 0.25, SHOULDER_METRES - 0.5, 0], [side * 0.22, SHOULDER_METRES, 0], 0.13, { part: Part.arm });
  }
  kit.box(TINT, [0, HIP_METRES - 0.04, 0], [0.38, 0.6, 0.25], { part: Part.torso });
  kit.box(TINT, [0, 1.15, 0.01], [0.29, 0.29, 0.28], { part: Part.head });
  kit.box(TINT, [0, 1.35, -0.025], [0.32, 0.15, 0.3], { part: Part.hair });
  return mergeVertices(kit.build());
}

export const Gear = { hat: 0, flag: 1, umbrella: 2, glowStick: 3, face: 4 } as const;

/** A face, and all that anyone might carry. The shader hides whatever each person has not got. */
export function gearModel(): BufferGeometry {
  const kit = new Kit().post(TINT, [0, 1.44, 0], [0.3, 0.2, 0], 5, { part: Gear.hat });
  kit.rod(PAINT.cream, [0.27, 0.9, 0.1], [0.27, 3.7, 0.1], 0.05, { part: Gear.flag });
  kit.sheet(
    TINT,
    [
      [0.27, 3.7, 0.1],
      [0.27, 2.95, 0.1],
      [0.9, 3.3, -0.9],
    ],
    { part: Gear.flag },
  );
  kit.post(TINT, [0.1, 1.72, 0], [0.58, 0.26, 0], 6, { part: Gear.umbrella });
  for (const x of [-0.07, 0.07])
    kit.facet(
      PAINT.ink,
      [
        [x - 0.035, 1.33, 0.155],
        [x, 1.25, 0.155],
        [x + 0.035, 1.33, 0.155],
      ],
      { part: Gear.face },
    );
  kit.rod(TINT, [0.27, 1.5, 0.25], [0.33, 2, 0.3], 0.11, { part: Gear.glowStick });
  return mergeVertices(kit.build());
}
