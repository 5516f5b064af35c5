import type { BufferGeometry } from 'three';
import { Kit, TINT, type Triple } from '../../../engine/models/kit';
import { bulbs, pennant } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

const DECK = 1.3;
export const RIG_METRES = 6.6;
/** Where the lamps hang along the front of the rig. */
export const LAMP_OFFSETS = [-2.4, -0.8, 0.8, 2.4];
export const LAMP_FORWARD = 2.7;

/** A length of lighting truss: two rods with a zigzag between them. */
function truss(kit: Kit, from: Triple, to: Triple, offset: Triple, bays: number): void {
  const at = (share: number, side: number): Triple => [
    from[0] + (to[0] - from[0]) * share + offset[0] * side,
    from[1] + (to[1] - from[1]) * share + offset[1] * side,
    from[2] + (to[2] - from[2]) * share + offset[2] * side,
  ];
  for (const side of [-1, 1]) kit.rod(PAINT.steel, at(0, side), at(1, side), 0.14);
  for (let bay = 0; bay < bays; bay++) {
    const side = bay % 2 === 0 ? 1 : -1;
    kit.rod(PAINT.steel, at(bay / bays, side), at((bay + 1) / bays, -side), 0.08);
  }
}

function speaker(kit: Kit, [x, y, z]: Triple, size: number): void {
  kit.box(PAINT.ink, [x, y, z], [size, size * 0.94, size * 0.8]);
  const cone: Triple = [x, y + size * 0.44, z + size * 0.41];
  kit.post('#7b80a8', cone, [size * 0.34, 0.05, size * 0.34], 8, { turn: [Math.PI / 2, 0, 0] });
}

/** A striped barrel vault, closed at the front by a fascia. */
function roof(kit: Kit): void {
  const stripes = 8;
  const edge = (stripe: number, z: number): Triple => {
    const across = (stripe / stripes) * 2 - 1;
    return [across * 4.2, RIG_METRES + 0.45 + 1.5 * (1 - across * across), z];
  };
  for (let stripe = 0; stripe < stripes; stripe++) {
    const corners = [edge(stripe, -3.8), edge(stripe, 2.9), edge(stripe + 1, 2.9), edge(stripe + 1, -3.8)];
    kit.sheet(stripe % 2 === 0 ? TINT : PAINT.cream, corners, { glow: 0.12 });
    bulbs(kit, edge(stripe, 3), edge(stripe + 0.5, 3), 0, 2);
  }
  for (const z of [-3.7, 2.8])
    kit.sheet(
      PAINT.ink,
      Array.from({ length: stripes + 1 }, (_, stripe) => edge(stripe, z)),
    );
  kit.post(PAINT.sun, [0, RIG_METRES + 1.1, 2.86], [0.55, 0.08, 0.55], 10, { turn: [Math.PI / 2, 0, 0], glow: 1 });
  for (const x of [-4, 4]) pennant(kit, PAINT.sun, [x, RIG_METRES + 0.4, 2.7], 2.2);
}

export function stageModel(): BufferGeometry {
  const kit = new Kit();
  kit.box(PAINT.slate, [0, 0, 0], [7.8, DECK - 0.1, 7.8]).box(PAINT.wood, [0, DECK - 0.1, 0], [7.9, 0.1, 7.9]);
  kit.box(TINT, [0, 0.35, 3.92], [5, 0.6, 0.05], { glow: 0.5 });
  kit
    .box(PAINT.ink, [0, DECK, -3.5], [7.2, RIG_METRES - DECK + 0.4, 0.3])
    .box(PAINT.slate, [0, DECK + 1.2, -3.32], [5.8, 3.6, 0.06]);
  for (const side of [-1, 1]) {
    for (const z of [-3.4, LAMP_FORWARD])
      truss(kit, [side * 3.65, DECK, z], [side * 3.65, RIG_METRES, z], [0.22, 0, 0], 8);
    truss(kit, [side * 3.7, RIG_METRES + 0.2, -3.4], [side * 3.7, RIG_METRES + 0.2, LAMP_FORWARD], [0, 0.22, 0], 8);
    speaker(kit, [side * 3.25, DECK, 3.35], 1.15);
    speaker(kit, [side * 3.25, DECK + 1.08, 3.35], 0.95);
    speaker(kit, [side * 3.25, DECK + 1.98, 3.35], 0.75);
    speaker(kit, [side * 2.2, DECK, -2.4], 1);
    kit.box(PAINT.ink, [side * 1.3, DECK, 3.45], [0.8, 0.3, 0.45], { turn: [-0.4, 0, 0] });
  }
  truss(kit, [-3.9, RIG_METRES + 0.2, LAMP_FORWARD], [3.9, RIG_METRES + 0.2, LAMP_FORWARD], [0, 0.22, 0], 12);
  for (const x of LAMP_OFFSETS) kit.box(PAINT.ink, [x, RIG_METRES - 0.5, LAMP_FORWARD], [0.45, 0.45, 0.45]);
  kit.box(PAINT.slate, [0, DECK, -1], [2.6, 0.35, 2.2]);
  kit.post(PAINT.coral, [0, DECK + 0.55, -0.3], [0.42, 0.45, 0.42], 8, { turn: [Math.PI / 2, 0, 0] });
  for (const x of [-0.75, 0.75]) {
    kit
      .post(PAINT.cream, [x, DECK + 0.7, -0.5], [0.28, 0.3, 0.28], 7)
      .post(PAINT.sun, [x * 1.3, DECK + 1.45, -0.9], [0.36, 0.06, 0.02], 7);
  }
  kit.rod(PAINT.steel, [0, DECK, 3.2], [0, DECK + 1.55, 3.1], 0.06);
  for (let stripe = -3; stripe <= 3; stripe += 2)
    kit.box(TINT, [stripe * 0.9, DECK, -3.68], [0.9, RIG_METRES - DECK, 0.06], { glow: 0.3 });
  kit.post(PAINT.sun, [0, 4.2, -3.74], [1.3, 0.08, 1.3], 12, { turn: [Math.PI / 2, 0, 0], glow: 0.8 });
  roof(kit);
  return kit.build();
}

function performer(kit: Kit, [x, y, z]: Triple, clothes: string, skin: string, hair: string, bounce: number): void {
  const finish = { bounce, glow: 0.8 };
  for (const side of [-1, 1]) {
    kit.box(PAINT.ink, [x + side * 0.13, y, z], [0.2, 0.7, 0.22], finish);
    kit.box(skin, [x + side * 0.38, y + 1, z + 0.1], [0.15, 0.55, 0.15], { ...finish, turn: [0.8, 0, -side * 0.5] });
  }
  kit.box(clothes, [x, y + 0.7, z], [0.55, 0.68, 0.32], finish);
  kit
    .box(skin, [x, y + 1.4, z], [0.4, 0.38, 0.38], finish)
    .box(hair, [x, y + 1.7, z - 0.04], [0.46, 0.2, 0.44], finish);
}

/** What is added to a stage while a set is on, in the artist's colour: the screen, the lamps and their pools. */
export function stageLightsModel(): BufferGeometry {
  const kit = new Kit();
  kit.box(TINT, [0, DECK + 1.2, -3.27], [5.8, 3.6, 0.06], { glow: 1, shade: 0.55 });
  [1.2, 2, 1.5, 2.5, 1.7, 2.2, 1.1].forEach((height, bar) => {
    kit.box(TINT, [(bar - 3) * 0.78, DECK + 1.3, -3.2], [0.56, height, 0.06], {
      glow: 1,
      shade: 1.3,
      bounce: 0.25 + (bar % 3) * 0.22,
    });
  });
  kit.box(TINT, [0, DECK, 0.2], [7, 0.02, 7], { glow: 0.8, shade: 0.5 });
  for (const [x, z] of [
    [0, 2.6],
    [-1.9, 1.7],
    [1.9, 1.7],
  ])
    kit.post(PAINT.bulb, [x, DECK + 0.02, z], [0.95, 0.02, 0.95], 12, { glow: 1 });
  for (let bulb = -5; bulb <= 5; bulb++)
    kit.box(PAINT.white, [bulb * 0.7, DECK - 0.25, 3.96], [0.2, 0.16, 0.08], { glow: 1 });
  for (const x of LAMP_OFFSETS)
    kit.ball(TINT, [x, RIG_METRES - 0.6, LAMP_FORWARD + 0.2], 0.24, { glow: 1, shade: 1.5 });
  return kit.build();
}

export function bandModel(): BufferGeometry {
  const kit = new Kit();
  performer(kit, [0, DECK, 2.6], TINT, '#c68a5e', PAINT.ink, 0.4);
  performer(kit, [0, DECK + 0.2, -1.4], PAINT.sun, '#f2c6a0', '#b5502f', 0.1);
  for (const side of [-1, 1]) {
    const bounce = 0.2 + side * 0.06;
    performer(
      kit,
      [side * 1.9, DECK, 1.7],
      side < 0 ? PAINT.cream : PAINT.teal,
      side < 0 ? '#8a5a3c' : '#f2c6a0',
      side < 0 ? PAINT.pink : PAINT.sun,
      bounce,
    );
    kit.box(PAINT.coral, [side * 1.9 - 0.1, DECK + 0.65, 1.98], [0.5, 0.36, 0.1], {
      bounce,
      glow: 0.8,
      turn: [0, 0, 0.5],
    });
    kit.rod(PAINT.cream, [side * 1.9, DECK + 0.88, 2], [side * 1.9 + 0.7, DECK + 1.28, 2], 0.1, { bounce, glow: 0.8 });
  }
  return kit.build();
}
