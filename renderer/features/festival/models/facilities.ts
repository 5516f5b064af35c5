import type { BufferGeometry } from 'three';
import { BULB, FACE_FRONT, Kit, SIDES, TINT } from '../../../engine/models/kit';
import { crown } from '../../../engine/models/scenery';
import { pennant } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

const CABIN_COLOURS = [
  ['#4fa5e6', '#46c2b5', '#7cc0f0'],
  ['#46c2b5', '#7cc0f0', '#8f9bf0'],
  ['#8f9bf0', '#4fa5e6', '#7fd6c8'],
];
export const BATHROOM_KINDS = CABIN_COLOURS.length;

/** Three huts on a boardwalk. A row of them shares one yard behind, which is screened and signed at its ends. */
export function bathroomModel(variant: number, joins: boolean[]): BufferGeometry {
  const kit = new Kit()
    .box(PAINT.wood, [0, 0, 0], [4, 0.1, 3.9], { shade: 1.08 })
    .box(PAINT.cream, [0, 0.1, -1.85], [4, 1.5, 0.1]);
  CABIN_COLOURS[variant].forEach((colour, cabin) => {
    const x = (cabin - 1) * 1.333;
    kit.box(colour, [x, 0.1, 1.05], [1.2, 2.15, 1.35]).box(colour, [x, 0.25, 1.74], [0.82, 1.8, 0.05], { shade: 1.2 });
    for (const side of SIDES)
      kit.box(PAINT.white, [x + side * 0.32, 2.42, 1.05], [0.8, 0.08, 1.6], { turn: [0, 0, -side * 0.55], glow: 0.2 });
    kit.box(colour, [x, 1.95, 1.05], [0.62, 0.62, 1.34], { turn: [0, 0, Math.PI / 4] });
    kit.post(PAINT.bulb, [x, 1.65, 1.78], [0.12, 0.03, 0.12], 6, { turn: FACE_FRONT, glow: 2.5 });
  });
  if (variant === 0)
    kit
      .post(PAINT.cream, [0, 0.1, -0.8], [0.75, 1.5, 0.75], 9, { isSmooth: true })
      .post(PAINT.sky, [0, 1.6, -0.8], [0.77, 0.25, 0.3], 9);
  if (variant === 1)
    kit.box(PAINT.steel, [0, 0.1, -1.3], [2.8, 0.8, 0.7]).box('#8fd4f5', [0, 0.9, -1.3], [2.55, 0.03, 0.48]);
  if (variant === 2)
    crown(kit.box(PAINT.darkWood, [0, 0.1, -0.9], [2.4, 0.5, 1]), PAINT.leaf, [0, 1.1, -0.9], [0.9, 0.6], 0);
  SIDES.forEach((side, index) => {
    if (joins[index]) return;
    kit.box(PAINT.cream, [side * 1.94, 0.1, -0.75], [0.1, 1.5, 2.2]);
    pennant(kit, PAINT.sky, [side * 1.9, 0, -1.8], 4);
  });
  return kit.build();
}

/** A white marquee, square or round, under the green first-aid cross. */
export function medtentModel(variant: number): BufferGeometry {
  const kit = new Kit();
  const green = '#25a865';
  const [sides, radius] = variant === 0 ? [4, 2.54] : [8, 1.95];
  kit.post(PAINT.white, [0, 0, 0], [radius, 2.1, radius], sides, { glow: 0.35, shade: 0.97 });
  kit.post(green, [0, 1.9, 0], [radius + 0.12, 0.32, radius + 0.12], sides, { glow: 0.3 });
  kit.post(PAINT.white, [0, 2.22, 0], [radius + 0.18, 1.35, 0.15], sides, { glow: 0.3 });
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
export function waterModel(variant: number): BufferGeometry {
  const kit = new Kit();
  const water = '#8fd4f5';
  kit.box('#aab2c2', [0, 0, 0], [3.9, 0.08, 1.9]);
  kit.box(PAINT.steel, [0, 0.08, 0.55], [3.5, 0.7, 0.6]).box(water, [0, 0.78, 0.55], [3.3, 0.03, 0.44], { glow: 0.4 });
  kit.ball(PAINT.bulb, [variant ? -1.6 : 1.6, 1.5, 0.12], 0.13, BULB);
  kit
    .box(variant ? TINT : PAINT.sky, [0, 0.08, 0.12], [3.5, 1.35, 0.22])
    .box(PAINT.white, [0, 1.43, 0.12], [3.6, 0.08, 0.3]);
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
