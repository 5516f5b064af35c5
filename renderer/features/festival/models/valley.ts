import { type BufferGeometry, RingGeometry } from 'three';
import { BULB, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { nod, rock, spin } from '../../../engine/models/motion';
import { crown } from '../../../engine/models/scenery';
import { FESTIVE, noise, PAINT } from '../../../engine/palette';

export const CAR_PAINT = [...FESTIVE, '#f4efe6', '#f4efe6', '#c3cad9', '#596080'];

const GLASS = '#ffe2a0';
const HILL = { heightShare: 0.4, trees: 14 };

/** A soft, lopsided dome, with a wood on one flank. */
export function hillModel(kind: number, radius: number): BufferGeometry {
  const heightAt = (x: number, z: number): number =>
    (0.5 + 0.5 * Math.cos((Math.PI * Math.hypot(x, z)) / radius)) *
    (1 + 0.2 * Math.sin(x / 9 + kind * 2) * Math.cos(z / 11 + kind)) *
    radius *
    HILL.heightShare;
  const dome = new RingGeometry(0.01, radius, 18, 7).rotateX(-Math.PI / 2);
  const { position } = dome.attributes;
  for (let point = 0; point < position.count; point++)
    position.setY(point, heightAt(position.getX(point), position.getZ(point)));
  dome.computeVertexNormals();
  const kit = new Kit().form(TINT, dome, { isSmooth: true });
  for (let tree = 0; tree < HILL.trees * (kind + 1); tree++) {
    const [out, angle] = [radius * (0.15 + 0.7 * noise(kind, tree)), 3.5 * noise(kind, tree, 1)];
    const [x, z, shade] = [Math.sin(angle) * out, Math.cos(angle) * out, 0.85 + 0.3 * noise(kind, tree, 2)];
    if (tree % 3 > 0) kit.post('#43905f', [x, heightAt(x, z) - 0.3, z], [1.6, 5, 0], 6, { shade, isSmooth: true });
    else kit.blob('#62ab5e', [x, heightAt(x, z) + 1.5, z], [2, 1.9, 2], 6, { shade });
  }
  return kit.build();
}

/** A crescent of sand with a sharp crest, which shows as facets. */
export function duneModel(radius: number): BufferGeometry {
  const dune = new RingGeometry(0.01, radius, 16, 6).rotateX(-Math.PI / 2);
  const { position } = dune.attributes;
  for (let point = 0; point < position.count; point++) {
    const [x, z] = [position.getX(point) / radius, position.getZ(point) / radius];
    const fromCrest = Math.abs(z - 0.6 * x * x + 0.1);
    position.setY(point, 0.27 * radius * (1 - x * x - z * z) * Math.max(0, 1 - fromCrest) ** 1.5);
  }
  return new Kit().form(TINT, dune).build();
}

/** A hatchback, an estate with a roof box, or a van. */
export function carModel(variant: number): BufferGeometry {
  const [length, height] = [
    [1.9, 0.5],
    [2.6, 0.5],
    [3.1, 0.85],
  ][variant];
  const kit = new Kit()
    .box(TINT, [0, 0.25, 0], [1.7, 0.65, 3.8])
    .box('#9cc4dc', [0, 0.9, length / 2 - 1.75], [1.55, height, length]);
  kit.box(TINT, [0, 0.9 + height, length / 2 - 1.75], [1.6, 0.09, length]);
  if (variant === 1) kit.box(PAINT.cream, [0, 1.5, -0.4], [0.8, 0.28, 1.7]);
  for (const z of [-1.15, 1.15])
    kit.post(PAINT.ink, [0, -0.58, z], [0.33, 1.8, 0.33], 6, { turn: [0, 0, Math.PI / 2] });
  return kit.build();
}

export function sheepModel(): BufferGeometry {
  const kit = new Kit().blob('#faf5e8', [0, 0.62, 0], [0.45, 0.42, 0.62], 6);
  for (const z of [-0.3, 0.3]) kit.box(PAINT.slate, [0, 0, z], [0.42, 0.35, 0.1]);
  return kit.blob(PAINT.slate, [0, 0.5, 0.68], [0.17, 0.19, 0.24], 5, { motion: nod(0.7, 0.4, 0.1) }).build();
}

export function birdModel(): BufferGeometry {
  const kit = new Kit();
  for (const side of SIDES)
    kit.sheet(
      PAINT.white,
      [
        [0, 0, 0.25],
        [side * 0.65, 0.1, -0.15],
        [0, 0, -0.12],
      ],
      { motion: rock(0, 0, side * 0.6) },
    );
  return kit.build();
}

export function busModel(): BufferGeometry {
  const kit = new Kit();
  kit.box(TINT, [0, 0.4, 0], [2.5, 1.3, 9.5]).box(PAINT.cream, [0, 1.7, 0], [2.44, 1.35, 9.4]);
  kit.box(TINT, [0, 3.05, -0.8], [1.5, 0.2, 5]).box('#a9d8ee', [0, 1.65, 4.68], [2.2, 1.1, 0.1], { glow: 0.4 });
  for (let bay = 0; bay < 6; bay++) kit.box('#a9d8ee', [0, 1.85, bay * 1.45 - 3.7], [2.5, 0.85, 1.2], { glow: 0.8 });
  for (const z of [-2.9, 2.9]) kit.post(PAINT.ink, [0, -0.8, z], [0.52, 2.62, 0.52], 8, { turn: [0, 0, Math.PI / 2] });
  for (const x of [-0.85, 0.85]) kit.box(PAINT.bulb, [x, 0.75, 4.76], [0.45, 0.3, 0.06], BULB);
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
  return crown(kit, '#68b56a', [-4.6, 0.8, 2], [1.2, 0.9], 0)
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
    const finish = { motion: spin(0, 9, 0.5) };
    kit
      .rod(PAINT.darkWood, at(0, 0), at(7, 0), 0.3, finish)
      .sheet(PAINT.white, [at(1.5, 0), at(7, 0), at(7, 1.7), at(1.5, 1.3)], finish);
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
