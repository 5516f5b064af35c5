import type { BufferGeometry } from 'three';
import { PAINT } from '../palette';
import { Kit, TINT } from './kit';

export const oakModel = (): BufferGeometry =>
  new Kit()
    .rod(PAINT.darkWood, [0, 0, 0], [0, 2.4, 0], 0.55)
    .ball(TINT, [0, 1.5, 0], 2.1)
    .ball(TINT, [0.9, 3.2, 0.5], 1.3, { shade: 1.1 })
    .build();

export const pineModel = (): BufferGeometry =>
  new Kit()
    .rod(PAINT.darkWood, [0, 0, 0], [0, 1.4, 0], 0.45)
    .post(TINT, [0, 1.1, 0], [1.8, 3.2, 0], 6, { shade: 0.82 })
    .post(TINT, [0, 3, 0], [1.3, 3, 0], 6, { shade: 0.92 })
    .build();

export function tentModel(colour: string = TINT): BufferGeometry {
  const kit = new Kit();
  for (const x of [-1.2, 1.2])
    kit.sheet(
      colour,
      [
        [x, 0, -1.3],
        [x, 0, 1.3],
        [0, 1.55, 1.3],
        [0, 1.55, -1.3],
      ],
      { glow: 0.45 },
    );
  for (const z of [-1.25, 1.25])
    kit.sheet(
      colour,
      [
        [-1.15, 0, z],
        [1.15, 0, z],
        [0, 1.5, z],
      ],
      { shade: 1.15, glow: 0.6 },
    );
  return kit
    .sheet(PAINT.ink, [
      [-0.45, 0, 1.28],
      [0.45, 0, 1.28],
      [0, 1.15, 1.28],
    ])
    .build();
}

export function camperModel(): BufferGeometry {
  const kit = new Kit();
  kit.box(TINT, [0, 0.35, 0], [1.9, 0.95, 4.2]).box(PAINT.cream, [0, 1.3, -0.05], [1.84, 0.9, 4]);
  kit
    .box('#a9d8ee', [0, 1.42, 0], [1.88, 0.5, 3.3], { glow: 0.6 })
    .box('#a9d8ee', [0, 1.42, 0], [1.55, 0.5, 4.02], { glow: 0.6 });
  for (const z of [-1.3, 1.3]) kit.post(PAINT.ink, [0, -0.62, z], [0.38, 2, 0.38], 7, { turn: [0, 0, Math.PI / 2] });
  return kit.build();
}

/** A few daisies. */
export function flowersModel(): BufferGeometry {
  const kit = new Kit();
  for (let stem = 0; stem < 4; stem++) {
    const [x, z] = [Math.sin(stem * 2.4) * 0.3 * stem, Math.cos(stem * 2.4) * 0.3 * stem];
    kit.post(TINT, [x, 0.05, z], [0.13, 0.08, 0], 5, { glow: 0.12 });
  }
  return kit.build();
}
