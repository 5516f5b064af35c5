/** The toy figure that stands for a person, and everything that one might wear or hold. */

import type { BufferGeometry } from 'three';
import { Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { PAINT } from '../../../engine/palette';

export const JOINTS = { hip: 0.56, shoulder: 1.06, neck: 1.16 } as const;

export const BONES = ['ground', 'leg', 'torso', 'arm', 'head'] as const;

export interface Piece {
  /** What it moves with. */
  bone: (typeof BONES)[number];
  /** GLSL for the colour of its `TINT` parts, for whether this `person` has it, and for how brightly it shines. */
  colour?: string;
  when?: string;
  glow?: string;
  /** `finish` marks the shapes as this piece's. */
  build(kit: Kit, finish: { part: number; isSmooth: true }): void;
}

const HAND: Triple = [0.26, 0.58, 0.02];

/** No wider than the disc that the simulation moves. */
export const BODY: readonly Piece[] = [
  {
    bone: 'leg',
    colour: 'trousersOf(person)',
    build(kit, finish) {
      for (const side of SIDES) kit.post(TINT, [side * 0.09, 0, 0], [0.07, JOINTS.hip + 0.05, 0.1], 4, finish);
    },
  },
  {
    bone: 'arm',
    colour: 'skinToneOf(person)',
    build(kit, { part }) {
      for (const side of SIDES)
        kit.rod(TINT, [side * HAND[0], HAND[1], 0], [side * 0.2, JOINTS.shoulder + 0.02, 0], 0.11, { part });
    },
  },
  {
    bone: 'torso',
    colour: 'shirtOf(person)',
    build: (kit, finish) => kit.post(TINT, [0, JOINTS.hip - 0.04, 0], [0.205, 0.6, 0.175], 6, finish),
  },
  {
    bone: 'head',
    colour: 'skinToneOf(person)',
    build: (kit, finish) => kit.blob(TINT, [0, 1.3, 0.02], [0.18, 0.19, 0.18], 6, finish),
  },
  {
    bone: 'head',
    colour: 'hairOf(person)',
    build: (kit, finish) => kit.blob(TINT, [0, 1.37, -0.035], [0.195, 0.17, 0.19], 6, finish),
  },
];

/** `luck` is three random numbers of the person's own. The first chooses what is on their head. */
export const GEAR: readonly Piece[] = [
  {
    bone: 'head',
    build(kit, { part }) {
      for (const side of SIDES) {
        const x = side * 0.065;
        kit.facet(
          PAINT.ink,
          [
            [x - 0.03, 1.33, 0.185],
            [x, 1.26, 0.19],
            [x + 0.03, 1.33, 0.185],
          ],
          { part },
        );
      }
    },
  },
  {
    bone: 'head',
    colour: 'hairOf(person)',
    when: 'person.luck.y < 0.4',
    build: (kit, finish) => kit.post(TINT, [0, 1.02, -0.11], [0.15, 0.36, 0.16], 4, finish),
  },
  // Diehards wear their band's shirt, printed front and back, and a bandana.
  {
    bone: 'torso',
    colour: 'tasteOf(person)',
    when: 'person.fan == DIEHARD',
    glow: '0.25',
    build: (kit, { part }) => kit.box(TINT, [0, 0.74, 0], [0.19, 0.25, 0.37], { part }),
  },
  {
    bone: 'head',
    colour: 'accentOf(person)',
    when: 'person.fan == DIEHARD && person.luck.x < 0.45',
    build: (kit, finish) => kit.post(TINT, [0, 1.37, -0.01], [0.215, 0.07, 0.2], 5, finish),
  },
  // Dancers wear skirts, and garlands that glow after dark.
  {
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'person.fan == DANCER && person.luck.y < 0.55',
    build: (kit, finish) => kit.post(TINT, [0, 0.4, 0], [0.31, 0.26, 0.19], 6, finish),
  },
  {
    bone: 'head',
    colour: 'accentOf(person)',
    when: 'person.fan == DANCER && person.luck.x < 0.3',
    glow: '1.2',
    build: (kit, finish) => kit.post(TINT, [0, 1.43, -0.02], [0.21, 0.05, 0.2], 5, finish),
  },
  // Families carry rucksacks and balloons.
  {
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'person.fan == FAMILY',
    build: (kit, { part }) => kit.box(TINT, [0, 0.66, -0.24], [0.3, 0.4, 0.17], { part }),
  },
  {
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'person.fan == FAMILY && person.luck.z < 0.14',
    glow: '0.4',
    build(kit, finish) {
      kit.blob(TINT, [0.35, 2.35, -0.2], [0.21, 0.26, 0.21], 6, finish);
      kit.rod(PAINT.cream, [0.1, 1, -0.25], [0.35, 2.1, -0.2], 0.02, { part: finish.part });
    },
  },
  // Loungers wear straw hats, as anyone may in a heat wave, and sit on rugs.
  {
    bone: 'head',
    when: 'person.fan == LOUNGER ? person.luck.x < 0.75 : person.luck.x > 1.0 - 0.35 * uHeat',
    build(kit, finish) {
      kit.post('#efd28e', [0, 1.44, 0], [0.36, 0.07, 0.16], 7, finish);
      kit.post('#e2bd72', [0, 1.47, -0.02], [0.21, 0.16, 0.15], 6, finish);
    },
  },
  {
    bone: 'ground',
    colour: 'mix(accentOf(person), vec3(1.0), 0.25)',
    when: 'person.pose == SITTING && person.luck.z < 0.6',
    build: (kit, { part }) =>
      kit.sheet(
        TINT,
        [
          [-0.5, 0.03, 0.8],
          [0.5, 0.04, 0.8],
          [0.5, 0.06, -0.4],
          [-0.5, 0.05, -0.4],
        ],
        { part },
      ),
  },
  // Some groups of friends come in matching hats.
  {
    bone: 'head',
    colour: 'accentOf(person)',
    when: 'person.group > 5u && person.fan != LOUNGER',
    build: (kit, finish) => kit.post(TINT, [0, 1.39, -0.01], [0.27, 0.22, 0.13], 6, finish),
  },
  {
    bone: 'torso',
    colour: 'ponchoOf(person)',
    when: 'hasPoncho(person)',
    build(kit, finish) {
      kit.post(TINT, [0, 0.45, 0], [0.38, 0.75, 0.17], 6, finish);
      kit.blob(TINT, [0, 1.36, -0.07], [0.24, 0.27, 0.23], 5, finish);
    },
  },
  {
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'person.luck.z > 1.0 - 0.12 * uRain',
    build: (kit, { part }) => kit.post(TINT, [0.1, 1.72, 0], [0.58, 0.24, 0], 7, { part }),
  },
  {
    bone: 'arm',
    when: 'hasSnack(person)',
    build: (kit, { part }) => kit.box('#ffb347', [HAND[0], HAND[1] - 0.1, 0.05], [0.13, 0.13, 0.2], { part }),
  },
  {
    bone: 'arm',
    colour: 'torchOf(person)',
    when: 'hasTorch(person)',
    glow: '7.0',
    build: (kit, { part }) => kit.rod(TINT, HAND, [HAND[0], HAND[1] - 0.2, 0.04], 0.1, { part }),
  },
];

/** What so few carry that only the bearers are drawn with it. It shows even when the crowd is too far off for figures. */
export const LOADS: readonly Piece[] = [
  {
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'person.fan == DIEHARD && person.luck.z < 0.3 && person.pose != SITTING',
    glow: '0.3',
    build(kit, { part }) {
      kit.rod(PAINT.cream, [0.2, 0.8, 0.15], [0.2, 4.7, 0.15], 0.05, { part });
      for (let fold = 0; fold < 3; fold++) {
        const [near, far] = [0.2 + 0.45 * fold, 0.65 + 0.45 * fold];
        [TINT, PAINT.cream, TINT].forEach((colour, band) => {
          const [low, high] = [3.8 + 0.3 * band, 4.1 + 0.3 * band];
          kit.sheet(
            colour,
            [
              [near, low, 0.15],
              [far, low, 0.15],
              [far, high, 0.15],
              [near, high, 0.15],
            ],
            { part },
          );
        });
      }
    },
  },
  {
    // A child on a parent's shoulders, or a friend on a dancer's.
    bone: 'torso',
    colour: 'accentOf(person)',
    when: 'hasRider(person)',
    build(kit, finish) {
      const [skin, { part }] = ['#e2b088', finish];
      kit
        .post(TINT, [0, 1.3, -0.17], [0.18, 0.55, 0.15], 6, finish)
        .blob(skin, [0, 2.02, -0.15], [0.17, 0.18, 0.17], 6, finish);
      kit.blob('#5a3826', [0, 2.09, -0.2], [0.185, 0.16, 0.18], 6, finish);
      for (const side of SIDES) {
        kit.rod(skin, [side * 0.16, 1.78, -0.17], [side * 0.42, 2.2, -0.1], 0.1, { part });
        kit.rod('#3b4a78', [side * 0.15, 1.33, -0.15], [side * 0.2, 0.95, 0.22], 0.14, { part });
      }
    },
  },
];

export function modelOf(pieces: readonly Piece[]): BufferGeometry {
  const kit = new Kit();
  pieces.forEach((piece, part) => piece.build(kit, { part, isSmooth: true }));
  return kit.build().deleteAttribute('motion');
}
