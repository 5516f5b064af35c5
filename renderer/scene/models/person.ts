import type { BufferGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { Kit, TINT } from './kit';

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
