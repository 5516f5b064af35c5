import type { BufferGeometry } from 'three';
import { entranceOf } from '#shared/content/facilities';
import { TILE_METRES } from '#shared/grid';
import { Kit, TINT, type Triple } from '../../../engine/models/kit';
import { bulbs, bunting, pennant } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

const FACE_FRONT: Triple = [Math.PI / 2, 0, 0];

/** Three portable toilets, with a water tank and a basin behind. */
export function bathroomModel(): BufferGeometry {
  const kit = new Kit();
  kit.box('#aab2c2', [0, 0, 0], [3.9, 0.1, 3.9]);
  ['#3f9be0', '#2fb8ac', '#3f9be0'].forEach((colour, cabin) => {
    const x = (cabin - 1) * 1.28;
    kit.box(colour, [x, 0.1, 1.1], [1.16, 2.3, 1.35]);
    kit.post(PAINT.white, [x, 2.4, 1.1], [0.93, 0.3, 0.55], 4, { glow: 0.25 });
    kit.box(colour, [x, 0.25, 1.79], [0.86, 1.95, 0.05], { shade: 1.25 });
    kit.post(PAINT.white, [x, 1.7, 1.83], [0.17, 0.03, 0.17], 8, { turn: FACE_FRONT, glow: 0.8 });
    kit.box(PAINT.ink, [x + 0.3, 1.05, 1.83], [0.07, 0.22, 0.05]);
    kit.post(PAINT.slate, [x - 0.35, 2.4, 0.6], [0.06, 0.55, 0.06], 4);
  });
  kit
    .post(PAINT.cream, [-0.9, 0.1, -0.9], [0.75, 1.5, 0.75], 9)
    .post(PAINT.sky, [-0.9, 1.6, -0.9], [0.77, 0.25, 0.3], 9);
  kit.box(PAINT.steel, [0.95, 0.1, -1], [1.4, 0.85, 0.7]).box('#8fd4f5', [0.95, 0.95, -1], [1.15, 0.03, 0.48]);
  return kit.build();
}

/** A counter under a striped awning, with a burger on the roof. */
export function foodModel(): BufferGeometry {
  const kit = new Kit();
  kit
    .box(PAINT.cream, [0, 0, -0.9], [3.5, 2.9, 1.7])
    .box(PAINT.bulb, [0, 1.15, -0.04], [2.9, 1.2, 0.04], { glow: 0.9, shade: 0.9 });
  kit.box(TINT, [0, 0, 1.3], [3.4, 1, 0.7], { shade: 0.92 }).box(PAINT.wood, [0, 1, 1.35], [3.6, 0.1, 0.95]);
  kit.box(PAINT.white, [0.4, 0.6, 0.5], [0.5, 0.8, 0.3]).box('#d9a074', [0.4, 1.4, 0.5], [0.36, 0.36, 0.34]);
  [PAINT.coral, PAINT.sun, PAINT.leaf].forEach((colour, jar) =>
    kit.post(colour, [-1.3 + jar * 0.35, 1.1, 1.5], [0.1, 0.32, 0.08], 5),
  );
  const stripes = 7;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [left, right] = [stripe, stripe + 1].map((edge) => (edge / stripes - 0.5) * 3.9);
    const colour = stripe % 2 === 0 ? TINT : PAINT.white;
    const finish = { glow: 0.3 };
    kit.sheet(
      colour,
      [
        [left, 3.35, -0.5],
        [left, 2.6, 1.7],
        [right, 2.6, 1.7],
        [right, 3.35, -0.5],
      ],
      finish,
    );
    kit.sheet(
      colour,
      [
        [left, 3.35, -0.5],
        [left, 2.85, -1.9],
        [right, 2.85, -1.9],
        [right, 3.35, -0.5],
      ],
      finish,
    );
    kit.sheet(
      colour,
      [
        [left, 2.6, 1.7],
        [left, 2.38, 1.72],
        [(left + right) / 2, 2.24, 1.72],
        [right, 2.38, 1.72],
        [right, 2.6, 1.7],
      ],
      finish,
    );
  }
  for (const x of [-1.8, 1.8]) kit.rod(PAINT.darkWood, [x, 0, 1.6], [x, 2.6, 1.6], 0.13);
  bulbs(kit, [-1.8, 2.1, 1.8], [1.8, 2.1, 1.8], 0.15, 6);
  const layers = [
    ['#e9a85a', 0.2, 0.62],
    ['#7a4630', 0.16, 0.68],
    [PAINT.leaf, 0.08, 0.72],
    ['#f0b466', 0.34, 0.34],
  ] as const;
  layers.reduce((y, [colour, height, top]) => {
    kit.post(colour, [0, y, -0.5], [0.66, height, top], 9, { glow: 0.5 });
    return y + height;
  }, 3.35);
  return kit.build();
}

/** A white marquee under the green first-aid cross. */
export function medtentModel(): BufferGeometry {
  const kit = new Kit();
  const green = '#25a865';
  kit
    .box(PAINT.white, [0, 0, 0], [3.6, 2.1, 3.6], { glow: 0.25, shade: 0.97 })
    .box(green, [0, 1.9, 0], [3.78, 0.32, 3.78], { glow: 0.3 });
  kit.post(PAINT.white, [0, 2.22, 0], [2.72, 1.35, 0.15], 4, { glow: 0.3 });
  kit.sheet(
    '#f3d9a0',
    [
      [-0.75, 0, 1.82],
      [0.75, 0, 1.82],
      [0.2, 1.85, 1.82],
      [-0.2, 1.85, 1.82],
    ],
    { glow: 0.9, shade: 0.75 },
  );
  for (const [width, height] of [
    [1, 0.32],
    [0.32, 1],
  ]) {
    kit.box(green, [0, 1 - height / 2, 0], [3.66, height, width], { glow: 0.5 });
    kit.box(PAINT.white, [0, 4.05 - height * 0.33, 0], [width * 0.66, height * 0.66, 0.94], { glow: 1 });
    kit.box(PAINT.white, [0, 4.05 - height * 0.33, 0], [0.94, height * 0.66, width * 0.66], { glow: 1 });
  }
  kit.box(green, [0, 3.6, 0], [0.9, 0.9, 0.9], { glow: 1 });
  return kit.build();
}

/** A trough with four taps, fed by a tank that carries a drop of water for a sign. */
export function waterModel(): BufferGeometry {
  const kit = new Kit();
  const water = '#8fd4f5';
  kit.box('#aab2c2', [0, 0, 0], [3.9, 0.08, 1.9]);
  kit.box(PAINT.steel, [0, 0.08, 0.55], [3.5, 0.7, 0.6]).box(water, [0, 0.78, 0.55], [3.3, 0.03, 0.44], { glow: 0.4 });
  kit.box(PAINT.sky, [0, 0.08, 0.12], [3.5, 1.35, 0.22]).box(PAINT.white, [0, 1.43, 0.12], [3.6, 0.08, 0.3]);
  for (const x of [-1.2, -0.4, 0.4, 1.2]) {
    kit.box(PAINT.white, [x, 1.15, 0.38], [0.1, 0.1, 0.34]).rod(water, [x, 1.15, 0.52], [x, 0.8, 0.54], 0.07);
  }
  kit.post(PAINT.white, [0, 0.08, -0.45], [0.48, 1.9, 0.48], 10, { glow: 0.2 });
  kit.post(PAINT.sky, [0, 1.6, -0.45], [0.5, 0.2, 0.5], 10);
  const drop = [
    [0.16, 0.2, 0.42],
    [0.42, 0.3, 0.42],
    [0.42, 0.75, 0],
  ] as const;
  drop.reduce((y, size) => {
    kit.post('#38c6f4', [0, y, -0.45], [...size], 9, { glow: 0.9 });
    return y + size[1];
  }, 2.05);
  return kit.build();
}

/** A rainbow arch on two striped towers. */
function archway(): Kit {
  const kit = new Kit();
  for (const x of [-2.35, 2.35]) {
    for (let band = 0; band < 5; band++) {
      kit.box(band % 2 === 0 ? PAINT.coral : PAINT.cream, [x, band * 0.72, 0], [0.8, 0.72, 0.8], { glow: 0.2 });
    }
    pennant(kit, PAINT.teal, [x * 1.12, 3.6, 0], 2.6);
    bunting(kit, [x, 3.5, 0], [x * 2.9, 1.9, 0], 0.3, 7);
  }
  const steps = 9;
  [PAINT.teal, PAINT.sun, PAINT.coral].forEach((colour, ring) => {
    const radius = 2.08 + ring * 0.27;
    for (let step = 0; step < steps; step++) {
      const angle = ((step + 0.5) / steps) * Math.PI;
      const at: Triple = [Math.cos(angle) * radius, 3.46 + Math.sin(angle) * radius, 0];
      kit.box(colour, at, [(radius * Math.PI * 1.07) / steps, 0.28, 0.6], {
        turn: [0, 0, angle - Math.PI / 2],
        glow: 0.75,
      });
    }
  });
  bunting(kit, [-2, 3.7, 0], [2, 3.7, 0], 0.35, 7);
  return kit;
}

export const gateModel = (): BufferGeometry => archway().build();

/** A gate with three rails running out from it, and a checkpoint across their far end. */
export function lanesModel(): BufferGeometry {
  const kit = archway();
  const end = 1 + entranceOf('lanes').laneTiles * TILE_METRES;
  for (const x of [-2, 0, 2]) {
    for (const y of [0.55, 1.1]) kit.rod(PAINT.steel, [x, y, 1], [x, y, end], 0.1);
    for (let z = 1; z < end; z += TILE_METRES) kit.rod(PAINT.slate, [x, 0, z], [x, 1.15, z], 0.12);
    kit.box(PAINT.sun, [x, 0, end], [0.3, 2.5, 0.3], { glow: 0.6 });
  }
  kit.box(PAINT.teal, [0, 2.5, end], [4.5, 0.4, 0.3], { glow: 0.75 });
  return kit.build();
}
