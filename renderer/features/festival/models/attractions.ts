/** The kit that gives people something to do, or somewhere to be, away from the stages. */

import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Kit, TINT, type Triple } from '../../../engine/models/kit';
import { orbit, spin } from '../../../engine/models/motion';
import { crown, tentModel } from '../../../engine/models/scenery';
import { bigTop, bulbs, bunting, pennant } from '../../../engine/models/trimmings';
import { FESTIVE, noise, PAINT } from '../../../engine/palette';
import { stallModel } from './stalls';
import { busModel } from './valley';

const festive = (index: number): string => FESTIVE[index % FESTIVE.length];

export function signpostModel(): BufferGeometry {
  const kit = new Kit().rod(PAINT.darkWood, [0, 0, 0], [0, 4, 0], 0.18);
  for (let arm = 0; arm < 4; arm++) {
    const angle = arm * 1.9;
    kit.box(festive(arm), [Math.cos(angle) * 0.6, 3.5 - arm * 0.5, -Math.sin(angle) * 0.6], [1.5, 0.36, 0.08], {
      turn: [0, angle, 0],
      glow: 0.8,
    });
  }
  return kit.build();
}

/** A small coach at a painted bay. */
export function shuttleModel(): BufferGeometry {
  const kit = new Kit()
    .box('#8a8fa8', [0, 0, 0], [7.9, 0.04, 3.9])
    .box(PAINT.sun, [0, 0.04, 0.6], [7.6, 0.02, 0.2], { glow: 0.6 });
  kit
    .rod(PAINT.steel, [3.6, 0, 1.6], [3.6, 3, 1.6], 0.12)
    .box(PAINT.sky, [3.6, 2.6, 1.6], [0.8, 0.8, 0.1], { glow: 1 });
  return mergeGeometries([
    kit.build(),
    busModel()
      .scale(0.75, 0.75, 0.75)
      .rotateY(Math.PI / 2)
      .translate(0, 0, -0.9),
  ]);
}

/** Rows of tents round a fire. */
export function campsiteModel(): BufferGeometry {
  const kit = new Kit()
    .post('#8a8fa8', [0, 0, 0], [0.9, 0.2, 0.8], 7)
    .post('#ff9a2e', [0, 0.2, 0], [0.5, 1, 0], 5, { glow: 4, bounce: 0.1 });
  for (const x of [-9.6, 9.6]) pennant(kit, TINT, [x, 0, 7.6], 4);
  bunting(kit, [-9.6, 3.4, 7.6], [9.6, 3.4, 7.6], 0.8, 22);
  const tents = Array.from({ length: 20 }, (_, pitch) => ({
    pitch,
    x: (pitch % 5) * 3.8 - 7.6,
    z: Math.floor(pitch / 5) * 3.8 - 5.9,
  }))
    .filter(({ x, z }) => Math.hypot(x, z) > 3)
    .map(({ pitch, x, z }) =>
      tentModel(festive(pitch * 5 + Math.floor(pitch / 5)))
        .rotateY(noise(pitch) - 0.5)
        .translate(x, 0, z),
    );
  return mergeGeometries([kit.build(), ...tents]);
}

/** A lit floor under a mirror ball. */
export function discoModel(): BufferGeometry {
  const kit = new Kit().ball(PAINT.white, [0, 4.2, 0], 0.6, { glow: 1 });
  for (let tile = 0; tile < 49; tile++)
    kit.box(
      festive(tile + Math.floor(tile / 7)),
      [(tile % 7) * 2 - 6, 0, Math.floor(tile / 7) * 2 - 6],
      [1.9, 0.05, 1.9],
      { glow: 0.8, shade: 0.85 },
    );
  for (const [x, z] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]) {
    kit.rod(PAINT.steel, [x * 6.8, 0, z * 6.8], [x * 6.8, 4.6, z * 6.8], 0.2);
    bulbs(kit, [x * 6.8, 4.5, z * 6.8], [0, 5.4, 0], 0.5, 10);
  }
  return kit.build();
}

/** A great bird of paper and willow, lit from within. */
export function sculptureModel(): BufferGeometry {
  const kit = new Kit().post(PAINT.cream, [0, 0, 0], [1.9, 0.6, 1.6], 8);
  for (const x of [-0.35, 0.35]) kit.rod(PAINT.darkWood, [x, 0.6, 0], [x, 3.4, 0], 0.18);
  kit.ball(TINT, [0, 3.1, 0], 1.2, { glow: 0.9 }).rod(TINT, [0, 4.6, 0.7], [0, 7, 1.2], 0.55, { glow: 0.9 });
  kit.ball(PAINT.cream, [0, 6.8, 1.3], 0.5, { glow: 1 }).rod(PAINT.sun, [0, 7.3, 1.6], [0, 7, 2.9], 0.2, { glow: 1 });
  for (const side of [-1, 1]) {
    for (let feather = 0; feather < 4; feather++) {
      const tip = (step: number): Triple => [side * (1.6 + step * 0.5), 7.6 - step * 0.95, -0.6];
      kit.sheet(festive(feather), [[side * 0.6, 4.2, 0], tip(feather), tip(feather + 1)], { glow: 0.9 });
    }
  }
  return kit.build();
}

/** A helter-skelter and swings, on sand. */
export function playgroundModel(): BufferGeometry {
  const kit = new Kit().post('#f0dfae', [0, 0, 0], [5.1, 0.04, 5.1], 10);
  for (let band = 0; band < 6; band++)
    kit.post(
      band % 2 ? PAINT.cream : PAINT.coral,
      [-2, band * 0.8, -1.8],
      [1.5 - band * 0.12, 0.8, 1.38 - band * 0.12],
      8,
      { glow: 0.3 },
    );
  kit.post(PAINT.sun, [-2, 4.8, -1.8], [1.2, 1.2, 0], 8, { glow: 0.6 });
  for (const x of [0.8, 4]) for (const z of [0.6, 2.4]) kit.rod(PAINT.teal, [x, 0, z], [x, 2.6, 1.5], 0.14);
  kit.rod(PAINT.teal, [0.8, 2.6, 1.5], [4, 2.6, 1.5], 0.16);
  for (const x of [1.8, 3])
    kit
      .rod(PAINT.cream, [x, 2.6, 1.5], [x, 0.7, 1.7], 0.05)
      .box(PAINT.violet, [x, 0.6, 1.7], [0.7, 0.1, 0.35], { bounce: 0.15 });
  return kit.build();
}

export function hammocksModel(): BufferGeometry {
  const kit = new Kit();
  for (const [row, z] of [-2.8, 2.8].entries()) {
    for (const x of [-4.2, 0, 4.2])
      crown(kit.rod(PAINT.darkWood, [x, 0, z], [x, 3.4, z], 0.3), '#6fb86a', [x, 4, z], [1.4, 1.1], 4);
    for (const [bay, x] of [-2.1, 2.1].entries()) {
      for (const side of [-1, 1])
        kit.sheet(
          festive(2 * row + bay),
          [
            [x + side * 2, 1.6, z],
            [x, 0.6, z - 0.55],
            [x, 0.6, z + 0.55],
          ],
          { glow: 0.4 },
        );
    }
    bulbs(kit, [-4.2, 2.7, z], [4.2, 2.7, -z], 0.4, 10);
  }
  return kit.build();
}

/** A long counter under two peaked roofs, with barrels behind. */
export function barModel(): BufferGeometry {
  const kit = new Kit()
    .box(PAINT.darkWood, [0, 0, 1.3], [7.6, 1.05, 0.7])
    .box(PAINT.wood, [0, 1.05, 1.3], [7.8, 0.1, 0.95]);
  kit.box(PAINT.bulb, [0, 0, -1.6], [7.6, 2.6, 0.2], { glow: 0.9, shade: 0.85 });
  for (const x of [-2, 2]) {
    bigTop(kit, [TINT, PAINT.cream], [x, 2.7, 0], [2.35, 1.9, 2.2]);
    pennant(kit, PAINT.sun, [x, 4.4, 0], 1.3);
  }
  for (const x of [-3.8, 0, 3.8])
    kit.rod(PAINT.cream, [x, 0, 1.8], [x, 2.6, 1.8], 0.14).post(PAINT.wood, [x * 0.7, 0, -0.9], [0.5, 1.2, 0.5], 8);
  bulbs(kit, [-3.8, 2.5, 1.9], [3.8, 2.5, 1.9], 0.2, 12);
  return kit.build();
}

export function wheelModel(): BufferGeometry {
  const kit = new Kit()
    .box(PAINT.wood, [0, 0, 0], [11.6, 0.3, 5.6])
    .box(TINT, [0, 0.3, 2.2], [3, 1.1, 0.8], { glow: 0.5 });
  const [hub, radius, cars, speed] = [7.6, 5.4, 12, 0.18];
  const motion = spin(0, hub, speed);
  const rim = (car: number, z: number): Triple => [
    Math.sin((car * 2 * Math.PI) / cars) * radius,
    hub + Math.cos((car * 2 * Math.PI) / cars) * radius,
    z,
  ];
  for (const z of [-0.7, 0.7]) {
    for (const x of [-3.4, 3.4]) kit.rod(PAINT.cream, [x, 0.3, z * 3], [0, hub, z], 0.35);
    for (let car = 0; car < cars; car++)
      kit
        .rod(PAINT.white, [0, hub, z], rim(car, z), 0.1, { glow: 1.2, motion })
        .rod(PAINT.bulb, rim(car, z), rim(car + 1, z), 0.16, { glow: 2.5, motion });
  }
  for (let car = 0; car < cars; car++) {
    const [x, y] = rim(car, 0);
    const finish = { glow: 0.8, motion: orbit(x, y - hub, speed) };
    kit
      .box(festive(car), [x, y - 1.3, 0], [1.1, 0.7, 1.1], finish)
      .post(PAINT.cream, [x, y - 0.35, 0], [0.85, 0.35, 0], 4, finish);
  }
  return kit.ball(PAINT.sun, [0, hub - 0.7, 0], 0.8, { glow: 1 }).build();
}

/** A round tent, with wares on a table before it. */
export function craftsModel(variant: number): BufferGeometry {
  const kit = new Kit().post(PAINT.cream, [0, 0, -0.4], [1.5, 2, 1.5], 8, { glow: 0.5 });
  bigTop(kit, [TINT, festive(2 * variant + 1)], [0, 2.05, -0.4], [1.85, 1.6, 1.85], 8 + 4 * variant);
  kit.box(PAINT.violet, [0, 0, 1.45], [3.2, 0.85, 0.8]);
  for (let ware = 0; ware < 6; ware++) kit.ball(festive(ware), [ware * 0.52 - 1.3, 0.85, 1.45], 0.19, { glow: 0.7 });
  bunting(kit, [-1.8, 2.1, 1.3], [1.8, 2.1, 1.3], 0.2, 7);
  pennant(kit, PAINT.teal, [0, 3.5, -0.4], 1.2);
  return kit.build();
}

/** Three stalls behind a row of parasols. */
export function foodCourtModel(): BufferGeometry {
  const kit = new Kit().box(PAINT.wood, [0, 0, 0], [11.9, 0.06, 5.9]);
  for (const [index, x] of [-4.5, -1.5, 1.5, 4.5].entries()) {
    kit.post(PAINT.cream, [x, 0.7, 2.1], [0.6, 0.08, 0.6], 8).rod(PAINT.cream, [x, 0, 2.1], [x, 2.2, 2.1], 0.08);
    kit.post(festive(index), [x, 2, 2.1], [0.95, 0.45, 0], 6, { glow: 0.4 });
  }
  return mergeGeometries([kit.build(), ...[-4, 0, 4].map((x, stall) => stallModel(2 * stall).translate(x, 0.06, -1))]);
}
