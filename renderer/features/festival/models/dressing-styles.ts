/** The other looks that dressing comes in. Each has a tree, a flag, a lamp and a seat, in the colour that was chosen. */

import type { BufferGeometry } from 'three';
import type { FacilityKind } from '#shared/content/facilities';
import type { DressingStyle } from '#shared/content/facility';
import { BULB, FACE_FRONT, type Finish, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { flutter, spin, sway } from '../../../engine/models/motion';
import { crown } from '../../../engine/models/scenery';
import { bigTop, bulbs, stepsAlong, stripes } from '../../../engine/models/trimmings';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { palm } from './outdoors';

const [STRAW, PUMPKIN, MIDNIGHT, SILVER] = ['#e8c870', '#f58a2e', '#3a3f7c', '#e6ebff'];
const TUBE: Finish = { glow: 3.5, isSmooth: true };
const ICE = '#9ff5ff';

const pole = (colour: string, height: number, thickness = 0.12): Kit =>
  new Kit().rod(colour, [0, 0, 0], [0, height, 0], thickness, { isSmooth: true });
const trunk = (colour: string): Kit => new Kit().post(colour, [0, 0, 0], [0.28, 2.9, 0.17], 6, { isSmooth: true });

/** Points spread over the top of a tree's crown. */
const overCrown = (count: number, across: number, up: number): Triple[] =>
  Array.from({ length: count }, (_, index) => {
    const rise = (1.25 * index) / count - 0.3;
    const out = across * Math.sqrt(1 - rise * rise);
    return [Math.sin(index * 2.4) * out, 3.7 + up * rise, Math.cos(index * 2.4) * out];
  });

const round = (steps: number, at: (sin: number, cos: number, step: number) => Triple): Triple[] =>
  Array.from({ length: steps + 1 }, (_, step) =>
    at(Math.sin((2 * Math.PI * step) / steps), Math.cos((2 * Math.PI * step) / steps), step),
  );

function tube(kit: Kit, colour: string, points: Triple[], thickness = 0.13, finish = TUBE): Kit {
  points.slice(1).forEach((to, index) => kit.rod(colour, points[index], to, thickness, finish));
  return kit;
}

/** Five points, and plump in the middle, so that it shows from every side. */
function star(kit: Kit, colour: string, [x, y, z]: Triple, radius: number, finish: Finish): Kit {
  const rim = round(10, (sin, cos, step) => [
    x + sin * radius * (step % 2 ? 0.45 : 1),
    y + cos * radius * (step % 2 ? 0.45 : 1),
    z,
  ]);
  for (let edge = 0; edge < 10; edge++) {
    kit.facet(colour, [rim[edge + 1], rim[edge], [x, y, z + 0.3 * radius]], finish);
    kit.facet(colour, [rim[edge], rim[edge + 1], [x, y, z - 0.3 * radius]], finish);
  }
  return kit;
}

/** With its horns up. */
function crescent(kit: Kit, colour: string, [x, y, z]: Triple, radius: number, finish: Finish): Kit {
  const at = (step: number): Triple => [
    x + Math.sin((step - 4) * 0.45) * radius,
    y - Math.cos((step - 4) * 0.45) * radius,
    z,
  ];
  for (let step = 0; step < 8; step++)
    kit.rod(colour, at(step - 0.12), at(step + 1.12), radius * 0.55 * Math.sin(((step + 0.5) / 8) * Math.PI), {
      ...finish,
      isSmooth: true,
    });
  return kit;
}

function pumpkin(kit: Kit, [x, y, z]: Triple, radius: number, glow: number): Kit {
  for (const [dx, , dz] of round(5, (sin, cos) => [sin, 0, cos]).slice(1))
    kit.blob(
      PUMPKIN,
      [x + 0.4 * radius * dx, y + 0.75 * radius, z + 0.4 * radius * dz],
      [0.65 * radius, 0.75 * radius, 0.65 * radius],
      6,
      { glow },
    );
  return kit.post('#4c8a4c', [x, y + 1.35 * radius, z], [0.14 * radius, 0.45 * radius, 0.1 * radius], 4);
}

type Wardrobe = Record<'shadeTree' | 'flagpole' | 'lantern' | 'bench', () => Kit>;

/** An apple tree, a scarecrow, a stack of pumpkins and a hay cart. */
const harvest: Wardrobe = {
  shadeTree() {
    const kit = crown(trunk(PAINT.darkWood), '#e8a444', [0, 3.7, 0], [2.1, 1.6], 6);
    for (const at of overCrown(14, 2.05, 1.6))
      kit.blob(TINT, at, [0.24, 0.24, 0.24], 5, { glow: 0.8, motion: sway(1.5, 0.035) });
    return kit
      .post(PAINT.wood, [0.65, 0, 0.4], [0.28, 0.4, 0.38], 7)
      .blob(TINT, [0.65, 0.42, 0.4], [0.3, 0.16, 0.3], 6);
  },
  flagpole() {
    const kit = pole(PAINT.darkWood, 4, 0.16).rod(STRAW, [-1.35, 3.6, 0], [1.35, 3.6, 0], 0.2);
    kit
      .post(TINT, [0, 2.2, 0], [0.6, 1.6, 0.35], 6, { glow: 0.4 })
      .rod(TINT, [-1.05, 3.6, 0], [1.05, 3.6, 0], 0.42, { glow: 0.4 });
    kit
      .post(STRAW, [0, 1.75, 0], [0.5, 0.5, 0.3], 6)
      .blob('#f3dcb0', [0, 4.15, 0], [0.38, 0.4, 0.38], 7, { glow: 0.4 });
    for (const side of SIDES) kit.ball(PAINT.ink, [side * 0.14, 4.15, 0.34], 0.055);
    kit.post(STRAW, [0, 4.42, 0], [0.75, 0.1, 0.5], 8).post(STRAW, [0, 4.5, 0], [0.36, 0.55, 0.1], 7);
    kit.sheet(
      PAINT.coral,
      [
        [0, 3.9, 0],
        [0, 3.65, 0],
        [0.9, 3.7, -0.8],
        [1, 4, -0.8],
      ],
      { motion: flutter(0, 0) },
    );
    return kit.blob(PAINT.ink, [-0.9, 3.98, 0], [0.14, 0.17, 0.25], 5).ball(PAINT.sun, [-0.9, 4, 0.28], 0.06);
  },
  lantern() {
    const kit = pole(PAINT.darkWood, 2.5, 0.16).post(TINT, [0, 2.3, 0], [0.25, 0.2, 0.55], 7, { glow: 1 });
    pumpkin(pumpkin(pumpkin(kit, [0, 2.5, 0], 0.52, 1.6), [0.4, 0, 0.2], 0.36, 1), [-0.3, 0, 0.35], 0.25, 1);
    for (const side of SIDES) kit.ball(PAINT.bulb, [side * 0.18, 2.92, 0.46], 0.09, BULB);
    return kit.box(PAINT.bulb, [0, 2.7, 0.48], [0.36, 0.08, 0.08], BULB);
  },
  bench() {
    const kit = new Kit().box(PAINT.wood, [0, 0.3, 0], [1.7, 0.12, 0.9]).box(STRAW, [0, 0.42, 0], [1.55, 0.25, 0.8]);
    kit.box(TINT, [0.2, 0.4, 0.02], [0.8, 0.3, 0.86]).box(STRAW, [0, 0.67, -0.28], [1.4, 0.35, 0.3]);
    for (const side of SIDES)
      kit.post(PAINT.darkWood, [-0.3, 0.34, side * 0.5], [0.38, 0.08, 0.38], 9, { turn: FACE_FRONT });
    return pumpkin(kit.box(PAINT.darkWood, [0.7, 0, 0], [0.1, 0.3, 0.7]), [-0.55, 0.67, 0.12], 0.2, 0.5);
  },
};

/** A palm, a windsock, a ship's lantern and two deckchairs. */
const seaside: Wardrobe = {
  shadeTree() {
    const kit = new Kit();
    const [x, y] = palm(kit, '#4fb86a', true);
    for (const [dx, , dz] of round(4, (sin, cos) => [sin, 0, cos]).slice(1))
      kit.blob(TINT, [x + 0.35 * dx, y - 0.3, 0.35 * dz], [0.26, 0.28, 0.26], 6, {
        glow: 1.2,
        motion: sway(1.5, 0.05),
      });
    return kit.blob(TINT, [-0.45, 0.95, 0.2], [0.34, 1.05, 0.07], 8, { turn: [0, 0.4, -0.2], glow: 0.4 });
  },
  flagpole() {
    const kit = pole(PAINT.white, 5.8).ball(PAINT.sun, [0, 5.75, 0], 0.14);
    const hoop = (band: number): Triple[] =>
      round(7, (sin, cos) => [
        0.15 + 0.48 * band,
        5.2 - 0.03 * band * band + cos * (0.45 - 0.055 * band),
        sin * (0.45 - 0.055 * band),
      ]);
    for (let band = 0; band < 5; band++)
      stripes(kit, [band % 2 ? PAINT.white : TINT], [hoop(band), hoop(band + 1)], {
        glow: 0.5,
        motion: flutter(0, 0, 0.2),
      });
    const ring = round(8, (sin, cos) => [0.36 * sin, 1.5 + 0.36 * cos, 0.14]);
    ring
      .slice(1)
      .forEach((to, part) => kit.rod(part % 2 ? PAINT.white : PAINT.coral, ring[part], to, 0.18, { isSmooth: true }));
    return kit;
  },
  lantern() {
    const kit = pole(PAINT.darkWood, 3.5, 0.18)
      .post(PAINT.wood, [0, 0, 0], [0.3, 0.7, 0.26], 7)
      .post(PAINT.cream, [0, 0.3, 0], [0.34, 0.2, 0.33], 7);
    kit
      .rod(PAINT.darkWood, [0, 3.35, 0], [0.9, 3.45, 0], 0.11)
      .post(TINT, [0.75, 2.95, 0], [0.42, 0.42, 0.05], 6, { glow: 0.8 });
    kit
      .post(PAINT.bulb, [0.75, 2.4, 0], [0.24, 0.55, 0.3], 6, BULB)
      .post(TINT, [0.75, 2.26, 0], [0.3, 0.14, 0.34], 6, { glow: 0.8 });
    return kit
      .blob(PAINT.white, [0, 3.66, 0], [0.15, 0.16, 0.3], 6)
      .ball(PAINT.white, [0, 3.75, 0.2], 0.11)
      .ball(PAINT.sun, [0, 3.8, 0.33], 0.05);
  },
  bench() {
    const kit = new Kit();
    for (const x of [-0.45, 0.45]) {
      const edge = (y: number, z: number): Triple[] => stepsAlong([x - 0.33, y, z], [x + 0.33, y, z], 5);
      stripes(kit, [TINT, PAINT.white], [edge(1.05, -0.55), edge(0.25, 0)]);
      stripes(kit, [TINT, PAINT.white], [edge(0.25, 0), edge(0.42, 0.55)]);
      for (const side of SIDES) {
        const at = (y: number, z: number): Triple => [x + side * 0.36, y, z];
        kit.rod(PAINT.wood, at(0, 0.35), at(1.1, -0.58), 0.07).rod(PAINT.wood, at(0, -0.55), at(0.45, 0.58), 0.07);
      }
    }
    return kit;
  },
};

/** A tree of balloons, a pinwheel, a little roundabout of lights and a teacup. */
const carnival: Wardrobe = {
  shadeTree() {
    const kit = new Kit();
    for (let band = 0; band < 6; band++)
      kit.post(band % 2 ? PAINT.white : PAINT.coral, [0, 0.5 * band, 0], [0.17, 0.5, 0.17], 6, { isSmooth: true });
    overCrown(17, 1.45, 1.3).forEach((at, balloon) =>
      kit.blob(balloon % 2 ? FESTIVE[(balloon >> 1) % FESTIVE.length] : TINT, at, [0.62, 0.72, 0.62], 8, {
        glow: 0.7,
        motion: sway(1.5, 0.07),
      }),
    );
    return kit;
  },
  flagpole() {
    const kit = pole(PAINT.white, 4.9).ball(PAINT.sun, [0, 4.65, 0.3], 0.17, { glow: 2 });
    for (let vane = 0; vane < 8; vane++) {
      const at = (out: number, aside: number, z: number): Triple => [
        Math.sin((vane + aside) * 0.785) * out,
        4.8 + Math.cos((vane + aside) * 0.785) * out,
        z,
      ];
      kit.sheet(vane % 2 ? PAINT.cream : TINT, [at(0, 0, 0.2), at(1.4, 0, 0.1), at(0.95, 0.95, 0.45)], {
        glow: 0.6,
        motion: spin(0, 4.8, 1.2),
      });
    }
    return kit;
  },
  lantern() {
    const kit = pole(PAINT.sun, 3.1).post(TINT, [0, 0, 0], [0.35, 0.4, 0.12], 8);
    bigTop(kit, [TINT, PAINT.cream], [0, 3, 0], [0.85, 0.75, 0.85], 8);
    for (const at of round(8, (sin, cos, step) => [0.72 * sin, 2.25 + 0.15 * (step % 2), 0.72 * cos]).slice(1))
      kit.ball(PAINT.bulb, at, 0.12, BULB);
    return kit.ball(TINT, [0, 3.7, 0], 0.16, { glow: 3 });
  },
  bench() {
    const kit = new Kit()
      .post(PAINT.cream, [0, 0, 0], [0.7, 0.12, 0.95], 12)
      .post(PAINT.white, [0, 0.12, 0], [0.5, 0.3, 0.62], 12);
    const rim = (radius: number, y: number): Triple[] =>
      round(12, (sin, cos) => [radius * sin, y, radius * cos]).slice(1, 12);
    stripes(kit, [TINT, TINT, PAINT.white], [rim(0.58, 0.12), rim(0.82, 0.9)], { glow: 0.4 });
    tube(kit, PAINT.sun, rim(0.82, 0.9), 0.09, { glow: 0.8 });
    return tube(
      kit,
      PAINT.sun,
      round(6, (sin, cos) => [0.92 + 0.2 * sin, 0.56 + 0.22 * cos, 0]),
      0.09,
      {},
    );
  },
};

/** All bent from glowing tube: a tree of hoops, a bolt of lightning, a heart and a bench. */
const neon: Wardrobe = {
  shadeTree() {
    const kit = trunk(PAINT.ink).post(PAINT.slate, [0, 3, 0], [1.95, 2.1, 0.1], 10, { isSmooth: true });
    for (let hoop = 0; hoop < 4; hoop++)
      tube(
        kit,
        hoop % 2 ? ICE : TINT,
        round(10, (sin, cos) => [sin * (2.05 - 0.5 * hoop), 3 + 0.58 * hoop, cos * (2.05 - 0.5 * hoop)]),
        0.16,
      );
    return kit.ball(TINT, [0, 5.1, 0], 0.22, TUBE);
  },
  flagpole() {
    const outline = [
      [0.2, 6.4],
      [-0.75, 4.6],
      [-0.1, 4.6],
      [-0.35, 3.1],
      [0.8, 5.15],
      [0.15, 5.15],
      [0.75, 6.4],
      [0.2, 6.4],
    ];
    const kit = tube(
      pole(PAINT.ink, 4.8),
      TINT,
      outline.map(([x, y]): Triple => [x, y, 0.1]),
      0.17,
    );
    for (const y of [1.2, 1.6, 2]) kit.post(ICE, [0, y, 0], [0.16, 0.12, 0.16], 6, TUBE);
    return kit;
  },
  lantern() {
    const heart = (size: number): Triple[] =>
      round(16, (sin, cos) => [
        size * sin ** 3,
        3.3 + size * (0.25 + 1.19 * cos - 0.125 * cos ** 2 - 0.5 * cos ** 3 - 0.5 * cos ** 4),
        0,
      ]);
    return tube(tube(pole(PAINT.ink, 2.5), TINT, heart(0.8)), PAINT.white, heart(0.4), 0.08).post(
      ICE,
      [0, 0, 0],
      [0.3, 0.1, 0.3],
      8,
      TUBE,
    );
  },
  bench() {
    const kit = new Kit()
      .box(PAINT.slate, [0, 0, 0], [1.6, 0.45, 0.65])
      .box(PAINT.ink, [0, 0.45, -0.26], [1.6, 0.45, 0.13]);
    tube(
      kit,
      TINT,
      [
        [-0.84, 0.05, 0.35],
        [-0.84, 0.48, 0.35],
        [-0.84, 0.48, -0.25],
        [-0.84, 0.94, -0.25],
        [0.84, 0.94, -0.25],
        [0.84, 0.48, -0.25],
        [0.84, 0.48, 0.35],
        [0.84, 0.05, 0.35],
      ],
      0.1,
    );
    return tube(
      kit,
      ICE,
      Array.from({ length: 7 }, (_, step): Triple => [0.22 * (step - 3), 0.14 + 0.18 * (step % 2), 0.35]),
      0.06,
    );
  },
};

/** A midnight tree hung with stars, a comet, a crescent moon and a cloud. */
const starlight: Wardrobe = {
  shadeTree() {
    const kit = crown(trunk(SILVER), '#5a5fb0', [0, 3.7, 0], [2, 1.7], 6);
    overCrown(20, 2.1, 1.8).forEach((at, index) => {
      const finish = { glow: 3, motion: sway(1.5, 0.035) };
      if (index % 2) kit.ball(PAINT.bulb, at, 0.1, finish);
      else star(kit, TINT, at, 0.36, finish);
    });
    return star(kit, PAINT.bulb, [0, 5.9, 0], 0.5, BULB);
  },
  flagpole() {
    const kit = star(pole(SILVER, 5.5), PAINT.bulb, [0, 5.8, 0], 0.65, { glow: 3 });
    [TINT, SILVER, MIDNIGHT, TINT].forEach((colour, ribbon) => {
      const edge = (drop: number): Triple[] =>
        Array.from({ length: 6 }, (_, step) => [
          0.2 + (0.5 - 0.06 * ribbon) * step,
          6 - 0.05 * step * step - (ribbon + drop) * (0.12 + 0.05 * step),
          0.1 * step,
        ]);
      stripes(kit, [colour], [edge(0), edge(1)], { glow: 1.1, motion: flutter(0, 0, 0.2) });
    });
    return kit;
  },
  lantern() {
    const kit = crescent(pole(MIDNIGHT, 2.6), PAINT.bulb, [0, 3.2, 0], 0.62, { glow: 3 });
    bulbs(kit, [0.1, 0.8, 0], [-0.1, 2.2, 0], 0, 4);
    return star(kit, TINT, [0, 3.5, 0], 0.34, { glow: 3, motion: spin(0, 3.5, 0.5) });
  },
  bench() {
    const kit = new Kit().blob(SILVER, [0, 0.25, 0.05], [0.85, 0.25, 0.45], 8, { glow: 0.7 });
    for (const [x, y, radius] of [
      [-0.65, 0.42, 0.3],
      [-0.25, 0.62, 0.36],
      [0.25, 0.58, 0.32],
      [0.68, 0.4, 0.28],
    ])
      kit.blob(PAINT.white, [x, y, -0.25], [radius, radius, 0.26], 7, { glow: 0.7 });
    return star(kit, TINT, [0.35, 0.68, 0.1], 0.3, { glow: 2 });
  },
};

const WARDROBES: Record<DressingStyle, Partial<Record<FacilityKind, () => Kit>>> = {
  harvest,
  seaside,
  carnival,
  neon,
  starlight,
};

/** Undefined for a kind that has only its own look. */
export const styledModel = (kind: FacilityKind, style: DressingStyle): BufferGeometry | undefined =>
  WARDROBES[style][kind]?.().build();
