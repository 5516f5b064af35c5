/** The three stages, as they stand between sets. Each keeps its roof well back, so that the band is seen from above. */

import type { BufferGeometry } from 'three';
import { BULB, FACE_FRONT, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { spin } from '../../../engine/models/motion';
import { bigTop, bulbs, bunting, pennant, stepsAlong, stripes, valance } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';
import { BANDSTAND, BIG_TOP, onTheArch, type Screen, type StageSize, SUNBURST } from './stage-sizes';

const CANVAS = [TINT, PAINT.cream];

/** A length of lighting truss: two rods, `offset` to either side, with a zigzag between them. */
export function truss(kit: Kit, from: Triple, to: Triple, offset: Triple, bays: number): void {
  const chords = SIDES.map((side) =>
    stepsAlong(from, to, bays).map((point) => point.map((value, axis) => value + side * offset[axis]) as Triple),
  );
  for (const chord of chords) kit.rod(PAINT.steel, chord[0], chord[bays], 0.15);
  for (let bay = 0; bay < bays; bay++) kit.rod(PAINT.steel, chords[bay % 2][bay], chords[1 - (bay % 2)][bay + 1], 0.09);
}

export function speaker(kit: Kit, [x, y, z]: Triple, size: number, colour: string = PAINT.ink): void {
  kit.box(colour, [x, y, z], [size, size * 0.94, size * 0.8]);
  kit.post('#7b80a8', [x, y + size * 0.44, z + size * 0.41], [size * 0.34, 0.05, size * 0.34], 8, { turn: FACE_FRONT });
}

/** A curved hang of speakers, from its top. */
export function lineArray(kit: Kit, [x, y, z]: Triple, boxes: number): void {
  for (let box = 0; box < boxes; box++) {
    kit.box(PAINT.ink, [x, y - 0.52 * (box + 1), z - box * box * 0.012], [1.3, 0.46, 0.7], {
      turn: [box * 0.08, 0, 0],
    });
  }
}

export function screenFrame(kit: Kit, { at: [x, y, z], width, height }: Screen): void {
  kit.box(PAINT.ink, [x, y - 0.2, z - 0.24], [width + 0.4, height + 0.4, 0.4]);
  // From behind, it is a painted cloth.
  stripes(
    kit,
    CANVAS,
    [y, y + height].map((level) =>
      stepsAlong([x - width / 2, level, z - 0.48], [x + width / 2, level, z - 0.48], 7),
    ) as [Triple[], Triple[]],
  );
}

/** What every stage has: a deck with a lit skirt, its lamps and screens, and flight cases out the back. */
function bareStage({ deck, lamps, screens }: StageSize, width: number, depth: number): Kit {
  const kit = new Kit()
    .box(PAINT.slate, [0, 0, 0], [width - 0.3, deck - 0.12, depth - 0.3])
    .box(PAINT.wood, [0, deck - 0.12, 0], [width - 0.1, 0.12, depth - 0.1]);
  const [side, front] = [width / 2 - 0.05, depth / 2 - 0.03];
  valance(kit, CANVAS, stepsAlong([-side, deck - 0.12, front], [side, deck - 0.12, front], width + 1), 0.6);
  bulbs(kit, [0.3 - side, deck, front - 0.1], [side - 0.3, deck, front - 0.1], 0, width);
  for (const [x, y, z] of lamps) kit.box(PAINT.ink, [x, y - 0.2, z - 0.3], [0.5, 0.5, 0.5]);
  for (const screen of screens) screenFrame(kit, screen);
  for (let x = 1.2 - side; x < side - 1; x += 1.9) {
    kit.box(x > 0 ? PAINT.ink : PAINT.steel, [x, deck, 1 - front], [1.3, 0.7 + 0.3 * Math.sin(5 * x), 0.8]);
  }
  return kit;
}

/** A striped barrel vault on four legs. */
export function bandstandModel(): BufferGeometry {
  const { deck, rig } = BANDSTAND;
  const kit = bareStage(BANDSTAND, 8, 8);
  const vault = (z: number): Triple[] =>
    Array.from({ length: 10 }, (_, stripe) => {
      const across = stripe / 4.5 - 1;
      return [across * 4.1, rig + 0.2 + 1.6 * (1 - across * across), z];
    });
  stripes(kit, CANVAS, [vault(-3.9), vault(1.6)]);
  for (const z of [-3.9, 1.6]) valance(kit, CANVAS, vault(z), 0.55);
  for (const [x, y, z] of vault(1.7)) kit.post(PAINT.bulb, [x, y, z], [0.12, 0.2, 0.05], 4, BULB);
  for (const side of SIDES) {
    for (const z of [-3.5, 1.3]) truss(kit, [side * 3.65, deck, z], [side * 3.65, rig + 0.3, z], [0.2, 0, 0], 8);
    [1.1, 0.85].forEach((size, tier) => speaker(kit, [side * 3.3, deck + tier * 1.03, 3.3], size));
    pennant(kit, PAINT.sun, [side * 4, rig + 0.2, 1.5], 2.2);
  }
  truss(kit, [-3.9, rig, 1.3], [3.9, rig, 1.3], [0, 0.2, 0], 12);
  return kit.build();
}

/** A circus top with three peaks, between two towers that carry its screens. */
export function bigTopModel(): BufferGeometry {
  const { deck, rig } = BIG_TOP;
  const kit = bareStage(BIG_TOP, 16, 10);
  bigTop(kit, CANVAS, [0, rig + 0.5, -1.6], [6.8, 5, 3.7], 20);
  pennant(kit, PAINT.sun, [0, rig + 5.3, -1.6], 2.2);
  truss(kit, [-7, rig, 1.7], [7, rig, 1.7], [0, 0.3, 0], 18);
  for (const side of SIDES) {
    for (const z of [-4, 1.7]) truss(kit, [side * 5.4, deck, z], [side * 5.4, rig + 0.5, z], [0.28, 0, 0], 10);
    kit.box(PAINT.cream, [side * 7.3, 0, 1.1], [1.4, rig - 0.6, 2.2], { glow: 0.2 });
    bigTop(kit, CANVAS, [side * 7.3, rig - 0.6, 1.3], [2.1, 3.2, 2.1], 10);
    pennant(kit, PAINT.coral, [side * 7.3, rig + 2.4, 1.3], 1.8);
    bulbs(kit, [0, rig + 5.4, -1.6], [side * 7.3, rig + 2.6, 1.3], 1, 12);
    lineArray(kit, [side * 5.2, rig - 0.3, 2.5], 6);
    for (const x of [5.4, 6.9]) speaker(kit, [side * x, deck, 4.2], 1.4);
  }
  return kit.build();
}

/** A great arch, crowned with rays, with a screen hung out to either side. */
export function sunburstModel(): BufferGeometry {
  const { deck } = SUNBURST;
  const kit = bareStage(SUNBURST, 20, 12);
  const rays = 17;
  const arch = (size: number, z: number): Triple[] =>
    Array.from({ length: rays + 1 }, (_, step) => onTheArch(step / rays, size, z));
  stripes(kit, [PAINT.cream], [arch(1, 1.8), arch(0.97, -0.5)], { glow: 0.5 });
  stripes(kit, [PAINT.sun], [arch(1, 1.8), arch(1.1, 1.6)], { glow: 1.1 });
  stripes(kit, [PAINT.ink], [arch(1.1, 1.6), arch(1.24, 1.2)]);
  stripes(kit, CANVAS, [arch(1.24, 1.2), arch(1.18, -2)]);
  stripes(kit, CANVAS, [arch(1.18, -2), arch(0.6, -5.9)]);
  kit.sheet(TINT, arch(0.6, -5.9));
  for (let ray = 1; ray < rays - 1; ray++) {
    const [isLong, middle] = [ray % 2 === 0, (ray + 0.5) / rays];
    const [tip, z] = [onTheArch(middle, isLong ? 2 : 1.65, 0.2), isLong ? 1.1 : 1];
    const ridge = onTheArch(middle, 1.24, z + 0.4);
    for (const side of SIDES) {
      const colour = isLong ? (side < 0 ? PAINT.sun : '#ff9a4d') : TINT;
      kit.sheet(colour, [onTheArch(middle + (side * 0.62) / rays, 1.22, z), ridge, tip], { glow: 0.55 });
    }
    kit.ball(PAINT.bulb, [tip[0], tip[1] - 0.25, tip[2]], 0.25, BULB);
  }
  for (let bulb = 0; bulb <= 40; bulb++) kit.ball(PAINT.bulb, onTheArch(bulb / 40, 1.16, 1.6), 0.15, BULB);
  const [, crest] = onTheArch(0.5, 1.22, 0);
  for (const turn of [0, Math.PI / 4]) {
    kit.box(PAINT.coral, [0, crest - 1.1, 1.9], [2.2, 2.2, 0.15], {
      glow: 1.2,
      turn: [0, 0, turn],
      motion: spin(0, crest, 0.3),
    });
  }
  kit.post(PAINT.bulb, [0, crest, 2.05], [0.85, 0.1, 0.85], 12, { turn: FACE_FRONT, glow: 2.5 });
  for (const side of SIDES) {
    kit.box(PAINT.ink, [side * 9.2, 0, -0.2], [1.7, 3.6, 3.9]);
    truss(kit, [side * 9.6, deck, 2.9], [side * 9.6, 12, 2.9], [0.3, 0, 0], 12);
    truss(kit, [side * 9.3, 10.8, 2.9], [side * 18.2, 10.8, 2.9], [0, 0.3, 0], 12);
    for (const x of [11, 14.4, 17.8]) pennant(kit, x === 14.4 ? PAINT.sun : TINT, [side * x, 11, 2.9], 2.4);
    bunting(kit, [side * 10.8, 3.9, 3.3], [side * 18, 3.9, 3.3], 0.3, 12);
    lineArray(kit, [side * 9.6, 11, 3.7], 11);
    for (const x of [7.3, 9]) speaker(kit, [side * x, deck, 5.1], 1.6);
  }
  return kit.build();
}
