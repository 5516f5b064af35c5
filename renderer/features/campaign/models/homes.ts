/** Where people live. */

import type { BufferGeometry } from 'three';
import { TINT, type Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { chimney } from './roofs';
import { arch, band, door, gableFronted, hall, LIT, porthole, walls, windows } from './walls';
import { barrel, fence, flag, logPile, PAVED, planter, tree } from './yard';

/** Whitewashed and shuttered, with a porch and a water butt. */
export function cottageModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [4.4, 2.4, 3.4];
  const sides = hall(site.at([0, 0, -0.2]), COLOUR.cream, size, { colour: TINT, rise: 1.7 });
  const [front, right, back, left] = sides;
  const glazing = { frame: '#5aa79a', hasShutters: true };
  band(sides, COLOUR.stone, size, [0, 0.4]);
  windows(front, [1.1], 0.95, glazing);
  windows(back, [-1, 1], 0.95, glazing);
  for (const end of [left, right]) {
    windows(end, [0], 0.95, glazing);
    porthole(end, [0, 2.95], 0.28, COLOUR.darkWood);
  }
  const [porch] = gableFronted(site.at([-0.95, 0, 1.4]), COLOUR.cream, [1.6, 2.1, 1.4], { colour: TINT, rise: 0.8 });
  door(porch, 0, COLOUR.darkWood);
  chimney(site, [1.3, 3, -0.6], 1.8);
  planter(front, [1.1, 0.4, 0.2], 1.4, COLOUR.pink);
  barrel(site, [1.9, 0, -2.25], COLOUR.darkWood, COLOUR.water);
  planter(back, [1, 0, 0.4], 1.6, COLOUR.sun);
  return site.build();
}

/** Two storeys and a wing, with a fenced garden and a blossom tree. */
export function houseModel(): BufferGeometry {
  const site = new Site();
  const plaster = '#ffe6c4';
  const size: Triple = [6.2, 4.4, 3.8];
  const sides = hall(site.at([0, 0, -1.4]), plaster, size, { colour: TINT, rise: 1.8 }, COLOUR.white);
  const [front, right, back, left] = sides;
  const [wing, , , wingLeft] = gableFronted(
    site.at([-1.6, 0, 0.4]),
    plaster,
    [2.9, 4.4, 3.2],
    { colour: TINT, rise: 1.4 },
    COLOUR.white,
  );
  const glazing = { frame: '#6f93bd' };
  band(sides, COLOUR.brick, size, [0, 0.5]);
  for (const sill of [0.9, 2.9]) {
    windows(back, [-2, 0, 2], sill, glazing);
    for (const end of [left, right]) windows(end, [-0.85, 0.85], sill, glazing);
    windows(wing, [0], sill, { ...glazing, size: [1.3, 1], hasShutters: true });
  }
  windows(wingLeft, [0.85], 0.9, glazing);
  windows(front, [0.8, 2.2], 2.9, glazing);
  windows(front, [2.2], 0.9, glazing);
  porthole(wing, [0, 4.8], 0.25, COLOUR.darkWood);
  door(front, 0.75, COLOUR.teal);
  front.box(TINT, [0.75, 2.15, 0.4], [1.6, 0.14, 0.9], { turn: [0.3, 0, 0] });
  chimney(site, [2.1, 5.2, -1.8], 1.8);
  site.patch(COLOUR.paving, [0.75, PAVED, 2.05], [1, 3.1]);
  fence(site, COLOUR.white, [-3.4, 3.5], [0.1, 3.5], 6);
  fence(site, COLOUR.white, [1.4, 3.5], [3.5, 3.5], 4);
  fence(site, COLOUR.white, [3.5, 0.6], [3.5, 2.9], 4);
  tree(site, [2.6, 2.5], 0.95, '#f7b3cf');
  planter(wing, [0, 0, 0.35], 2.2, COLOUR.coral);
  return site.build();
}

/** A great log hall under turf, with crossed gable beams and a lookout. */
export function lodgeModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [5.6, 3, 7];
  const turf = '#4f8f6a';
  const middle = site.at([-0.9, 0, -0.7]);
  const sides = gableFronted(middle, COLOUR.wood, size, { colour: turf, rise: 3.6 }, COLOUR.timber);
  const [front, right, back, left] = sides;
  const glazing = { frame: COLOUR.timber };
  band(sides, COLOUR.stone, size, [0, 0.6]);
  for (const y of [1.1, 1.7, 2.3]) band(sides, '#a97c52', size, [y, 0.16]);
  for (const wall of [left, right]) windows(wall, [-2.2, 0, 2.2], 1.1, glazing);
  for (const end of [front, back]) {
    windows(end, [-2, 2], 1.1, glazing);
    windows(end, [0], 4, { ...glazing, size: [1.1, 1.2] });
    for (const side of [-1, 1]) end.rod(COLOUR.sawn, [side * 0.7, 5.9, 0.36], [-side * 0.8, 7.8, 0.36], 0.3);
  }
  const [porch] = gableFronted(
    site.at([-0.9, 0, 3.3]),
    COLOUR.darkWood,
    [2.4, 2.4, 1.4],
    { colour: turf, rise: 1.2 },
    COLOUR.sawn,
  );
  arch(porch, COLOUR.glass, [0, 0, 0.03], [1.4, 2.1], 1);
  chimney(middle, [-1.3, 4.4, -1.2], 2.4, COLOUR.stone);

  const tower = site.at([3.35, 0, 2.9]);
  for (const x of [-1, 1]) for (const z of [-1, 1]) tower.rod(COLOUR.timber, [x, 0, z], [0.6 * x, 6.2, 0.6 * z], 0.24);
  for (const wall of walls(tower.at([0, 4.2, 0]), COLOUR.wood, [1.9, 0.8, 1.9]))
    wall.rod(COLOUR.darkWood, [-0.9, -3.4, 0], [0.75, -0.4, -0.2], 0.14);
  tower.post(COLOUR.bulb, [0, 5, 0], [0.35, 0.7, 0], 4, LIT).post(COLOUR.coral, [0, 6.1, 0], [1.65, 1.1, 0], 4);
  flag(tower, COLOUR.sun, [0, 7.1, 0], 1.1);
  logPile(site.at([3.3, 0, -2.2]), 0.38, 2.6);
  return site.build();
}
