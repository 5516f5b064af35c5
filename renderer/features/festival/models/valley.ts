import type { BufferGeometry } from 'three';
import { Kit, TINT, type Triple } from '../../../engine/models/kit';
import { noise, PAINT } from '../../../engine/palette';

const GLASS = '#ffe2a0';
const HILL = { rings: 4, spokes: 9, heightShare: 0.46, pines: 9 };

/** A lumpy dome, with a stand of pines on one flank. */
export function hillModel(kind: number, radius: number): BufferGeometry {
  const kit = new Kit();
  const corner = (ring: number, step: number): Triple => {
    const spoke = ring === 0 ? 0 : step % HILL.spokes;
    const angle = ((spoke + ring / 2) / HILL.spokes) * 2 * Math.PI;
    const reach = (ring / HILL.rings) * radius * (0.8 + 0.2 * noise(kind, ring, spoke));
    const height = Math.cos(((ring / HILL.rings) * Math.PI) / 2) ** 1.5 * (0.85 + 0.25 * noise(kind, spoke, ring, 1));
    return [Math.sin(angle) * reach, height * radius * HILL.heightShare, Math.cos(angle) * reach];
  };
  for (let ring = 0; ring < HILL.rings; ring++) {
    const finish = { shade: 1.13 - 0.04 * ring };
    for (let spoke = 0; spoke < HILL.spokes; spoke++) {
      kit.facet(TINT, [corner(ring, spoke), corner(ring + 1, spoke), corner(ring, spoke + 1)], finish);
      kit.facet(TINT, [corner(ring, spoke + 1), corner(ring + 1, spoke), corner(ring + 1, spoke + 1)], finish);
    }
  }
  for (let pine = 0; pine < HILL.pines * (kind + 1); pine++) {
    const [ring, spoke] = [1 + Math.floor(noise(kind, pine) * 3), Math.floor(noise(kind, pine, 1) * 6)];
    const [from, to, share] = [corner(ring, spoke), corner(ring + 1, spoke), noise(kind, pine, 2)];
    const [x, y, z] = from.map((value, axis) => value + (to[axis] - value) * share);
    kit.post('#43985f', [x, y - 0.3, z], [1.6, 5, 0], 5, { shade: 0.9 + 0.25 * share });
  }
  return kit.build();
}

export function busModel(): BufferGeometry {
  const kit = new Kit();
  kit.box(TINT, [0, 0.4, 0], [2.5, 1.3, 9.5]).box(PAINT.cream, [0, 1.7, 0], [2.44, 1.35, 9.4]);
  kit.box(TINT, [0, 3.05, -0.8], [1.5, 0.2, 5]).box('#a9d8ee', [0, 1.65, 4.68], [2.2, 1.1, 0.1], { glow: 0.4 });
  for (let bay = 0; bay < 6; bay++) kit.box('#a9d8ee', [0, 1.85, bay * 1.45 - 3.7], [2.5, 0.85, 1.2], { glow: 0.8 });
  for (const z of [-2.9, 2.9]) kit.post(PAINT.ink, [0, -0.8, z], [0.52, 2.62, 0.52], 8, { turn: [0, 0, Math.PI / 2] });
  for (const x of [-0.85, 0.85]) kit.box(PAINT.bulb, [x, 0.75, 4.76], [0.45, 0.3, 0.06], { glow: 1 });
  return kit.build();
}

/** Whitewashed, under a pitched roof, with its windows lit at night. */
export function cottageModel(): BufferGeometry {
  const kit = new Kit().box(PAINT.cream, [0, 0, 0], [7.5, 3, 5]).box(PAINT.darkWood, [0, 0, 2.5], [1.1, 2.1, 0.1]);
  for (const side of [-1, 1]) {
    kit.sheet(TINT, [
      [-4.2, 2.7, side * 3],
      [4.2, 2.7, side * 3],
      [4.2, 5.4, 0],
      [-4.2, 5.4, 0],
    ]);
    kit.sheet(PAINT.cream, [
      [side * 3.75, 3, -2.5],
      [side * 3.75, 3, 2.5],
      [side * 3.75, 5.25, 0],
    ]);
    kit.box(GLASS, [side * 2.2, 1.1, 0], [1.2, 1.1, 5.1], { glow: 1 });
  }
  return kit
    .box(GLASS, [0, 1.1, 0], [7.6, 1.1, 1.2], { glow: 1 })
    .box('#b5705a', [2.4, 4, -0.8], [0.8, 2, 0.8])
    .build();
}

export function windmillModel(): BufferGeometry {
  const kit = new Kit().post(PAINT.cream, [0, 0, 0], [3.2, 9, 2.1], 8).post(PAINT.coral, [0, 9, 0], [2.6, 2.8, 0.2], 8);
  kit.box(GLASS, [0, 4.5, 0], [0.8, 1.1, 5.1], { glow: 1 });
  for (let sail = 0; sail < 4; sail++) {
    const [cos, sin] = [Math.cos(0.5 + (sail * Math.PI) / 2), Math.sin(0.5 + (sail * Math.PI) / 2)];
    const at = (out: number, aside: number): Triple => [cos * out - sin * aside, 9 + sin * out + cos * aside, 3.1];
    kit
      .rod(PAINT.darkWood, at(0, 0), at(7, 0), 0.3)
      .sheet(PAINT.white, [at(1.5, 0), at(7, 0), at(7, 1.7), at(1.5, 1.3)]);
  }
  return kit.build();
}

export const boatModel = (): BufferGeometry =>
  new Kit()
    .box(PAINT.wood, [0, 0, 0], [1.4, 0.5, 3.2])
    .post(PAINT.wood, [0, 0, 1.6], [0.95, 0.5, 0.99], 4, { turn: [0, Math.PI / 4, 0] })
    .rod(PAINT.cream, [0, 0.5, 0.8], [0, 4.6, 0.8], 0.12)
    .sheet(
      TINT,
      [
        [0, 1, 0.7],
        [0.5, 1, -1.7],
        [0, 4.5, 0.7],
      ],
      { glow: 0.3 },
    )
    .build();
