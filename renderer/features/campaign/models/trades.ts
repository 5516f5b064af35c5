/** Where people shop, eat and drink. */

import type { BufferGeometry } from 'three';
import { TINT, type Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { awning, chimney, flatRoof, hippedRoof } from './roofs';
import { arch, band, brace, door, hall, porthole, walls, windows } from './walls';
import { barrel, parasol, planter } from './yard';

/** A stepped false front, striped awnings and crates of fruit. */
export function shopModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [4, 4, 3.4];
  const middle = site.at([0, 0, -0.4]);
  const sides = walls(middle, '#fde9d2', size);
  const [front, right, back, left] = sides;
  const glazing = { frame: COLOUR.darkWood };
  flatRoof(middle, size, TINT, '#d9c8b8');
  band(sides, TINT, size, [0, 0.6]);
  front.box(TINT, [0, 4.35, -0.02], [2.8, 0.45, 0.34]).box(TINT, [0, 4.8, -0.02], [1.4, 0.45, 0.34]);
  front.disc(COLOUR.bulb, [0, 4.6, 0.18], 0.42, 8, { glow: 0.9 });
  middle.post('#a9d8ee', [0.6, 4.37, -0.4], [0.8, 0.5, 0], 4, { glow: 0.7 });
  chimney(middle, [-1.2, 4.3, -1], 0.7);
  awning(front, TINT, [4.3, 2.8, 1.1], 7);
  windows(front, [-0.7], 0.75, { ...glazing, size: [2, 1.3] });
  door(front, 1.2, TINT);
  for (const wall of sides) windows(wall, [-0.9, 0.9], 3, { ...glazing, size: [0.7, 0.7] });
  for (const wall of [left, right, back]) {
    windows(wall, [0], 0.8, { ...glazing, size: [1.7, 1.1] });
    awning(wall, TINT, [2.4, 2.5, 0.55], 5);
  }
  [COLOUR.coral, COLOUR.sun, COLOUR.leaf].forEach((fruit, crate) => {
    const x = crate * 0.8 - 1.6;
    site.box(COLOUR.wood, [x, 0, 2.25], [0.7, 0.5, 0.6]).post(fruit, [x, 0.5, 2.25], [0.4, 0.35, 0], 4);
  });
  return site.build();
}

/** Half-timbered, with a tankard on its sign and tables outside. */
export function innModel(): BufferGeometry {
  const site = new Site();
  const middle = site.at([0, 0, -1.1]);
  const upper: Triple = [6.4, 2.2, 4.3];
  const [front, right, back, left] = walls(middle, '#d9b08c', [5.9, 2.4, 3.8]);
  const storey = hall(middle.at([0, 2.4, 0]), COLOUR.cream, upper, { colour: TINT, rise: 2.1 }, COLOUR.timber);
  const glazing = { frame: COLOUR.timber };
  for (const y of [0, 2]) band(storey, COLOUR.timber, upper, [y, 0.22]);
  storey.forEach((wall, side) => {
    const isEnd = side % 2 === 1;
    const edge = (isEnd ? upper[2] : upper[0]) / 2 - 0.08;
    windows(wall, isEnd ? [0] : [-1.4, 0, 1.4], 0.6, glazing);
    for (const x of [-edge, edge]) {
      brace(wall, COLOUR.timber, [x, 0], [x, 2.1]);
      brace(wall, COLOUR.timber, [x, 0.1], [x - Math.sign(x), 2.1]);
    }
    if (isEnd) brace(wall, COLOUR.timber, [0, 2.2], [0, 4.1]);
    else {
      const dormer = wall.at([0, 2.5, -0.9]);
      windows(walls(dormer, COLOUR.cream, [1.4, 1.2, 1.4])[0], [0], 0.35, { ...glazing, size: [0.8, 0.6] });
      dormer.post(TINT, [0, 1.2, 0], [1.25, 0.8, 0], 4, { shade: 0.88 });
    }
  });
  door(front, 0, COLOUR.timber, [1.2, 1.9], COLOUR.stone);
  for (const wall of [front, back]) windows(wall, [-1.8, 1.8], 0.7, { ...glazing, size: [1.3, 0.9] });
  for (const wall of [left, right]) windows(wall, [0], 0.7, { ...glazing, size: [1.3, 0.9] });
  chimney(middle, [-2.3, 5.8, 0], 1.7);
  site.rod(COLOUR.timber, [3, 4.2, 1], [3, 4.2, 2.7], 0.14).box(COLOUR.timber, [3, 2.95, 2], [0.1, 1.2, 1.2]);
  for (const quarters of [1, 3]) {
    const sign = site.at([3, 3.15, 2], quarters).panel(COLOUR.sun, [0, 0, 0.07], [0.5, 0.6], { glow: 1 });
    sign
      .panel(COLOUR.white, [0, 0.6, 0.07], [0.62, 0.2], { glow: 1 })
      .panel(COLOUR.sun, [0.34, 0.15, 0.07], [0.18, 0.3], { glow: 1 });
  }
  for (const x of [-2.5, 1.6]) parasol(site.at([x, 0, 2.7]), x < 0 ? TINT : COLOUR.white);
  barrel(site, [-1.1, 0, 1.3]);
  return site.build();
}

/** A cookhouse with a domed oven, and a great pot on its roof. */
export function kitchenModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [3.4, 2.6, 3.4];
  const middle = site.at([-0.6, 0, -0.3]);
  const sides = walls(middle, COLOUR.cream, size);
  const [front, , back, left] = sides;
  const glazing = { frame: COLOUR.darkWood };
  hippedRoof(middle, size, { colour: '#f29a4a', rise: 1.3 });
  band(sides, COLOUR.brick, size, [0, 0.6]);
  middle.post(COLOUR.slate, [0, 3.5, 0], [0.6, 0.4, 0.95], 8).post(COLOUR.slate, [0, 3.9, 0], [0.95, 0.6, 0.85], 8);
  middle
    .post(COLOUR.sun, [0, 4.5, 0], [0.7, 0.06, 0], 8, { glow: 0.8 })
    .rod(COLOUR.sawn, [0.2, 4.4, 0], [0.8, 5.4, 0], 0.16);
  middle.ball(COLOUR.white, [-0.25, 4.75, 0], 0.28, { glow: 0.4 });
  door(front, -1, COLOUR.coral, [0.8, 1.8]);
  windows(front, [0.6], 1, { ...glazing, size: [1.5, 0.9] });
  front.box(COLOUR.wood, [0.6, 0.8, 0.25], [1.8, 0.12, 0.5]);
  awning(front.at([0.6, 0, 0.2]), COLOUR.coral, [2, 2.4, 0.8], 5);
  for (const wall of [back, left]) windows(wall, [-0.75, 0.75], 1, glazing);
  planter(back, [0, 0, 0.35], 2.4, COLOUR.coral);
  const oven = site.at([1.65, 0, -0.3]);
  oven.post(COLOUR.brick, [0, 0, 0], [1, 1.2, 1], 8).post(COLOUR.brick, [0, 1.2, 0], [1, 0.7, 0.45], 8, { shade: 1.1 });
  for (const quarters of [0, 1]) arch(oven.at([0, 0, 0], quarters), '#ff9d3d', [0, 0.4, 0.95], [0.6, 0.6], 1);
  chimney(oven, [0, 1.8, 0], 2.2);
  porthole(sides[1], [-1.25, 1.6], 0.22, COLOUR.darkWood);
  barrel(site, [2, 0, 1.6], COLOUR.wood, COLOUR.coral);
  return site.build();
}
