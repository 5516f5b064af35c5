/** What stands on a plot before and after its building. Each is made for a footprint of 8 m. */

import type { BufferGeometry } from 'three';
import type { Triple } from '../../../engine/models/kit';
import { boulder } from '../../../engine/models/rocks';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { flag, PAVED, plankPile, stonePile } from './yard';

const sidesOf = (site: Site): Site[] => [0, 1, 2, 3].map((quarters) => site.at([0, 0, 0], quarters));

/** Bare earth inside a striped barrier, with a lamp at each corner. */
function clearedSite(): Site {
  const site = new Site().patch('#c79a66', [0, PAVED / 2, 0], [7.9, 7.9]);
  for (const side of sidesOf(site)) {
    for (let stripe = 0; stripe < 8; stripe++) {
      const colour = stripe % 2 === 0 ? '#ff7a2e' : COLOUR.white;
      side.box(colour, [(stripe - 3.5) * 0.95, 0.35, 3.8], [0.95, 0.55, 0.16], { glow: 0.5 });
    }
    side.box(COLOUR.slate, [3.8, 0, 3.8], [0.26, 1.2, 0.26]).ball(COLOUR.sun, [3.8, 1.2, 3.8], 0.22, { glow: 3 });
  }
  return site;
}

/** A site on which nothing has been begun. */
export function stakesModel(): BufferGeometry {
  const site = clearedSite();
  flag(site, '#ff7a2e', [-3.8, 1.2, -3.8], 4.2, 1.8);
  return site.build();
}

function crane(site: Site): void {
  site.box(COLOUR.slate, [0, 0, 0], [1.1, 0.5, 1.1]).box(COLOUR.sun, [0, 0.5, 0], [0.5, 8.6, 0.5], { glow: 0.3 });
  site.box(COLOUR.sun, [-1.7, 7.6, 0], [7, 0.42, 0.42], { glow: 0.3 }).box(COLOUR.slate, [1.4, 7, 0], [0.9, 0.9, 0.7]);
  for (const x of [-4.8, 1.6]) site.rod(COLOUR.ink, [0, 9.1, 0], [x, 8, 0], 0.09);
  site.rod(COLOUR.ink, [-3.8, 7.6, 0], [-3.8, 6, 0], 0.08).box(COLOUR.sawn, [-3.8, 5.6, 0], [0.7, 0.4, 2.2]);
  site.ball(COLOUR.red, [0, 9.1, 0], 0.2, { glow: 3 });
}

/** Under a crane, a timber frame on half-laid walls, with a ladder and piles of planks and stone. */
export function scaffoldModel(): BufferGeometry {
  const site = clearedSite();
  crane(site.at([3, 0, -3.1]));
  const frame = site.at([0, 0, -0.9]).box(COLOUR.paving, [0, 0, 0], [6, 0.25, 4.6]);
  for (const x of [-2.7, 0, 2.7]) {
    for (const z of [-2, 2]) {
      frame.rod(COLOUR.wood, [x, 0, z], [x, 3.3, z], 0.3);
      if (x <= 0) frame.rod(COLOUR.sawn, [x, 3.3, z], [x, 5, 0], 0.26);
    }
    frame.rod(COLOUR.wood, [x, 3.3, -2], [x, 3.3, 2], 0.26);
  }
  for (const z of [-2, 2]) {
    frame.rod(COLOUR.wood, [-2.9, 3.3, z], [2.9, 3.3, z], 0.28).rod(COLOUR.sawn, [2.7, 1.9, z], [1.4, 3.3, z], 0.2);
    frame.rod(COLOUR.sawn, [-1.35, 3.3, z], [-1.35, 5, 0], 0.22);
  }
  frame.rod(COLOUR.wood, [-2.9, 5, 0], [0.6, 5, 0], 0.26).box(COLOUR.sawn, [1.9, 3.42, 0], [1.1, 0.1, 4.4]);
  frame.box(COLOUR.stone, [-2.7, 0.25, 0], [0.4, 1.9, 4]).box(COLOUR.stone, [0, 0.25, -2], [5.4, 0.9, 0.4]);
  frame
    .box(COLOUR.stone, [-1.4, 1.15, -2], [2.2, 0.7, 0.4], { shade: 1.1 })
    .box(COLOUR.stone, [-1.7, 0.25, 2], [1.8, 1, 0.4], { shade: 1.1 });
  for (const z of [-0.35, 0.35]) frame.rod(COLOUR.sun, [3.55, 0, z], [2.8, 3.9, z], 0.13);
  for (let rung = 1; rung < 6; rung++) {
    const [x, y] = [3.55 - rung * 0.125, rung * 0.65];
    frame.rod(COLOUR.sun, [x, y, -0.35], [x, y, 0.35], 0.1);
  }
  flag(frame, COLOUR.coral, [-2.7, 5, 0], 1.1, 0.9);
  frame.post(COLOUR.bulb, [0, 2.6, 2.2], [0.22, 0.45, 0.1], 4, { glow: 4 });
  plankPile(site.at([-1.9, 0, 2.8]), 2.8);
  stonePile(site.at([2.3, 0, 2.8]));
  return site.build();
}

/** Charred walls and a chimney stump, with fallen beams in the ash. */
export function ruinModel(): BufferGeometry {
  const site = new Site();
  const [char, soot, ash] = ['#4a424c', '#94857f', '#c4bec0'];
  site.post('#8f888c', [0, 0, 0], [3.7, PAVED, 3.6], 10);
  const remains = [
    [1.9, 1, 0, 0.6, 1.3],
    [1.3, 0.5, 0.4, 1.2, 2.2],
    [2.2, 3.1, 1.8, 0.7, 2.4],
    [2.6, 1.7, 0.5, 0.8, 1.6],
  ];
  sidesOf(site).forEach((side, index) => {
    remains[index].forEach((height, bay) => {
      if (height === 0) return;
      const x = (bay - 2) * 1.04 - 0.2;
      side.box(soot, [x, 0, 2.6], [1.04, 0.6 * height, 0.4], { shade: 1.25 - 0.1 * (bay % 2) });
      const [low, high] = bay % 2 === 0 ? [height, 0.75 * height] : [0.7 * height, height];
      side.sheet(char, [
        [x - 0.52, 0.6 * height, 2.6],
        [x + 0.52, 0.6 * height, 2.6],
        [x + 0.52, high, 2.6],
        [x - 0.52, low, 2.6],
      ]);
    });
  });
  site.box('#b5705a', [-1.5, 0, -1.8], [1.1, 2.6, 1]).box(char, [-1.5, 2.6, -1.8], [0.75, 1.3, 0.75]);
  const beams: [Triple, Triple][] = [
    [
      [-2.6, 1.8, 1.9],
      [1.2, 0.1, 0.2],
    ],
    [
      [2.5, 1.9, -2.2],
      [-0.4, 0.1, 1.4],
    ],
    [
      [0.4, 0.2, 3.4],
      [1.9, 0.7, 0.4],
    ],
    [
      [2.6, 0, 2.6],
      [2.4, 2.9, 2.5],
    ],
  ];
  for (const [from, to] of beams) site.rod(char, from, to, 0.36);
  boulder(site.at([0.6, 0, -0.6]), ash, [1.4, 0.7], 4);
  boulder(site.at([-1.2, 0, 1]), ash, [0.9, 0.5], 7, 1.12);
  return site.build();
}
