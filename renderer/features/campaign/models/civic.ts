/** Public buildings, each in its own fixed colours. */

import type { BufferGeometry } from 'three';
import type { Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { awning, flatRoof, hippedRoof } from './roofs';
import { band, cross, door, gableFronted, type Glazing, hall, LIT, porthole, walls, windows } from './walls';
import { fence, flag, PAVED, planter, tree, van } from './yard';

/** An open lantern with a bell in it, under a spire. */
function belfry(site: Site, roof: string): void {
  for (const x of [-0.7, 0.7]) for (const z of [-0.7, 0.7]) site.rod(COLOUR.white, [x, 0, z], [x, 1.7, z], 0.22);
  site.post(COLOUR.sun, [0, 0.2, 0], [0.55, 0.95, 0.2], 6, { glow: 0.7 }).post(roof, [0, 1.7, 0], [1.4, 1.7, 0], 4);
}

/** Yellow, with a clock, a bell tower and a playground. */
export function schoolModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [8.4, 3.3, 4];
  const roof = '#3f9e97';
  const plaster = '#ffd77a';
  const sides = hall(site.at([0, 0, -2.2]), plaster, size, { colour: roof, rise: 1.9 }, COLOUR.white);
  const [front, right, back, left] = sides;
  const glazing: Glazing = { frame: COLOUR.brick, size: [0.9, 1.5] };
  band(sides, COLOUR.brick, size, [0, 0.6]);
  windows(front, [-3.3, -1.9, 1.9, 3.3], 1, glazing);
  windows(back, [-3.2, -1.6, 0, 1.6, 3.2], 1, glazing);
  for (const end of [left, right]) windows(end, [-0.9, 0.9], 1, glazing);
  const tower = walls(site.at([0, 0, -0.2]), plaster, [2, 6.4, 2]);
  for (const wall of tower) {
    wall.disc(COLOUR.white, [0, 5.55, 0.03], 0.62, 8, { glow: 0.9 });
    wall.panel(COLOUR.ink, [0, 5.5, 0.05], [0.1, 0.5]).panel(COLOUR.ink, [0.15, 5.5, 0.05], [0.4, 0.1]);
  }
  door(tower[0], 0, COLOUR.coral, [1.2, 2.1]);
  windows(tower[0], [0], 3.1, { frame: COLOUR.brick });
  site.box(COLOUR.white, [0, 6.4, -0.2], [2.3, 0.2, 2.3]);
  belfry(site.at([0, 6.6, -0.2]), roof);

  site.patch(COLOUR.paving, [0, PAVED, 2.6], [8.8, 3.7]);
  [COLOUR.coral, COLOUR.sky, COLOUR.sun, COLOUR.violet].forEach((chalk, hop) =>
    site.patch(chalk, [(hop % 2) * 0.3, 2 * PAVED, 1.7 + hop * 0.65], [0.6, 0.55]),
  );
  const swing = site.at([-2.8, 0, 2.6]).rod(COLOUR.coral, [-1.1, 2, 0], [1.1, 2, 0], 0.16);
  for (const x of [-1.1, 1.1]) for (const z of [-0.7, 0.7]) swing.rod(COLOUR.coral, [x, 0, z], [x, 2, 0], 0.14);
  for (const x of [-0.3, 0.3]) swing.rod(COLOUR.slate, [x, 2, 0], [x, 0.6, 0.2], 0.06);
  swing.patch(COLOUR.navy, [0, 0.6, 0.2], [0.8, 0.35]);
  const slide = site.at([3.5, 0, 2.4], 3).box(COLOUR.sky, [0, 0, 0], [0.8, 1.3, 0.8]);
  slide.sheet(COLOUR.sun, [
    [-0.35, 1.3, 0.4],
    [-0.35, 0.1, 2.1],
    [0.35, 0.1, 2.1],
    [0.35, 1.3, 0.4],
  ]);
  for (const side of [-1, 1]) fence(site, COLOUR.white, [side, 4.45], [side * 4.4, 4.45], 5);
  return site.build();
}

/** Navy, with a chequered band, blue lamps and a patrol car. */
export function policeModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [6.2, 4.6, 4];
  const lamp = '#4fa8ff';
  const middle = site.at([0, 0, -1.25]);
  const sides = walls(middle, '#dfe8f7', size);
  const [front] = sides;
  hippedRoof(middle, size, { colour: COLOUR.navy, rise: 1.4 });
  band(sides, COLOUR.navy, size, [2.25, 0.6]);
  sides.forEach((wall, side) => {
    const [xs, checks] = side % 2 === 0 ? [[-2, 0, 2], 9] : [[-0.95, 0.95], 6];
    for (let check = 0; check < checks; check++) {
      wall.panel(COLOUR.white, [(check - (checks - 1) / 2) * 0.66, 2.25 + 0.3 * (check % 2), 0.03], [0.66, 0.3], {
        glow: 0.4,
      });
    }
    windows(wall, xs, 3.2, { frame: COLOUR.navy, size: [0.8, 0.8] });
    windows(wall, wall === front ? [0, 2] : xs, 0.85, { frame: COLOUR.navy });
  });
  door(front, -2, COLOUR.navy, [1.1, 2]);
  middle.box(COLOUR.white, [0, 5.7, 0], [1.2, 0.5, 1.2]).post(lamp, [0, 6.2, 0], [0.5, 0.9, 0.72], 6, LIT);
  middle.post(COLOUR.navy, [0, 7.1, 0], [0.85, 0.5, 0], 6);
  for (const x of [-3.1, -0.9]) {
    site.rod(COLOUR.ink, [x, 0, 2], [x, 1.9, 2], 0.14).post(lamp, [x, 1.9, 2], [0.22, 0.55, 0.36], 4, LIT);
    site.post(COLOUR.ink, [x, 2.45, 2], [0.42, 0.25, 0], 4);
  }
  site.patch(COLOUR.paving, [-2, PAVED, 2.15], [1.4, 2.8]);
  van(site.at([1.8, 0, 2.5], 1), COLOUR.white, COLOUR.navy, 2.7);
  return site.build();
}

/** White, with green crosses on its tower and roofs, and an ambulance. */
export function hospitalModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [8.8, 4.4, 4.4];
  const towerSize: Triple = [3.2, 7.6, 5.2];
  const deck = '#c5e8d8';
  const middle = site.at([0, 0, -1.7]);
  const [front, right, back, left] = walls(middle, COLOUR.white, size);
  const tower = walls(middle, COLOUR.white, towerSize);
  const glazing: Glazing = { frame: '#7cc4b4', size: [0.9, 1] };
  flatRoof(middle, size, COLOUR.white, deck);
  flatRoof(middle, towerSize, COLOUR.green, COLOUR.white);
  for (const sill of [0.9, 2.8]) {
    for (const wall of [front, back]) windows(wall, [-3.6, -2.35, 2.35, 3.6], sill, glazing);
    for (const wall of [left, right]) windows(wall, [-1.3, 0, 1.3], sill, glazing);
  }
  for (const wall of tower) cross(wall, [0, 6.3], 2);
  for (const wall of [tower[0], tower[2]]) windows(wall, [0], 3.2, { ...glazing, size: [2.2, 1.1] });
  middle.patch(COLOUR.green, [0, 8, 0], [2.4, 0.8], LIT).patch(COLOUR.green, [0, 8, 0], [0.8, 2.4], LIT);
  middle
    .box(COLOUR.steel, [-3, 4.77, -0.6], [1.2, 0.6, 1.4])
    .post('#a9d8ee', [3, 4.77, 0], [1.1, 0.6, 0], 4, { glow: 0.7 });
  windows(tower[0], [0], 0.1, { frame: COLOUR.green, size: [1.8, 1.9] });
  door(tower[2], 0, COLOUR.green);
  site
    .box(COLOUR.green, [0, 2.4, 1.7], [3, 0.25, 1.6], { glow: 0.3 })
    .patch(COLOUR.paving, [0, PAVED, 2.75], [2.4, 3.7]);
  for (const x of [-1.3, 1.3]) site.rod(COLOUR.white, [x, 0, 2.3], [x, 2.4, 2.3], 0.18);
  van(site.at([3.1, 0, 2.9]), COLOUR.white, COLOUR.green, 2.9);
  tree(site, [-3.3, 3.1], 1);
  return site.build();
}

/** Brick, with red doors, a hose tower and an engine on the forecourt. */
export function fireStationModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [5, 3.6, 4];
  const towerSize: Triple = [1.8, 7, 1.8];
  const brick = '#dd9478';
  const sides = gableFronted(site.at([-0.8, 0, -1.3]), brick, size, { colour: COLOUR.red, rise: 1.5 }, COLOUR.white);
  const [front, , back, left] = sides;
  const glazing = { frame: COLOUR.white };
  band(sides, COLOUR.cream, size, [3, 0.25]);
  for (const x of [-1.2, 1.2]) door(front, x, COLOUR.red, [1.85, 2.7]);
  for (const end of [front, back]) porthole(end, [0, 4.05], 0.35, COLOUR.white);
  windows(back, [-1.5, 0, 1.5], 1.2, glazing);
  windows(left, [-1, 1], 1.2, glazing);
  const foot = site.at([2.5, 0, -1.9]);
  const tower = walls(foot, brick, towerSize);
  band(tower, COLOUR.cream, towerSize, [5, 0.25]);
  for (const wall of tower) windows(wall, [0], 5.6, glazing);
  for (const wall of tower.slice(0, 3)) windows(wall, [0], 2.9, { ...glazing, size: [0.5, 1.1] });
  door(tower[0], 0, COLOUR.red);
  hippedRoof(foot, [1.8, 7.1, 1.8], { colour: COLOUR.red, rise: 1.4 });
  site.patch(COLOUR.stone, [-0.8, PAVED, 2.15], [5, 2.9]);
  const engine = site.at([0.9, 0, 2.7], 1);
  van(engine, COLOUR.red, COLOUR.sun, 3.6);
  for (const x of [-0.3, 0.3]) engine.rod(COLOUR.white, [x, 1.6, -1.8], [x, 2.1, 1], 0.13);
  for (let rung = 0; rung < 4; rung++)
    engine.patch(COLOUR.white, [0, 1.67 + rung * 0.125, rung * 0.7 - 1.45], [0.6, 0.14]);
  site.post(COLOUR.sun, [-3.2, 0, 3.2], [0.22, 0.6, 0.2], 5).post(COLOUR.red, [-3.2, 0.6, 3.2], [0.28, 0.25, 0], 5);
  return site.build();
}

/** A violet hall under two tiers of roof, with a target and a barbell in its yard. */
export function trainingHallModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [6.2, 2.9, 4];
  const loft: Triple = [4, 1.6, 1.9];
  const middle = site.at([0, 0, -1.25]);
  const sides = walls(middle, COLOUR.cream, size);
  const [front, right, back, left] = sides;
  const glazing: Glazing = { frame: COLOUR.timber, size: [1.1, 1.1] };
  hippedRoof(middle, size, { colour: COLOUR.violet, rise: 1.5 });
  hippedRoof(middle.at([0, 3.5, 0]), loft, { colour: COLOUR.violet, rise: 1 });
  walls(middle.at([0, 3.5, 0]), COLOUR.cream, loft).forEach((wall, side) => {
    windows(wall, side % 2 === 0 ? [-1.2, 0, 1.2] : [0], 0.45, { ...glazing, size: [0.8, 0.6] });
  });
  band(sides, COLOUR.darkWood, size, [0, 0.6]);
  door(front, 0, COLOUR.coral, [1.5, 2.1], COLOUR.timber);
  windows(front, [-2, 2], 0.9, glazing);
  windows(back, [-2, 0, 2], 0.9, glazing);
  for (const end of [left, right]) windows(end, [-0.9, 0.9], 0.9, glazing);
  flag(middle, COLOUR.sun, [0, 6, 0], 1.3);
  site.patch(COLOUR.sandstone, [0, PAVED, 2.4], [7, 2.3]);
  const target = site.at([-2.4, 0, 2.6]);
  for (const x of [-0.6, 0.6]) target.rod(COLOUR.darkWood, [x, 0, 0], [x / 2, 0.7, 0], 0.16);
  for (const quarters of [0, 2]) {
    [COLOUR.coral, COLOUR.white, COLOUR.coral].forEach((ring, index) => {
      target.at([0, 0, 0], quarters).disc(ring, [0, 1.35, 0.02 * (index + 1)], 0.85 - 0.29 * index, 8, { glow: 0.3 });
    });
  }
  site.patch(COLOUR.sky, [2.1, 2 * PAVED, 2.5], [2.4, 1.5]).rod(COLOUR.steel, [1.1, 0.5, 2.5], [3.1, 0.5, 2.5], 0.14);
  for (const x of [1.4, 2.8])
    site.post(COLOUR.slate, [x, 0.38, 2.5], [0.46, 0.26, 0.46], 6, { turn: [0, 0, Math.PI / 2] });
  return site.build();
}

/** A mint-roofed rest home with a heart in its gables, a veranda and a warm pool. */
export function recoveryHouseModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [4.4, 2.9, 4];
  const roof = '#72cfae';
  const sides = gableFronted(site.at([-1.1, 0, -1.3]), '#fff0ea', size, { colour: roof, rise: 2 }, COLOUR.white);
  const [front, , back, left] = sides;
  const glazing = { frame: COLOUR.pink, hasShutters: true };
  for (const end of [front, back]) {
    end.shape(
      COLOUR.coral,
      0.03,
      [
        [0, 2.95],
        [0.6, 3.55],
        [-0.6, 3.55],
      ],
      { glow: 0.8 },
    );
    for (const x of [-0.3, 0.3]) end.disc(COLOUR.coral, [x, 3.7, 0.03], 0.35, 8, { glow: 0.8 });
  }
  door(front, -1.1, roof);
  windows(front, [0.9], 0.9, glazing);
  for (const wall of [back, left]) windows(wall, [-1, 1], 1, glazing);
  awning(front, roof, [4.4, 2.8, 1.2], 7);
  front.box(COLOUR.wood, [0, 0, 0.7], [4.4, 0.15, 1.4]);
  for (const x of [-2.1, 2.1]) front.rod(COLOUR.white, [x, 0, 1.15], [x, 2.25, 1.15], 0.14);
  const sunroom = site.at([2.2, 0, -1.6]);
  for (const wall of walls(sunroom, COLOUR.white, [2.2, 2.3, 2.2]).slice(0, 3))
    windows(wall, [0], 0.6, { frame: roof, size: [1.6, 1.3] });
  sunroom.post(roof, [0, 2.3, 0], [1.85, 1.1, 0], 4);
  site
    .post(COLOUR.stone, [2.35, 0, 2.3], [1.3, 0.4, 1.25], 8)
    .post(COLOUR.water, [2.35, 0.4, 2.3], [1.05, 0.03, 0], 8, { glow: 0.7 });
  const lounger = site.at([-0.2, 0, 3], 1).box(COLOUR.white, [0, 0, 0.2], [0.7, 0.35, 1.1]);
  lounger.box(COLOUR.pink, [0, 0.55, -0.6], [0.7, 0.1, 0.8], { turn: [0.8, 0, 0] });
  planter(site, [-2.6, 0, 3.2], 1.6, COLOUR.violet);
  return site.build();
}
