/** The kit that serves a show: screens, towers, and what the audience stands on and under. */

import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BULB, Kit, SIDES, TINT } from '../../../engine/models/kit';
import { bunting, pennant } from '../../../engine/models/trimmings';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { barrierModel } from './fences';
import { lineArray, screenFrame, truss } from './stage';
import { RELAY_SCREEN } from './stage-sizes';

export function screenModel(): BufferGeometry {
  const kit = new Kit();
  screenFrame(kit, RELAY_SCREEN);
  for (const side of SIDES) {
    truss(kit, [side * 2.5, 0, 0], [side * 2.5, 2.7, 0], [0.2, 0, 0], 4);
    kit.box(PAINT.slate, [side * 2.5, 0, 0], [0.7, 0.3, 1.8]);
  }
  return kit.build();
}

/** A lattice mast, with whatever it carries added by the caller. */
function mast(height: number): Kit {
  const kit = new Kit().box(PAINT.slate, [0, 0, 0], [1.2, 0.25, 1.2]);
  truss(kit, [0, 0, 0], [0, height, 0], [0.25, 0, 0], height);
  return kit;
}

export function towerModel(): BufferGeometry {
  const kit = mast(7);
  lineArray(kit, [0, 6.8, 0.55], 5);
  return kit.box(PAINT.coral, [0, 7, 0], [0.3, 0.3, 0.3], { glow: 1 }).build();
}

export function mastModel(): BufferGeometry {
  const kit = mast(10).box(PAINT.slate, [0, 10, 0], [2.2, 0.2, 0.5]);
  for (const x of [-0.75, 0, 0.75]) kit.box(PAINT.white, [x, 10.2, 0], [0.5, 0.5, 0.5], BULB);
  return kit.build();
}

/** Two runs of barrier, end to end, pointing out from the stage. */
export const thrustModel = (): BufferGeometry =>
  mergeGeometries(
    [-3, 3].map((z) =>
      barrierModel(0, [z < 0, z > 0])
        .rotateY(Math.PI / 2)
        .translate(0, 0, z),
    ),
  );

export function trackwayModel(): BufferGeometry {
  const kit = new Kit();
  for (let plank = 0; plank < 16; plank++)
    kit.box(PAINT.wood, [0, 0, plank - 7.5], [3.9, 0.05, 0.92], { shade: plank % 2 ? 1 : 1.12 });
  return kit.build();
}

/** Two triangles of canvas on four poles, with a gap to see the crowd through. */
export function sailModel(): BufferGeometry {
  const kit = new Kit();
  for (const side of [-1, 1]) {
    kit.sheet(
      side < 0 ? TINT : PAINT.cream,
      [
        [side * 4.6, 5.4, side * 4.6],
        [side * 4.6, 3.8, -side * 3.6],
        [-side * 3.6, 3.8, side * 4.6],
      ],
      { glow: 0.3 },
    );
    kit.rod(PAINT.cream, [side * 4.7, 0, side * 4.7], [side * 4.6, 5.6, side * 4.6], 0.16);
    kit.rod(PAINT.cream, [side * 4.6, 0, -side * 4.6], [side * 4.3, 4, -side * 4.3], 0.16);
  }
  return kit.build();
}

/** Low terraces, since those on it are drawn at ground level. A rail of bunting marks its back. */
export function hillModel(): BufferGeometry {
  const kit = new Kit();
  for (let step = 0; step < 5; step++) {
    kit.box('#8fcf7a', [0, 0, 4 - 2 * step], [15.8 - step * 0.1, 0.08 + 0.09 * step, 2], { shade: 1 + 0.04 * step });
    kit.box(PAINT.wood, [0, 0, 4.95 - 2 * step], [15.9, 0.14 + 0.09 * step, 0.2]);
  }
  for (const x of [-7.8, 0, 7.8]) pennant(kit, TINT, [x, 0, -4.9], 3.6);
  for (const x of [-7.8, 0]) bunting(kit, [x, 2.8, -4.9], [x + 7.8, 2.8, -4.9], 0.5, 10);
  return kit.build();
}

export function mistModel(): BufferGeometry {
  const kit = new Kit();
  const at = (step: number): [number, number, number] => [
    Math.cos((step * Math.PI) / 6) * 1.9,
    Math.sin((step * Math.PI) / 6) * 3.4,
    0,
  ];
  for (let step = 0; step < 6; step++) {
    kit.rod(FESTIVE[4], at(step), at(step + 1), 0.3, { glow: 0.7 });
    if (step > 0) kit.ball('#e8fbff', [at(step)[0] * 0.7, at(step)[1] * 0.7, 0], 0.22, { glow: 0.9, bounce: 0.15 });
  }
  return kit.build();
}
