/** The food stalls. Each fills 4 × 4 m, and says what it sells from its roof. */

import type { BufferGeometry } from 'three';
import { FACE_FRONT, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { sway } from '../../../engine/models/motion';
import { bigTop, bulbs, stepsAlong, stripes, valance } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

const CANVAS = [TINT, PAINT.white];
const SIGN = { glow: 0.7, isSmooth: true };

function cook(kit: Kit, [x, y, z]: Triple): void {
  kit.post(PAINT.white, [x, y, z], [0.22, 0.75, 0.18], 6, { isSmooth: true, glow: 0.4 });
  kit.blob('#d9a074', [x, y + 0.92, z], [0.18, 0.19, 0.18], 6, { glow: 0.4 });
}

/** Slopes from the back edge down to the front. */
function awning(kit: Kit, halfWidth: number, [backY, backZ]: number[], [frontY, frontZ]: number[]): void {
  const edge = (y: number, z: number): Triple[] => stepsAlong([-halfWidth, y, z], [halfWidth, y, z], 7);
  stripes(kit, CANVAS, [edge(backY, backZ), edge(frontY, frontZ)]);
  valance(kit, CANVAS, edge(frontY, frontZ), 0.3);
}

function counter(kit: Kit, colour: string, z: number): void {
  kit.box(colour, [0, 0, z], [3.3, 1, 0.7], { shade: 0.92 }).box(PAINT.wood, [0, 1, z], [3.5, 0.1, 0.9]);
  [PAINT.coral, PAINT.sun, PAINT.leaf].forEach((jar, place) =>
    kit.post(jar, [-1.3 + place * 0.35, 1.1, z], [0.1, 0.3, 0.08], 5),
  );
}

function burgers(kit: Kit): void {
  kit
    .box(PAINT.cream, [0, 0, -0.9], [3.5, 2.9, 1.7])
    .box(PAINT.bulb, [0, 1.15, -0.04], [2.9, 1.2, 0.04], { glow: 1.2 });
  counter(kit, TINT, 1.3);
  cook(kit, [0.4, 0.5, 0.5]);
  awning(kit, 1.9, [3.35, -0.5], [2.6, 1.5]);
  awning(kit, 1.9, [3.35, -0.5], [2.9, -1.9]);
  for (const side of SIDES) kit.rod(PAINT.darkWood, [side * 1.8, 0, 1.45], [side * 1.8, 2.6, 1.45], 0.13);
  bulbs(kit, [-1.8, 2.15, 1.6], [1.8, 2.15, 1.6], 0.15, 6);
  kit
    .post('#e9a85a', [0, 3.3, -0.5], [0.62, 0.24, 0.7], 9, SIGN)
    .post('#7a4630', [0, 3.54, -0.5], [0.74, 0.18, 0.74], 9, SIGN);
  kit
    .post(PAINT.leaf, [0, 3.72, -0.5], [0.82, 0.07, 0.74], 9, SIGN)
    .blob('#f0b466', [0, 3.9, -0.5], [0.72, 0.36, 0.72], 9, SIGN);
}

function pizzaVan(kit: Kit): void {
  kit.box(TINT, [0, 0.35, -0.5], [3.7, 1, 2.1]).box(PAINT.cream, [-0.25, 1.35, -0.5], [3.2, 1.25, 2.05]);
  kit.blob(PAINT.cream, [-0.25, 2.6, -0.5], [1.65, 0.3, 1.05], 8).box('#a9d8ee', [1.3, 1.5, -0.5], [0.2, 0.8, 1.7]);
  kit
    .box(PAINT.bulb, [-0.3, 1.4, 0.52], [2.3, 0.95, 0.04], { glow: 1.2 })
    .box(PAINT.wood, [-0.3, 1.25, 0.75], [2.5, 0.08, 0.5]);
  for (const side of SIDES) kit.post(PAINT.ink, [side * 1.15, -0.7, -0.5], [0.4, 2.2, 0.4], 9, { turn: FACE_FRONT });
  awning(kit, 1.5, [2.6, 0.5], [2.5, 1.5]);
  bulbs(kit, [-1.5, 2.1, 1.55], [1.5, 2.1, 1.55], 0.1, 5);
  kit.box(PAINT.slate, [1.55, 0, 1.5], [0.55, 0.95, 0.08], { turn: [-0.25, 0.4, 0] });
  kit
    .sheet(
      '#ffd25e',
      [
        [-1.05, 4.3, -0.5],
        [0.55, 4.3, -0.5],
        [-0.25, 2.8, -0.5],
      ],
      SIGN,
    )
    .rod('#d9893f', [-1.15, 4.35, -0.5], [0.65, 4.35, -0.5], 0.3, SIGN);
  for (const [x, y] of [
    [-0.55, 3.95],
    [0, 3.85],
    [-0.28, 3.4],
  ])
    kit.post('#d9453a', [x, y - 0.05, -0.5], [0.15, 0.1, 0.15], 7, { ...SIGN, turn: FACE_FRONT });
}

function noodles(kit: Kit): void {
  kit
    .box(PAINT.darkWood, [0, 0, -0.9], [3.2, 2.5, 1.6])
    .box(PAINT.bulb, [0, 1.1, -0.08], [2.7, 1.1, 0.04], { glow: 1.2 });
  counter(kit, '#c2483f', 1.2);
  cook(kit, [-0.3, 0.5, 0.4]);
  kit
    .post(TINT, [0, 2.5, -0.1], [2.75, 0.55, 1.2], 4, { glow: 0.2 })
    .box(PAINT.cream, [0, 3.05, -0.1], [1.5, 0.35, 1.5], { glow: 0.9 });
  kit.post(TINT, [0, 3.4, -0.1], [1.65, 0.45, 0.4], 4, { glow: 0.2 });
  for (const side of SIDES) {
    kit.rod('#c2483f', [side * 1.6, 0, 1.5], [side * 1.6, 2.5, 1.5], 0.16);
    kit.blob('#ff6a48', [side * 1.75, 2.1, 1.8], [0.22, 0.28, 0.22], 6, { glow: 3.5, motion: sway(1, 0.05) });
    kit.rod(PAINT.wood, [0.1 * side, 4.2, -0.1], [0.55 + 0.14 * side, 5, -0.1], 0.07);
  }
  kit
    .post(PAINT.white, [0, 3.85, -0.1], [0.3, 0.45, 0.62], 9, SIGN)
    .blob('#ffd25e', [0, 4.3, -0.1], [0.52, 0.14, 0.52], 7, SIGN);
}

function iceCream(kit: Kit): void {
  kit.post(TINT, [0, 0, 0], [1.5, 1.05, 1.5], 10).post(PAINT.white, [0, 1.05, 0], [1.68, 0.1, 1.68], 10);
  kit.post(PAINT.bulb, [0, 1.15, -0.35], [0.8, 1.3, 0.8], 8, { glow: 1.2 });
  cook(kit, [0.1, 0.55, 0.8]);
  for (const x of SIDES)
    for (const z of SIDES) kit.rod(PAINT.cream, [x * 1.05, 1.1, z * 1.05], [x * 1.05, 2.6, z * 1.05], 0.1);
  bigTop(kit, CANVAS, [0, 2.55, 0], [1.95, 0.9, 1.95]);
  kit.post('#e2ac66', [0, 3.1, 0], [0.1, 1.1, 0.46], 8, SIGN);
  kit
    .blob('#ffb3cf', [0, 4.35, 0], [0.52, 0.42, 0.52], 8, SIGN)
    .blob('#bff0d8', [0, 4.85, 0], [0.4, 0.36, 0.4], 8, SIGN);
  kit.ball(PAINT.coral, [0, 5.15, 0], 0.12, { glow: 2 });
}

function juiceShack(kit: Kit): void {
  kit.box(PAINT.wood, [0, 0, -1], [3.2, 2.5, 1.4]).box(PAINT.bulb, [0, 1.1, -0.28], [2.7, 1.1, 0.04], { glow: 1.2 });
  counter(kit, TINT, 1.1);
  cook(kit, [0.6, 0.5, 0.3]);
  for (let fruit = 0; fruit < 4; fruit++)
    kit.ball(fruit % 2 ? '#ff9a2e' : '#b5e04d', [0.2 + 0.36 * fruit, 1.1, 1.25], 0.17);
  for (const side of SIDES) kit.rod(PAINT.wood, [side * 1.55, 0, 1.4], [side * 1.55, 2.5, 1.4], 0.18);
  for (let tier = 0; tier < 3; tier++)
    kit.post('#dfbb6c', [0, 2.35 + 0.36 * tier, -0.1], [2.15 - 0.6 * tier, 0.55, 1.3 - 0.55 * tier], 9, {
      shade: 0.92 + 0.06 * tier,
    });
  bulbs(kit, [-1.6, 2.2, 1.55], [1.6, 2.2, 1.55], 0.2, 6);
  kit.blob('#ffb92e', [0, 4.05, -0.1], [0.45, 0.6, 0.45], 7, { glow: 0.7, isSmooth: false });
  for (const lean of [-0.5, 0, 0.5])
    kit.post(PAINT.leaf, [-0.35 * lean, 4.5, -0.1], [0.17, 0.75, 0], 4, { turn: [0, 0, lean], glow: 0.5 });
}

const STALLS = [burgers, pizzaVan, noodles, iceCream, juiceShack];
export const STALL_KINDS = STALLS.length;

export function stallModel(variant: number): BufferGeometry {
  const kit = new Kit();
  STALLS[variant](kit);
  return kit.build();
}
