/** What grows and stands in lands other than the valley. */

import type { BufferGeometry } from 'three';
import { BULB, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { sway } from '../../../engine/models/motion';
import { Site } from '../../../engine/models/site';
import { bigTop } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

/** A leaning trunk under a star of arching fronds. Its crown is at the point that is returned. */
export function palm(kit: Kit, leaf: string, isFine: boolean): Triple {
  const [joints, fronds, motion] = [isFine ? 4 : 2, isFine ? 9 : 6, sway(1.5, 0.05)];
  const joint = (step: number): Triple => [0.9 * (step / joints) ** 2, (5 * step) / joints, 0];
  for (let step = 0; step < joints; step++)
    kit.rod('#b58c5e', joint(step), joint(step + 1), 0.42 - (0.16 * step) / joints, { motion, isSmooth: isFine });
  const [x, y] = joint(joints);
  for (let frond = 0; frond < fronds; frond++) {
    const [angle, lift] = [(2 * Math.PI * frond) / fronds, 0.35 * (frond % 2)];
    const at = (out: number, aside: number, up: number): Triple => [
      x + Math.sin(angle) * out + Math.cos(angle) * aside,
      y + up + lift * out * 0.6,
      Math.cos(angle) * out - Math.sin(angle) * aside,
    ];
    const finish = { motion, shade: 0.92 + 0.4 * lift };
    kit.facet(leaf, [at(0, 0, 0), at(1.4, -0.55, 0.45), at(1.4, 0.55, 0.45)], finish);
    kit.sheet(leaf, [at(1.4, -0.55, 0.45), at(2.9, 0, -0.65), at(1.4, 0.55, 0.45)], finish);
  }
  return [x, y, 0];
}

export function palmModel(isFine: boolean): BufferGeometry {
  const kit = new Kit();
  palm(kit, TINT, isFine);
  return kit.build();
}

export function cactusModel(isFine: boolean): BufferGeometry {
  const [kit, sides, finish] = [new Kit(), isFine ? 7 : 4, { isSmooth: true }];
  const stem = (x: number, from: number, to: number, radius: number): void => {
    kit.post(TINT, [x, from, 0], [radius, to - from, radius], sides, finish);
    if (isFine) kit.blob(TINT, [x, to, 0], [radius, radius, radius], sides);
  };
  stem(0, 0, 3.5, 0.38);
  for (const side of SIDES) {
    const y = 1.5 + 0.3 * side;
    kit.rod(TINT, [0, y, 0], [side * 0.95, y + 0.15, 0], 0.42, finish);
    stem(side * 0.9, y, y + 1.2, 0.26);
  }
  return (isFine ? kit.ball(PAINT.pink, [0, 3.8, 0], 0.16) : kit).build();
}

/** A clump of dune grass. */
export function marramModel(isFine: boolean): BufferGeometry {
  const kit = new Kit();
  for (let blade = 0; blade < (isFine ? 13 : 6); blade++) {
    const [x, z, out] = [Math.sin(blade * 2.4), Math.cos(blade * 2.4), 0.5 + 0.25 * (blade % 3)];
    const corners: Triple[] = [
      [0.22 * z, 0, -0.22 * x],
      [-0.22 * z, 0, 0.22 * x],
      [out * x, 1.9 - out, out * z],
    ];
    kit.sheet(TINT, corners, { motion: sway(0.2, 0.15), shade: 1.05 + 0.08 * (blade % 3) });
  }
  return kit.build();
}

/** Twelve metres of it, running the way that it faces. */
export function hedgeModel(isFine: boolean): BufferGeometry {
  const [kit, lumps] = [new Kit(), isFine ? 6 : 2];
  for (let lump = 0; lump < lumps; lump++) {
    const [z, size] = [12 * ((lump + 0.5) / lumps - 0.5), 1 + 0.15 * Math.sin(lump * 4)];
    kit.blob(TINT, [0, 0.6, z], [size, 1.1 * size, 8 / lumps], isFine ? 6 : 5, { shade: 0.8 + 0.12 * size });
  }
  return kit.build();
}

export function balesModel(): BufferGeometry {
  const kit = new Kit();
  for (const [y, z] of [
    [0, -0.9],
    [0, 0.9],
    [1.45, 0],
  ])
    kit.post('#e8c870', [0, y + 0.1, z], [0.85, 1.5, 0.85], 8, { turn: [0, 0, Math.PI / 2] });
  return kit.build();
}

/** With a towel in its shade. */
export function parasolModel(): BufferGeometry {
  const kit = new Kit().rod(PAINT.cream, [0, 0, 0], [0, 2.2, 0], 0.08);
  bigTop(kit, [TINT, PAINT.white], [0, 1.9, 0], [1.35, 0.55, 1.35], 6);
  return new Site(kit).patch(TINT, [0.9, 0.04, 0.9], [0.9, 1.9], { shade: 1.1 }).build();
}

export function floodlightModel(): BufferGeometry {
  const site = new Site()
    .post(PAINT.steel, [0, 0, 0], [0.55, 19, 0.25], 5)
    .box(PAINT.slate, [0, 18, 0.2], [5, 3.2, 0.5]);
  for (const x of [-1.8, -0.6, 0.6, 1.8])
    for (const y of [18.8, 20.3]) site.disc(PAINT.white, [x, y, 0.48], 0.52, 6, BULB);
  return site.build();
}

export function lighthouseModel(): BufferGeometry {
  const kit = new Kit().post('#a3a4b8', [0, 0, 0], [5, 1.6, 3.6], 7);
  for (let band = 0; band < 5; band++) {
    const size: Triple = [2.3 - 0.18 * band, 2.3, 2.12 - 0.18 * band];
    kit.post(band % 2 ? PAINT.coral : PAINT.white, [0, 1.6 + 2.3 * band, 0], size, 10, { isSmooth: true, glow: 0.15 });
  }
  return kit
    .post(PAINT.ink, [0, 13.1, 0], [2, 0.3, 2], 10)
    .post(PAINT.bulb, [0, 13.4, 0], [1.05, 1.5, 1.05], 8, BULB)
    .post(PAINT.coral, [0, 14.9, 0], [1.5, 1.3, 0], 8)
    .build();
}
