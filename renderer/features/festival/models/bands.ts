/** Each genre's band, and the scenery that it brings. A band stands about the origin, on a deck some 7 m wide. */

import type { BufferGeometry } from 'three';
import type { Genre } from '#shared/content/genres';
import { BULB, FACE_FRONT, type Finish, Kit, SIDES, TINT } from '../../../engine/models/kit';
import { type Motion, nod, rock, spin, sway } from '../../../engine/models/motion';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { SINGERS } from './genre-colours';
import { speaker } from './stage';

/** Performers are always in a spotlight. */
const LIT = 0.7;
const SKINS = ['#f2c6a0', '#8a5a3c', '#d9a074', '#b27848'];
const HAIRS = ['#b5502f', PAINT.ink, PAINT.sun, '#5d3e2c'];
const CLOTHES = [PAINT.cream, PAINT.teal, PAINT.violet, PAINT.coral];

/** Each adds arms, and whatever they play, to a performer who stands at x, z. */
type Role = (kit: Kit, x: number, z: number, skin: string, finish: Finish) => void;

/** An arm from the shoulder to a hand that is so far aside, up and forward. */
function arm(
  kit: Kit,
  [x, z]: number[],
  side: number,
  [aside, y, forward]: number[],
  skin: string,
  finish: Finish,
): void {
  kit.rod(skin, [x + side * 0.28, 1.32, z], [x + side * aside, y, z + forward], 0.15, finish);
}

const moving = (finish: Finish, motion: Motion): Finish => ({ ...finish, motion });

const singer: Role = (kit, x, z, skin, finish) => {
  arm(kit, [x, z], -1, [0.08, 1.5, 0.38], skin, finish);
  arm(kit, [x, z], 1, [0.55, 1.95, 0.1], skin, moving(finish, rock(x + 0.28, 1.32, 0.45)));
  kit.ball(PAINT.steel, [x - 0.05, 1.5, z + 0.34], 0.08, finish);
};

const strings =
  (colour: string): Role =>
  (kit, x, z, skin, finish) => {
    kit.blob(colour, [x - 0.15, 0.85, z + 0.3], [0.33, 0.24, 0.08], 7, finish);
    kit.rod(PAINT.cream, [x, 0.9, z + 0.34], [x + 0.8, 1.3, z + 0.34], 0.09, finish);
    arm(kit, [x, z], 1, [0.55, 1.15, 0.34], skin, finish);
    arm(kit, [x, z], -1, [0.15, 0.9, 0.42], skin, moving(finish, nod(1.32, z, 0.3)));
  };

function busyHands(kit: Kit, x: number, z: number, skin: string, finish: Finish, swing: number): void {
  for (const side of SIDES) arm(kit, [x, z], side, [0.35, 1.1, 0.55], skin, moving(finish, nod(1.32, z, side * swing)));
}

const drummer: Role = (kit, x, z, skin, finish) => {
  busyHands(kit, x, z, skin, finish, 0.5);
  kit.post(TINT, [x, 0.25, z + 0.85], [0.45, 0.45, 0.45], 10, { turn: FACE_FRONT, glow: LIT });
  for (const side of SIDES) {
    kit.post(PAINT.cream, [x + side * 0.65, 0.55, z + 0.6], [0.26, 0.3, 0.26], 8, { glow: LIT });
    kit.post(PAINT.sun, [x + side * 0.9, 1.35, z + 0.35], [0.34, 0.06, 0.02], 8, { glow: 1 });
    kit.rod(PAINT.steel, [x + side * 0.9, 0, z + 0.35], [x + side * 0.9, 1.35, z + 0.35], 0.05);
  }
};

/** At keys, or at a pair of decks. */
const desk =
  (width: number): Role =>
  (kit, x, z, skin, finish) => {
    busyHands(kit, x, z, skin, finish, 0.18);
    kit
      .box(PAINT.ink, [x, 0, z + 0.7], [width, 0.9, 0.6])
      .box(TINT, [x, 0.25, z + 1.01], [width - 0.2, 0.45, 0.02], { glow: 2 });
    for (const side of SIDES) kit.box(PAINT.white, [x + side * 0.3, 0.9, z + 0.65], [0.5, 0.04, 0.35], { glow: LIT });
  };

const horn: Role = (kit, x, z, skin, finish) => {
  for (const side of SIDES) arm(kit, [x, z], side, [0.05, 1.45, 0.45], skin, finish);
  kit.post(PAINT.sun, [x, 1.2, z + 0.6], [0.03, 0.75, 0.2], 7, {
    ...moving(finish, nod(1.55, z, 0.15)),
    turn: FACE_FRONT,
    glow: 1.2,
  });
};

const dancer: Role = (kit, x, z, skin, finish) => {
  for (const side of SIDES)
    arm(kit, [x, z], side, [0.6, 1.85, 0], skin, moving(finish, rock(x + side * 0.28, 1.32, 0.7)));
};

interface Act {
  /** The first is the one whom the screens show. */
  players: [Role, x: number, z: number][];
  /** How high they jump. */
  bounce: number;
  /** Called for each side of the stage, with the x of its wing. */
  scenery(kit: Kit, x: number): void;
}

const GUITAR_BAND: Act['players'] = [
  [singer, 0, 1],
  [strings(PAINT.coral), -1.7, 0.5],
  [strings(PAINT.sky), 1.6, 0.5],
  [drummer, 0, -1.5],
];

const ACTS: Record<Genre, Act> = {
  rock: {
    players: GUITAR_BAND,
    bounce: 0.25,
    scenery(kit, x) {
      for (const [aside, tier] of [
        [0, 0],
        [0, 1],
        [0, 2],
        [-0.36, 0],
        [-0.36, 1],
      ])
        speaker(kit, [x * (1 + aside), tier * 0.85, -1.3], 0.9, '#5a3040');
    },
  },
  metal: {
    players: GUITAR_BAND,
    bounce: 0.12,
    scenery(kit, x) {
      for (let spike = 0; spike < 3; spike++) {
        kit.post(PAINT.steel, [x * (1 - 0.18 * spike), 0, -1.4], [0.3, 3.6 - spike, 0], 4, {
          turn: [0, 0, -0.06 * x],
          glow: 0.3,
        });
      }
      kit
        .post(PAINT.ink, [x, 0, 0.6], [0.2, 0.7, 0.4], 6)
        .post('#ff8a2e', [x, 0.6, 0.6], [0.32, 1.3, 0], 5, { glow: 4, bounce: 0.25 });
    },
  },
  pop: {
    players: [[singer, 0, 1], ...[-2, -1, 1, 2].map((x): Act['players'][0] => [dancer, x, 0.5 - 0.5 * Math.abs(x)])],
    bounce: 0.2,
    scenery(kit, x) {
      for (let balloon = 0; balloon < 9; balloon++) {
        const at = [
          x + 0.3 * Math.sin(balloon * 2.4),
          0.4 + 0.36 * balloon,
          -1.2 + 0.3 * Math.cos(balloon * 2.4),
        ] as const;
        kit.blob([TINT, PAINT.white, PAINT.sky][balloon % 3], [...at], [0.36, 0.4, 0.36], 7, {
          glow: 0.9,
          motion: sway(0, 0.03),
        });
      }
    },
  },
  techno: {
    players: [[desk(2.8), 0, 0]],
    bounce: 0.14,
    scenery(kit, x) {
      for (let tube = 0; tube < 3; tube++)
        kit.box(TINT, [x * (1 - 0.2 * tube), 0, 0.6 - tube], [0.13, 2.2 + 0.6 * tube, 0.13], { glow: 4 });
      kit.box(PAINT.white, [x, 2.9, 0.6], [0.5, 0.5, 0.5], { glow: 2, motion: spin(x, 3.15, x / 3) });
    },
  },
  'hip-hop': {
    players: [
      [singer, -0.5, 1],
      [singer, 1.3, 0.5],
      [desk(1.8), 0, -1.4],
    ],
    bounce: 0.16,
    scenery(kit, x) {
      kit
        .box(PAINT.steel, [x * 0.85, 0, -1], [2, 1.3, 0.7], { glow: 0.4 })
        .box(PAINT.ink, [x * 0.85, 1.55, -1], [1.5, 0.12, 0.15]);
      for (const side of SIDES) {
        kit.post(TINT, [x * 0.85 + side * 0.52, 0.55, -0.62], [0.42, 0.08, 0.42], 10, {
          turn: FACE_FRONT,
          glow: 2,
          bounce: 0.05,
        });
        kit.box(PAINT.ink, [x * 0.85 + side * 0.7, 1.3, -1], [0.1, 0.3, 0.15]);
      }
    },
  },
  reggae: {
    players: [
      [singer, 0, 1],
      [strings(PAINT.sun), -1.6, 0.4],
      [desk(1.2), 1.7, -0.1],
      [drummer, 0, -1.5],
    ],
    bounce: 0.1,
    scenery(kit, x) {
      [PAINT.leaf, PAINT.sun, PAINT.coral].forEach((colour, tier) => speaker(kit, [x, tier * 0.94, -1.3], 1, colour));
      for (let frond = 0; frond < 6; frond++) {
        const [dx, dz] = [Math.sin(frond * 1.05), Math.cos(frond * 1.05)];
        kit.sheet(
          PAINT.leaf,
          [
            [x, 2.8, -1.3],
            [x + 0.6 * dx - 0.25 * dz, 3.6, 0.6 * dz + 0.25 * dx - 1.3],
            [x + 1.3 * dx, 3.3, 1.3 * dz - 1.3],
          ],
          { glow: 0.5, motion: sway(2.8, 0.15) },
        );
      }
    },
  },
  folk: {
    players: [
      [strings(PAINT.wood), 0, 0.9],
      [strings(PAINT.cream), -1.6, 0.3],
      [singer, 1.5, 0.3],
    ],
    bounce: 0.05,
    scenery(kit, x) {
      for (const [aside, tier] of [
        [0, 0],
        [-0.38, 0],
        [-0.18, 1],
      ])
        kit.box('#e8c268', [x * (1 + aside), tier * 0.55, -1.1], [1.05, 0.55, 0.7], { glow: 0.4 });
      for (const [aside, y] of [
        [0, 2.5],
        [-0.2, 2],
      ]) {
        const finish = { turn: FACE_FRONT, glow: 0.9, motion: sway(0, 0.05) };
        kit.rod(PAINT.leaf, [x * (1 + aside), 0, -1.55], [x * (1 + aside), y, -1.55], 0.08, { motion: finish.motion });
        kit
          .post(PAINT.sun, [x * (1 + aside), y, -1.5], [0.42, 0.04, 0.42], 9, finish)
          .post(PAINT.darkWood, [x * (1 + aside), y, -1.45], [0.2, 0.04, 0.2], 7, finish);
      }
    },
  },
  soul: {
    players: [
      [singer, 0, 1],
      [horn, 1.3, -0.1],
      [horn, 2.1, 0.1],
      [desk(1.3), -1.8, -0.2],
      [drummer, -0.2, -1.5],
    ],
    bounce: 0.07,
    scenery(kit, x) {
      for (let fold = 0; fold < 3; fold++)
        kit.post('#c2384f', [x * (1 - 0.09 * fold), 0, -1.6], [0.2, 4 - 0.3 * fold, 0.26], 6, {
          glow: 0.5,
          isSmooth: true,
        });
      for (let bulb = 0; bulb < 6; bulb++) kit.ball(FESTIVE[1], [x * 0.72, 0.3 + 0.6 * bulb, -1.4], 0.09, BULB);
    },
  },
};

export function bandModel(genre: Genre): BufferGeometry {
  const [kit, { players, bounce, scenery }] = [new Kit(), ACTS[genre]];
  players.forEach(([role, x, z], player) => {
    const { skin, hair } = player === 0 ? SINGERS[genre] : { skin: SKINS[player % 4], hair: HAIRS[player % 4] };
    const finish = { bounce: bounce * (1 - 0.15 * player), glow: LIT, isSmooth: true };
    const head = moving(finish, nod(1.4, z, genre === 'metal' ? 0.5 : 0.14));
    for (const side of SIDES) kit.post(PAINT.slate, [x + side * 0.14, 0, z], [0.09, 0.75, 0.13], 5, finish);
    kit.post(player === 0 ? TINT : CLOTHES[player % 4], [x, 0.7, z], [0.27, 0.7, 0.24], 7, finish);
    kit
      .blob(skin, [x, 1.62, z + 0.02], [0.22, 0.23, 0.22], 7, head)
      .blob(hair, [x, 1.72, z - 0.06], [0.26, 0.23, 0.25], 7, head);
    role(kit, x, z, skin, finish);
  });
  for (const side of SIDES) scenery(kit, side * 2.9);
  return kit.build();
}
