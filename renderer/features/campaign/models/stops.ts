/** Where fans step down in an outpost. */

import type { BufferGeometry } from 'three';
import type { Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { chimney, flatRoof, gabledRoof } from './roofs';
import { band, door, hall, LIT, porthole, walls, windows } from './walls';
import { flag, log, PAVED, planter, tree } from './yard';

const TAR = '#8b8a9c';

/** Its ridge runs along z. */
function ridgeTent(site: Site, colour: string): void {
  for (const quarters of [0, 2]) {
    const half = site.at([0, 0, 0], quarters);
    const slope: Triple[] = [
      [1.1, 0, 1.2],
      [1.1, 0, -1.2],
      [0, 1.5, -1.2],
      [0, 1.5, 1.2],
    ];
    half.face(colour, slope, { glow: 0.45 });
    half.shape(
      colour,
      1.15,
      [
        [-1.05, 0],
        [1.05, 0],
        [0, 1.45],
      ],
      { shade: 1.15, glow: 0.6 },
    );
  }
  site.shape(COLOUR.ink, 1.18, [
    [-0.4, 0],
    [0.4, 0],
    [0, 1.05],
  ]);
}

function bench(site: Site): void {
  site.box(COLOUR.wood, [0, 0.35, 0], [1.6, 0.12, 0.5]).box(COLOUR.wood, [0, 0.6, -0.25], [1.6, 0.35, 0.1]);
  for (const x of [-0.65, 0.65]) site.box(COLOUR.slate, [x, 0, 0], [0.12, 0.35, 0.45]);
}

function clock(wall: Site, [x, y, z]: Triple, radius: number): void {
  wall.disc(COLOUR.ink, [x, y, z], radius + 0.1, 10).disc(COLOUR.white, [x, y, z + 0.02], radius, 10, { glow: 1.2 });
  wall.panel(COLOUR.ink, [x, y, z + 0.04], [0.08, 0.8 * radius]);
  wall.panel(COLOUR.ink, [x + 0.3 * radius, y - 0.04, z + 0.04], [0.6 * radius, 0.08]);
}

/** A striped roof on posts, which runs along x. */
function canopy(site: Site, colour: string, [length, height, depth]: Triple): void {
  const bays = Math.round(length);
  for (let bay = 0; bay < bays; bay++) {
    const x = ((bay + 0.5) / bays - 0.5) * length;
    site.box(bay % 2 === 0 ? colour : COLOUR.cream, [x, height, 0], [length / bays, 0.2, depth], { glow: 0.3 });
  }
  for (const x of [0.3 - length / 2, 0, length / 2 - 0.3]) {
    site.rod(COLOUR.slate, [x, 0, 0], [x, height, 0], 0.16).ball(COLOUR.bulb, [x, height - 0.4, 0.3], 0.16, LIT);
  }
}

/** Tents round a camp fire, with a wash house and a great bell tent. */
export function campgroundModel(): BufferGeometry {
  const site = new Site().post('#d9c493', [0, 0, 0.6], [2.3, PAVED, 2.3], 10);
  const [front, right] = hall(site.at([-2.7, 0, -3.3]), COLOUR.wood, [3.4, 2.2, 2.2], {
    colour: COLOUR.green,
    rise: 0.9,
  });
  for (const x of [-0.8, 0.8]) door(front, x, COLOUR.teal, [0.75, 1.7]);
  porthole(right, [0, 1.6], 0.3, COLOUR.timber);
  const bell = site.at([2.4, 0, -2.7]).post(COLOUR.cream, [0, 0, 0], [1.9, 0.9, 1.9], 9, { glow: 0.8 });
  bell
    .post(COLOUR.cream, [0, 0.9, 0], [2.1, 2.5, 0], 9, { glow: 0.5 })
    .post(COLOUR.coral, [0, 2.6, 0], [0.72, 0.85, 0], 9);
  flag(bell, COLOUR.sun, [0, 3.3, 0], 1.3);
  ridgeTent(site.at([-3.5, 0, 0.1], 1), COLOUR.coral);
  ridgeTent(site.at([-3.2, 0, 3.2], 1), COLOUR.sky);
  ridgeTent(site.at([3.5, 0, 1], 3), COLOUR.violet);
  ridgeTent(site.at([2.4, 0, 3.6], 2), COLOUR.sun);
  const hearth = site.at([0, 0, 0.6]).post(COLOUR.stone, [0, 0, 0], [0.7, 0.25, 0.6], 7);
  hearth.post('#ff9a3c', [0, 0.25, 0], [0.42, 0.95, 0], 5, { glow: 4 });
  for (const x of [-1.45, 1.45]) log(hearth, [x, 0.22, 0], 0.24, 1.4);
  tree(site, [-0.2, -3.9], 0.85);
  return site.build();
}

/** A waiting room on a platform, with a clock and a signal. */
export function haltModel(): BufferGeometry {
  const site = new Site().box(COLOUR.paving, [0, 0, 0], [7.4, 0.3, 7.4]);
  const platform = site.at([0, 0.3, 0]).patch(COLOUR.sun, [0, 0.02, 3.4], [7.4, 0.25], { glow: 0.4 });
  const size: Triple = [4.6, 2.7, 3];
  const sides = hall(platform.at([-0.9, 0, -1.8]), COLOUR.cream, size, { colour: COLOUR.green, rise: 1.3 });
  const [front, right, back, left] = sides;
  band(sides, COLOUR.brick, size, [0, 0.8]);
  for (const wall of [front, back]) {
    door(wall, 0, COLOUR.green);
    windows(wall, [-1.5, 1.5], 1.1, { frame: COLOUR.green });
  }
  for (const wall of [left, right]) clock(wall, [0, 2.7, 0.04], 0.5);
  chimney(platform, [-2.3, 3.2, -1.8], 1.3);
  canopy(platform.at([-0.6, 0, 1.7]), COLOUR.green, [5, 2.6, 2]);
  bench(platform.at([-1.8, 0, 1.6]));
  planter(platform, [0.7, 0, 1.6], 1.3, COLOUR.pink);
  const signal = platform.at([3, 0, -1]).rod(COLOUR.white, [0, 0, 0], [0, 5.3, 0], 0.24);
  signal.box(COLOUR.red, [-0.5, 4.6, 0], [1.5, 0.36, 0.14], { turn: [0, 0, -0.5], glow: 0.5 });
  signal.ball('#6dff9a', [0.25, 3.9, 0], 0.2, LIT);
  return site.build();
}

/** It drives along +z. */
function coach(site: Site, colour: string): void {
  site.box(colour, [0, 0.3, 0], [1.9, 1, 6]).box(COLOUR.cream, [0, 1.3, 0], [1.86, 1.05, 5.9]);
  site.box(colour, [0, 2.35, -0.5], [1.1, 0.16, 3]).panel('#a9d8ee', [0, 1.35, 2.97], [1.6, 0.85], { glow: 0.5 });
  for (const quarters of [1, 3]) {
    const side = site.at([0, 0, 0], quarters);
    for (const x of [-2.2, -1.1, 0, 1.1, 2.2]) side.panel('#a9d8ee', [x, 1.45, 0.95], [0.9, 0.65], { glow: 0.8 });
    for (const x of [-1.8, 1.8]) side.disc(COLOUR.ink, [x, 0.4, 0.97], 0.44, 8);
  }
  for (const x of [-0.6, 0.6]) site.panel(COLOUR.bulb, [x, 0.6, 3.02], [0.35, 0.25], LIT);
}

/** Two coaches in their bays, beside a ticket office and a shelter. */
export function coachYardModel(): BufferGeometry {
  const site = new Site().patch(TAR, [0, PAVED, 0], [9.6, 9.6]);
  for (const x of [-0.9, 1.8, 4.5]) site.patch(COLOUR.cream, [x, 2 * PAVED, 0.4], [0.16, 7.4], { glow: 0.3 });
  coach(site.at([0.45, 0, 1]), COLOUR.coral);
  coach(site.at([3.15, 0, -0.3]), COLOUR.teal);
  site.box(COLOUR.paving, [-3.1, 0, 0], [3.4, 0.15, 9.6]);
  const [office, size]: [Site, Triple] = [site.at([-3.1, 0.15, -3]), [2.8, 3, 3]];
  const [front, ...others] = walls(office, COLOUR.sandstone, size);
  flatRoof(office, size, COLOUR.navy, COLOUR.steel);
  door(front, 0, COLOUR.navy);
  for (const wall of others) windows(wall, [0], 1.1, { frame: COLOUR.navy, size: [1.7, 1] });
  const turret = office.at([0, 3.35, 0]);
  for (const wall of walls(turret, COLOUR.cream, [1.3, 1.3, 1.3])) clock(wall, [0, 0.65, 0.03], 0.42);
  gabledRoof(turret, [1.3, 1.3, 1.3], { colour: COLOUR.navy, rise: 0.6 }, COLOUR.cream);
  canopy(site.at([-3.1, 0.15, 1.9], 1), COLOUR.navy, [5, 2.5, 2.2]);
  bench(site.at([-3.3, 0.15, 3], 1));
  return site.build();
}

/** The valley's own station: a brick hall under a clock tower, between two canopies. It is 40 m long, along x. */
export function stationModel(): BufferGeometry {
  const site = new Site().box(COLOUR.paving, [0, 0, 0], [40, 0.3, 6]);
  const platform = site.at([0, 0.3, 0]).patch(COLOUR.sun, [0, 0.02, 2.7], [40, 0.25], { glow: 0.4 });
  const size: Triple = [13, 3.8, 4.2];
  const sides = hall(platform.at([0, 0, -0.6]), COLOUR.brick, size, { colour: '#6a74a8', rise: 1.7 });
  band(sides, COLOUR.cream, size, [3.3, 0.3]);
  for (const wall of [sides[0], sides[2]])
    windows(wall, [-5, -3, 3, 5], 1.1, { frame: COLOUR.cream, size: [1.1, 1.6] });
  const [tower, towerSize]: [Site, Triple] = [platform.at([0, 0, -0.6]), [3.2, 8, 4.8]];
  walls(tower, COLOUR.sandstone, towerSize).forEach((wall, side) => {
    clock(wall, [0, 6.7, 0.04], 0.85);
    if (side % 2 === 0) door(wall, 0, COLOUR.green, [1.7, 2.8]);
  });
  gabledRoof(tower.at([0, 0, 0], 1), [4.8, 8, 3.2], { colour: COLOUR.green, rise: 1.6 }, COLOUR.sandstone);
  for (const side of [-1, 1]) {
    chimney(platform, [side * 4.8, 4.8, -0.6], 1.5);
    canopy(platform.at([side * 13, 0, 0]), COLOUR.green, [11, 3, 3.4]);
    bench(platform.at([side * 10.5, 0, 0]));
    planter(platform, [side * 15.5, 0, 0], 2, COLOUR.coral);
  }
  return site.build();
}

/** Where the coach park's passengers wait. It is 9 m long, along x. */
export function shelterModel(): BufferGeometry {
  const site = new Site();
  canopy(site, COLOUR.coral, [9, 2.8, 2.2]);
  for (const x of [-2.2, 2.2]) bench(site.at([x, 0, -0.3]));
  site.rod(COLOUR.slate, [5.2, 0, 0], [5.2, 3.4, 0], 0.14);
  for (const quarters of [0, 2]) {
    const sign = site.at([5.2, 3.6, 0], quarters).disc(COLOUR.sun, [0, 0, 0.1], 0.6, 10, { glow: 0.8 });
    sign.panel(COLOUR.navy, [0, -0.2, 0.12], [0.8, 0.4]);
  }
  return site.build();
}
