/** The kit that serves a show: bigger stages, screens, towers, and what the audience stands on and under. */

import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Kit, TINT } from '../../../engine/models/kit';
import { bulbs, bunting, pennant } from '../../../engine/models/trimmings';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { barrierModel } from './fences';
import { stageModel } from './stage';

/** The usual stage at a larger scale, between two wings of speakers that fill out its width. */
export function bigStageModel(scale: number, widthMetres: number): BufferGeometry {
  const kit = new Kit();
  const [core, height] = [4 * scale, 6.4 * scale];
  const wing = widthMetres / 2 - core;
  for (const side of [-1, 1]) {
    const x = side * (core + wing / 2);
    kit
      .box(PAINT.slate, [x, 0, 0], [wing, 1.2 * scale, 2 * core - 0.3])
      .box(PAINT.ink, [x, 0, core - 1.6], [wing - 0.3, height, 2]);
    kit.box(TINT, [x, 0.3 * height, core - 0.55], [wing - 0.7, 0.62 * height, 0.06], { glow: 0.75 });
    kit.post(PAINT.sun, [x, 0.62 * height, core - 0.5], [wing / 4, 0.08, wing / 4], 10, {
      turn: [Math.PI / 2, 0, 0],
      glow: 1,
    });
    kit.post(TINT, [x, height, core - 1.6], [wing * 0.7, 1.6, 0], 4, { glow: 0.3 });
    pennant(kit, PAINT.sun, [x, height + 1.4, core - 1.6], 2);
    bulbs(kit, [x - wing / 2, height, core - 0.5], [x + wing / 2, height, core - 0.5], 0.3, 6);
  }
  return mergeGeometries([stageModel().scale(scale, scale, scale), kit.build()]);
}

export function screenModel(): BufferGeometry {
  const kit = new Kit().box(PAINT.ink, [0, 2.6, 0], [5.9, 3.6, 0.5]);
  for (const x of [-2.6, 2.6])
    kit.box(PAINT.steel, [x, 0, 0], [0.3, 2.7, 0.3]).box(PAINT.slate, [x, 0, 0], [0.7, 0.3, 1.8]);
  kit.box('#5a3fb5', [0, 2.8, 0.26], [5.5, 3.2, 0.04], { glow: 1 });
  kit
    .box(PAINT.sun, [0, 2.8, 0.3], [1.5, 1.5, 0.04], { glow: 1, bounce: 0.2 })
    .box('#f2c6a0', [0, 4.4, 0.3], [0.95, 0.95, 0.04], { glow: 1, bounce: 0.2 });
  return kit.build();
}

/** A lattice mast, with whatever it carries added by the caller. */
function mast(height: number): Kit {
  const kit = new Kit().box(PAINT.slate, [0, 0, 0], [1.2, 0.25, 1.2]);
  for (const x of [-0.25, 0.25]) kit.rod(PAINT.steel, [x, 0, 0], [x, height, 0], 0.13);
  for (let bay = 0; bay < height; bay++)
    kit.rod(PAINT.steel, [bay % 2 ? 0.25 : -0.25, bay, 0], [bay % 2 ? -0.25 : 0.25, bay + 1, 0], 0.08);
  return kit;
}

export function towerModel(): BufferGeometry {
  const kit = mast(7);
  for (let box = 0; box < 5; box++)
    kit.box(PAINT.ink, [0, 6.3 - box * 0.52, 0.55 - box * box * 0.015], [1.3, 0.46, 0.7], { turn: [box * 0.1, 0, 0] });
  return kit.box(PAINT.coral, [0, 7, 0], [0.3, 0.3, 0.3], { glow: 1 }).build();
}

export function mastModel(): BufferGeometry {
  const kit = mast(10).box(PAINT.slate, [0, 10, 0], [2.2, 0.2, 0.5]);
  for (const x of [-0.75, 0, 0.75]) kit.box(PAINT.white, [x, 10.2, 0], [0.6, 0.6, 0.6], { glow: 1 });
  return kit.build();
}

/** Two runs of barrier, end to end, pointing out from the stage. */
export const thrustModel = (): BufferGeometry =>
  mergeGeometries(
    [-3, 3].map((z) =>
      barrierModel()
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
