/** Where timber, stone and food come from. */

import type { BufferGeometry } from 'three';
import type { Triple } from '../../../engine/models/kit';
import { boulder } from '../../../engine/models/rocks';
import { type Pair, Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { chimney, gabledRoof } from './roofs';
import { band, brace, door, gableFronted, hall, LIT, porthole, windows } from './walls';
import { fence, log, logPile, PAVED, plankPile, stonePile } from './yard';

/** Stands in the plane of x and y, from its centre. */
function sawBlade(site: Site, radius: number): void {
  const TEETH = 10;
  const rim = (step: number, reach: number): Triple => {
    const angle = (step / TEETH) * 2 * Math.PI;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach, 0];
  };
  for (let tooth = 0; tooth < TEETH; tooth++)
    site.sheet('#eef2fa', [[0, 0, 0], rim(tooth, radius), rim(tooth + 1, 0.74 * radius)], { glow: 0.3 });
  for (const quarters of [0, 2]) site.at([0, 0, 0], quarters).disc(COLOUR.coral, [0, 0, 0.03], 0.22 * radius, 6);
}

/** A plank mill and an open shed, with a log at the great saw. */
export function sawmillModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [3.2, 3.4, 3.6];
  const roof = '#b9684a';
  const sides = gableFronted(site.at([-1.7, 0, -1.5]), COLOUR.wood, size, { colour: roof, rise: 1.5 }, COLOUR.sawn);
  const [front, , back, left] = sides;
  for (const y of [0.6, 1.5, 2.4]) band(sides, '#a97c52', size, [y, 0.14]);
  door(front, 0, COLOUR.timber, [1.2, 2], COLOUR.sawn);
  for (const wall of [back, left]) windows(wall, [-0.75, 0.75], 1.2, { frame: COLOUR.timber });
  for (const end of [front, back]) porthole(end, [0, 3.5], 0.36, COLOUR.timber);
  chimney(site, [-2.4, 3.8, -2.2], 1.6, COLOUR.stone);
  const shed = site.at([1.6, 0, -1.8]);
  gabledRoof(shed, [3.3, 2.5, 2.6], { colour: roof, rise: 0.9 }, COLOUR.wood, COLOUR.sawn);
  for (const z of [-1.2, 1.2]) shed.rod(COLOUR.timber, [1.5, 0, z], [1.5, 2.5, z], 0.24);
  logPile(shed.at([0.2, 0, 0]), 0.5, 3.3);
  const bench = site.at([1.4, 0, 2.4]).patch(COLOUR.sawn, [0, PAVED, 0], [4.3, 2.2]);
  bench.box(COLOUR.timber, [0, 0, 0], [3.9, 0.7, 0.9]);
  sawBlade(bench.at([-0.7, 1.3, 0]), 1.35);
  log(bench.at([1.2, 0, 0], 1), [0, 1.05, 0], 0.42, 1.8);
  plankPile(site.at([-2.9, 0, 2.3], 1), 2.2);
  return site.build();
}

/** Terraces cut into a crag, with a derrick, a cart and a hut. */
export function quarryModel(): BufferGeometry {
  const site = new Site();
  const rock = '#aaa8b4';
  site.patch('#ddd5c6', [0, PAVED, 0], [6.8, 6.8]);
  boulder(site.at([-1.4, 0, -1.5]), rock, [2.35, 4.2], 3);
  boulder(site.at([1.7, 0, -2]), rock, [1.8, 2.7], 5, 0.95);
  boulder(site.at([-2.5, 0, 0.9]), rock, [1.2, 1.7], 8, 1.05);
  [2.7, 1.8, 0.9].forEach((height, step) => {
    site.box(COLOUR.stone, [step * 0.3 - 0.6, 0, step * 0.45 - 1.1], [2.4 + 0.4 * step, height, 1.8 + 0.5 * step], {
      shade: 1.17 - 0.05 * step,
    });
  });
  const derrick = site.at([2.7, 0, 0.2]).box(COLOUR.slate, [0, 0, 0], [1, 0.6, 1]);
  const tip: Triple = [-0.6, 5.2, 2.5];
  derrick.rod(COLOUR.sun, [0, 0.6, 0], [0, 5, 0], 0.36).rod(COLOUR.sun, [0, 1.4, 0], tip, 0.3);
  derrick.rod(COLOUR.ink, [0, 5, 0], tip, 0.08).rod(COLOUR.ink, tip, [tip[0], 3, tip[2]], 0.08);
  derrick.box(COLOUR.stone, [tip[0], 2.3, tip[2]], [0.9, 0.7, 0.9], { shade: 1.2, turn: [0, 0.4, 0] });
  derrick.post(COLOUR.bulb, [0, 5, 0], [0.28, 0.45, 0], 4, LIT);
  stonePile(site.at([2.6, 0, 2.8]));
  const cart = site.at([0.4, 0, 2.8]).post(COLOUR.coral, [0, 0.25, 0], [0.6, 0.65, 0.8], 4);
  boulder(cart.at([0, 0.9, 0]), COLOUR.stone, [0.55, 0.4], 2);
  for (const quarters of [0, 2])
    for (const x of [-0.3, 0.3]) cart.at([0, 0, 0], quarters).disc(COLOUR.ink, [x, 0.25, 0.52], 0.24, 6);
  const [front, right, , left] = hall(site.at([-2.3, 0, 2.55]), COLOUR.wood, [1.9, 1.9, 1.5], {
    colour: COLOUR.slate,
    rise: 0.6,
  });
  door(front, 0, COLOUR.timber, [0.7, 1.5]);
  for (const wall of [left, right]) windows(wall, [0], 0.8, { frame: COLOUR.timber, size: [0.7, 0.7] });
  return site.build();
}

/** A ridge of standing crop that runs along x. */
function cropRow(site: Site, colour: string, [length, height]: Pair): void {
  for (const quarters of [0, 2]) {
    const [half, x] = [site.at([0, 0, 0], quarters), length / 2];
    half.face(
      colour,
      [
        [-x, 0, 0.38],
        [x, 0, 0.38],
        [x - 0.1, height, 0.16],
        [0.1 - x, height, 0.16],
      ],
      { shade: 0.92 },
    );
    half.face(
      colour,
      [
        [x, 0, 0.38],
        [x, 0, -0.38],
        [x - 0.1, height, -0.16],
        [x - 0.1, height, 0.16],
      ],
      { shade: 0.92 },
    );
  }
  site.patch(colour, [0, height, 0], [length - 0.2, 0.32], { shade: 1.08 });
}

/** A red barn and a silo, with wheat, greens, pumpkins and a scarecrow. */
export function farmModel(): BufferGeometry {
  const site = new Site();
  const barn = gableFronted(
    site.at([-3, 0, -2.8]),
    '#d2564a',
    [4.4, 3.1, 4.8],
    { colour: '#6a74a8', rise: 2.1 },
    COLOUR.white,
  );
  const [front, right, back, left] = barn;
  for (const end of [front, back]) {
    end.panel(COLOUR.white, [0, 0, 0.03], [2.5, 2.5]).panel('#a8423a', [0, 0, 0.05], [2.15, 2.32]);
    for (const x of [-1, 1]) brace(end, COLOUR.white, [x, 0], [-x, 2.32]);
    windows(end, [0], 3.2, { frame: COLOUR.white, size: [0.8, 0.8] });
  }
  for (const wall of [left, right]) windows(wall, [-1.2, 1.2], 1.3, { frame: COLOUR.white });
  site.post(COLOUR.cream, [0.7, 0, -4.1], [1.15, 5.4, 1.15], 8).post(COLOUR.teal, [0.7, 5.4, -4.1], [1.35, 1.1, 0], 8);
  site
    .post(COLOUR.straw, [3.9, 0, -4.1], [1.15, 1, 1], 6)
    .post(COLOUR.straw, [3.9, 1, -4.1], [1, 1.1, 0], 6, { shade: 1.06 });
  site.patch(COLOUR.soil, [2.6, PAVED, 1.7], [5.8, 7.6]).patch(COLOUR.soil, [-3.8, PAVED, 3.3], [3.4, 4.4]);
  for (let row = 0; row < 7; row++) {
    const isWheat = row < 4;
    cropRow(site.at([2.6, 0, row * 1.05 - 1.45]), isWheat ? COLOUR.straw : '#6cc45e', [5.3, isWheat ? 0.8 : 0.45]);
  }
  for (const x of [-4.8, -3.8, -2.8]) {
    for (const z of [1.9, 3.3, 4.7]) site.post(z === 3.3 ? COLOUR.leaf : '#f59a3c', [x, 0, z], [0.42, 0.42, 0.24], 5);
  }
  const scarecrow = site.at([2.6, 0, 2.25]).rod(COLOUR.darkWood, [0, 0, 0], [0, 1.2, 0], 0.12);
  scarecrow.post(COLOUR.sky, [0, 1, 0], [0.36, 0.8, 0.2], 4).rod(COLOUR.sky, [-0.75, 1.6, 0], [0.75, 1.6, 0], 0.2);
  scarecrow.box(COLOUR.sawn, [0, 1.8, 0], [0.34, 0.34, 0.34]).post(COLOUR.timber, [0, 2.1, 0], [0.45, 0.35, 0], 5);
  fence(site, COLOUR.white, [5.5, -2.4], [5.5, -5.5], 4);
  fence(site, COLOUR.white, [2.2, -5.5], [5.5, -5.5], 4);
  return site.build();
}
