/** The models on a board, in metres. A cell is one tile, 2 m across. */

import type { BufferGeometry } from 'three';
import type { Cargo, Kind } from '#shared/supply/level';
import { Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { PAINT } from '../../../engine/palette';

const IVORY = '#fffaf0';
const LOG = '#b97a42';
const ROCK = '#9aa5c0';
const SIDEWAYS: Triple = [0, 0, Math.PI / 2];
/** The height of a car's flat-bed. */
const DECK = 0.42;

/** Where a crate rides: this far behind a piece's middle, and this high. */
export const CRATE_BED = { backMetres: 0.5, heightMetres: DECK };

/** The chess figures. `at(y, x, z)` is a point measured from the figure's foot, which is at the front of its car. */
const FIGURES: Record<Kind, (kit: Kit, at: (y: number, x?: number, z?: number) => Triple) => void> = {
  pawn(kit, at) {
    kit
      .post(IVORY, at(0), [0.3, 0.42, 0.12], 10)
      .post(TINT, at(0.42), [0.22, 0.06, 0.22], 10)
      .ball(IVORY, at(0.44), 0.22);
  },
  knight(kit, at) {
    kit
      .post(IVORY, at(0), [0.34, 0.2, 0.28], 10)
      .box(IVORY, at(0.15, 0, -0.04), [0.3, 0.8, 0.38], { turn: [-0.18, 0, 0] });
    kit
      .box(IVORY, at(0.68, 0, 0.14), [0.27, 0.28, 0.62], { turn: [0.45, 0, 0] })
      .box(TINT, at(0.3, 0, -0.28), [0.12, 0.8, 0.16], { turn: [-0.15, 0, 0] });
    for (const x of [-0.1, 0.1])
      kit.post(IVORY, at(1, x, -0.08), [0.07, 0.2, 0], 4).box(PAINT.ink, at(0.88, x * 1.3, 0.1), [0.04, 0.06, 0.06]);
  },
  bishop(kit, at) {
    kit.post(IVORY, at(0), [0.32, 0.6, 0.11], 10).post(TINT, at(0.6), [0.24, 0.06, 0.24], 10);
    kit
      .post(IVORY, at(0.66), [0.12, 0.18, 0.22], 10)
      .post(IVORY, at(0.84), [0.22, 0.36, 0.02], 10)
      .ball(TINT, at(1.16), 0.07);
  },
  rook(kit, at) {
    kit
      .post(IVORY, at(0), [0.35, 0.62, 0.26], 10)
      .post(TINT, at(0.56), [0.3, 0.08, 0.33], 10)
      .post(IVORY, at(0.64), [0.36, 0.18, 0.36], 10);
    for (let merlon = 0; merlon < 5; merlon++) {
      const angle = (merlon * 2 * Math.PI) / 5;
      kit.box(IVORY, at(0.82, Math.sin(angle) * 0.27, Math.cos(angle) * 0.27), [0.2, 0.17, 0.13], {
        turn: [0, angle, 0],
      });
    }
  },
  queen(kit, at) {
    kit
      .post(IVORY, at(0), [0.36, 0.8, 0.12], 10)
      .post(TINT, at(0.76), [0.26, 0.06, 0.26], 10)
      .post(PAINT.sun, at(0.82), [0.14, 0.3, 0.3], 7);
    for (let point = 0; point < 7; point++)
      kit.post(PAINT.sun, at(1.1, Math.sin(point * 0.9) * 0.25, Math.cos(point * 0.9) * 0.25), [0.07, 0.2, 0], 4);
    kit.ball(IVORY, at(1.12), 0.11);
  },
};

/** An art car: a flat-bed in the colour of its filter, with a chess piece for a cab. */
export function haulerModel(kind: Kind): BufferGeometry {
  const kit = new Kit().box(TINT, [0, 0.18, 0], [0.84, DECK - 0.18, 1.6]);
  for (const z of [-0.48, 0.48]) {
    kit
      .post(PAINT.ink, [0, -0.3, z], [0.2, 1, 0.2], 10, { turn: SIDEWAYS })
      .post(PAINT.cream, [0, -0.31, z], [0.09, 1.02, 0.09], 6, { turn: SIDEWAYS });
  }
  kit.post(PAINT.ink, [0, DECK, 0.3], [0.4, 0.05, 0.38], 10);
  for (const x of [-0.27, 0.27]) kit.ball(PAINT.bulb, [x, 0.23, 0.8], 0.08, { glow: 1 });
  FIGURES[kind](kit, (y, x = 0, z = 0) => [x, DECK + y, 0.3 + z]);
  return kit.build();
}

function logs(kit: Kit, [x, y, z]: Triple, length: number): Kit {
  for (const [along, up] of [
    [-0.16, 0],
    [0.16, 0],
    [0, 0.27],
  ]) {
    kit.post(LOG, [x, y + up + 0.16 - length / 2, z + along], [0.16, length, 0.16], 7, { turn: SIDEWAYS });
    kit.post('#f2cf94', [x, y + up + 0.15 - length / 2, z + along], [0.12, length + 0.02, 0.12], 7, { turn: SIDEWAYS });
  }
  return kit;
}

const block = (kit: Kit, [x, y, z]: Triple, size: number): Kit =>
  kit
    .box(ROCK, [x, y, z], [size * 1.25, size, size])
    .box('#4f86e8', [x, y, z], [size * 0.25, size + 0.02, size + 0.04]);

export const crateModel = (cargo: Cargo): BufferGeometry =>
  (cargo === 'wood' ? logs(new Kit(), [0, 0, 0], 0.95) : block(new Kit(), [0, 0, 0], 0.56)).build();

export const trailModel = (): BufferGeometry => new Kit().ball(TINT, [0, 0.15, 0], 0.13, { glow: 1 }).build();

export function productionModel(cargo: Cargo): BufferGeometry {
  const kit = new Kit().box(TINT, [0, 0, 0], [1.84, 0.14, 1.84]);
  if (cargo === 'stone') {
    kit.ball(ROCK, [0.15, 0, -0.2], 0.72).ball(ROCK, [-0.5, 0.05, -0.35], 0.42, { shade: 0.9 });
    kit
      .rod(PAINT.sun, [0.7, 0, 0.7], [0.7, 1.9, 0.7], 0.14)
      .rod(PAINT.sun, [0.9, 1.75, 0.75], [-0.4, 1.95, 0.5], 0.12)
      .rod(PAINT.ink, [-0.35, 1.9, 0.5], [-0.35, 0.6, 0.5], 0.04);
    return block(kit, [-0.35, 0.14, 0.5], 0.5).build();
  }
  kit.box(PAINT.wood, [0.1, 0.14, -0.35], [1.4, 0.9, 0.95]).box(PAINT.darkWood, [0.1, 0.14, -0.35], [1.42, 0.62, 0.4]);
  for (const side of [-1, 1]) {
    kit.sheet(PAINT.coral, [
      [-0.75, 0.95, side * 0.62 - 0.35],
      [0.9, 0.95, side * 0.62 - 0.35],
      [0.9, 1.5, -0.35],
      [-0.75, 1.5, -0.35],
    ]);
    kit.sheet(PAINT.wood, [
      [0.1 + side * 0.7, 1.04, -0.82],
      [0.1 + side * 0.7, 1.04, 0.12],
      [0.1 + side * 0.7, 1.46, -0.35],
    ]);
  }
  kit.post(PAINT.steel, [-0.55, 0.45, 0.55], [0.34, 0.04, 0.34], 12, { turn: [Math.PI / 2, 0, 0] });
  return logs(kit, [0.35, 0.14, 0.55], 0.9).build();
}

/** A camp that is waiting to be built: a striped tent on a platform in its cargo's colour. */
export function demandModel(): BufferGeometry {
  const kit = new Kit().box(TINT, [0, 0, 0], [1.84, 0.14, 1.84]).post(PAINT.cream, [0, 0.14, 0], [0.72, 0.6, 0.72], 8);
  for (let gore = 0; gore < 8; gore++) {
    const rim = (edge: number): Triple => [
      Math.sin((edge * Math.PI) / 4) * 0.92,
      0.72,
      Math.cos((edge * Math.PI) / 4) * 0.92,
    ];
    kit.facet(gore % 2 === 0 ? TINT : PAINT.white, [rim(gore), rim(gore + 1), [0, 1.5, 0]]);
  }
  return kit
    .box(PAINT.ink, [0, 0.14, 0], [1.36, 0.45, 0.34])
    .box(PAINT.ink, [0, 0.14, 0], [0.34, 0.45, 1.36])
    .ball(PAINT.sun, [0, 1.45, 0], 0.1)
    .build();
}

/** A clipped hedge, low enough to see the cell behind it. */
export function wallModel(): BufferGeometry {
  const kit = new Kit().box(TINT, [0, 0, 0], [1.8, 0.3, 1.8], { shade: 0.85 });
  for (const x of SIDES) {
    for (const z of SIDES)
      kit.blob(TINT, [0.45 * x, 0.3, 0.45 * z], [0.52, 0.28, 0.52], 7, { shade: 1 + 0.03 * x * z });
  }
  return kit
    .blob(TINT, [0, 0.36, 0], [0.5, 0.28, 0.5], 7, { shade: 1.08 })
    .ball(PAINT.pink, [0.4, 0.52, -0.3], 0.07)
    .build();
}

/** One cell of bridge. It lies flat, so that routes and marks are drawn over it. */
export function deckModel(): BufferGeometry {
  const kit = new Kit();
  for (let plank = 0; plank < 5; plank++)
    kit.box(PAINT.wood, [0, -0.05, 0.4 * plank - 0.8], [2, 0.06, 0.36], { shade: 1.15 - 0.1 * (plank % 2) });
  return kit.build();
}
