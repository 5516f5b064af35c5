/** What only a scenario gives: a parade's float, and a way in that has no doors. */

import type { BufferGeometry } from 'three';
import { BULB, FACE_FRONT, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { sway } from '../../../engine/models/motion';
import { bulbs, bunting, pennant, stepsAlong, valance } from '../../../engine/models/trimmings';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { screenFrame, speaker, truss } from './stage';
import { FLOAT } from './stage-sizes';

/** A stage on a lorry. The band faces the crowd that follows, so the cab is at the back. */
export function floatModel(): BufferGeometry {
  const { deck, rig, lamps, screens } = FLOAT;
  const kit = new Kit()
    .box(PAINT.violet, [0, 0.75, 0.9], [6.4, deck - 0.85, 5.6])
    .box(PAINT.wood, [0, deck - 0.1, 0.9], [6.7, 0.1, 5.9]);
  kit.box(PAINT.coral, [0, 0.5, -3], [2.8, 1.2, 2]).box('#a9d8ee', [0, 1.7, -2.8], [2.6, 0.8, 1.4], { glow: 0.6 });
  kit.box(PAINT.cream, [0, 2.5, -2.8], [2.8, 0.15, 1.6]);
  const corners: Triple[] = [
    [-3.37, deck, -2],
    [-3.37, deck, 3.87],
    [3.37, deck, 3.87],
    [3.37, deck, -2],
  ];
  for (let side = 0; side < 3; side++) {
    valance(kit, FESTIVE, stepsAlong(corners[side], corners[side + 1], 8), 0.75);
    bulbs(kit, corners[side], corners[side + 1], 0, 8);
  }
  for (const side of SIDES) {
    for (const [x, z] of [
      [3.2, -0.9],
      [3.2, 2.6],
      [1.4, -3.1],
    ]) {
      kit.post(PAINT.ink, [side * x, 0.4, z], [0.65, 0.5, 0.65], 10, { turn: [0, 0, Math.PI / 2] });
      kit.post(PAINT.sun, [side * x, 0.36, z], [0.3, 0.58, 0.3], 6, { turn: [0, 0, Math.PI / 2] });
    }
    kit.ball(PAINT.bulb, [side * 0.9, 0.9, -4], 0.2, BULB);
    truss(kit, [side * 3, deck, -0.6], [side * 3, rig, -0.6], [0.16, 0, 0], 6);
    speaker(kit, [side * 2.75, deck, 3.2], 0.95);
    FESTIVE.slice(0, 5).forEach((colour, balloon) => {
      const at: Triple = [
        side * 3 + 0.5 * Math.sin(balloon * 2.4),
        rig + 0.6 + 0.3 * balloon,
        -0.6 + 0.5 * Math.cos(balloon * 2.4),
      ];
      kit.blob(colour, at, [0.42, 0.5, 0.42], 6, { glow: 0.6, motion: sway(rig, 0.2) });
    });
    bunting(kit, [side * 3, rig, -0.6], [side * 3.3, deck + 0.6, 3.8], 0.2, 7);
  }
  truss(kit, [-3, rig, -0.6], [3, rig, -0.6], [0, 0.16, 0], 10);
  for (const [x, y, z] of lamps) kit.box(PAINT.ink, [x, y - 0.2, z - 0.3], [0.45, 0.45, 0.45]);
  for (const screen of screens) screenFrame(kit, screen);
  // A peacock's tail of plumes fans out behind the band.
  for (let plume = 0; plume < 9; plume++) {
    const at = (out: number, aside: number): Triple => {
      const angle = (plume + aside - 4) * 0.27;
      return [Math.sin(angle) * out * 0.72, deck + 0.6 + Math.cos(angle) * out, -1.85 - 0.02 * (plume % 2)];
    };
    kit.sheet(plume % 2 ? PAINT.teal : TINT, [at(0, 0), at(5.2, -0.6), at(6.2, 0), at(5.2, 0.6)], { glow: 0.7 });
    kit.post(PAINT.sun, at(5.1, 0), [0.32, 0.16, 0.32], 8, { turn: FACE_FRONT, glow: 2 });
  }
  return kit.build();
}

/** Bollards under a string of bunting. In a row, each leaves its right-hand pole to its neighbour. */
export function openingModel(_variant: number, joins: boolean[]): BufferGeometry {
  const kit = new Kit();
  for (const x of joins[1] ? [-2] : [-2, 2]) {
    kit
      .post(PAINT.teal, [x, 0, 0], [0.24, 0.9, 0.2], 8, { isSmooth: true })
      .rod(PAINT.cream, [x, 0.9, 0], [x, 3.7, 0], 0.12);
    kit.ball(PAINT.bulb, [x, 3.65, 0], 0.17, BULB);
  }
  SIDES.forEach((side, index) => joins[index] || pennant(kit, PAINT.coral, [side * 2, 3.7, 0], 1.6));
  kit
    .post(PAINT.teal, [0, 0, 0], [0.17, 0.75, 0.15], 8, { isSmooth: true })
    .ball(PAINT.cream, [0, 0.7, 0], 0.17, { glow: 0.8 });
  bunting(kit, [-2, 3.6, 0], [2, 3.6, 0], 0.4, 6);
  return kit.build();
}
