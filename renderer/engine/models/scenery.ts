import type { BufferGeometry } from 'three';
import { lerp } from '#shared/maths';
import { noise, PAINT } from '../palette';
import { type Finish, Kit, TINT, type Triple } from './kit';
import { sway } from './motion';

const LEAFY: Finish = { motion: sway(1.5, 0.035), isSmooth: true };

/** A crown of lumps about a centre, lighter towards the top. A coarse one is a single lump. */
export function crown(kit: Kit, colour: string, [x, y, z]: Triple, [across, up]: [number, number], lumps: number): Kit {
  const core = lumps > 0 ? 0.82 : 1;
  kit.blob(colour, [x, y, z], [across * core, up * core, across * core], lumps > 0 ? 8 : 6, { ...LEAFY, shade: 0.94 });
  for (let lump = 0; lump < lumps; lump++) {
    const rise = lerp(-0.35, 0.85, lump / (lumps - 1));
    const [out, angle] = [0.66 * across * Math.sqrt(1 - rise * rise), lump * 2.4 + across];
    const radius = across * (0.36 + 0.17 * noise(lump, 10 * up));
    const at: Triple = [x + Math.sin(angle) * out, y + 0.75 * up * rise, z + Math.cos(angle) * out];
    kit.blob(colour, at, [radius, 0.88 * radius, radius], 7, { ...LEAFY, shade: 1 + 0.1 * rise });
  }
  return kit;
}

const trunk = (colour: string, height: number, radius: number, isFine: boolean): Kit =>
  new Kit().post(colour, [0, 0, 0], [radius, height, 0.6 * radius], isFine ? 6 : 3, { isSmooth: true });

export const oakModel = (isFine = true): BufferGeometry =>
  crown(trunk(PAINT.darkWood, 2.6, 0.36, isFine), TINT, [0, 3.8, 0], [2.4, 2.1], isFine ? 9 : 0).build();

export const poplarModel = (isFine = true): BufferGeometry =>
  crown(trunk('#e9e2d0', 2.4, 0.2, isFine), TINT, [0, 4.6, 0], [1.45, 3.1], isFine ? 8 : 0).build();

export const bushModel = (isFine = true): BufferGeometry =>
  crown(new Kit(), TINT, [0, 0.75, 0], [1.3, 0.8], isFine ? 5 : 0).build();

export function pineModel(isFine = true): BufferGeometry {
  const [kit, tiers] = [trunk(PAINT.darkWood, 1.4, 0.28, isFine), isFine ? 4 : 2];
  for (let tier = 0; tier < tiers; tier++) {
    const share = tier / tiers;
    kit.post(TINT, [0, 1 + 4.6 * share, 0], [1.9 - 1.4 * share, 1.2 + 4.4 / tiers, 0], isFine ? 9 : 6, {
      ...LEAFY,
      shade: 0.8 + 0.22 * share,
    });
  }
  return kit.build();
}

export const domeTentModel = (): BufferGeometry =>
  new Kit()
    .post(TINT, [0, 0, 0], [1.3, 0.7, 1.05], 7, { glow: 0.6, isSmooth: true })
    .post(TINT, [0, 0.7, 0], [1.05, 0.55, 0], 7, { glow: 0.45, shade: 1.1, isSmooth: true })
    .box(PAINT.cream, [0, 0, 1.05], [0.8, 0.75, 0.6], { glow: 0.9 })
    .build();

export function bellTentModel(): BufferGeometry {
  const kit = new Kit()
    .post(PAINT.cream, [0, 0, 0], [1.55, 0.6, 1.55], 9, { glow: 0.8 })
    .post(PAINT.cream, [0, 0.6, 0], [1.7, 2, 0], 9, { glow: 0.5 });
  return kit.post(TINT, [0, 2, 0], [0.56, 0.66, 0], 9, { glow: 0.4 }).build();
}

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
