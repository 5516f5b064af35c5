/** Where things are made. */

import type { BufferGeometry } from 'three';
import { TINT, type Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';
import { band, door, LIT, walls, windows } from './walls';
import { barrel } from './yard';

function cog(wall: Site, [x, y]: [number, number], radius: number): void {
  for (let tooth = 0; tooth < 4; tooth++) {
    const [cos, sin] = [Math.cos((tooth * Math.PI) / 4) * radius, Math.sin((tooth * Math.PI) / 4) * radius];
    const corner = (out: number, aside: number): [number, number] => [
      x + cos * out - sin * aside,
      y + sin * out + cos * aside,
    ];
    wall.shape(COLOUR.sun, 0.04, [corner(-1, -0.2), corner(1, -0.2), corner(1, 0.2), corner(-1, 0.2)], { glow: 0.5 });
  }
  wall
    .disc(COLOUR.sun, [x, y, 0.04], 0.76 * radius, 8, { glow: 0.5 })
    .disc(COLOUR.slate, [x, y, 0.06], 0.32 * radius, 6);
}

/** Brick under a saw-tooth roof, with a cog on its front and a banded chimney. */
export function worksModel(): BufferGeometry {
  const site = new Site();
  const size: Triple = [6.6, 3.4, 4.8];
  const middle = site.at([0, 0, -1.05]);
  const sides = walls(middle, COLOUR.brick, size);
  const [front, right, back, left] = sides;
  band(sides, COLOUR.slate, size, [0, 0.4]);
  band(sides, COLOUR.cream, size, [3.15, 0.25]);
  for (const x of [-3.3, -1.1, 1.1]) {
    const end = x + 2.2;
    middle.box(COLOUR.cream, [x + 0.1, 4.72, 0], [0.3, 0.14, 5.14]);
    middle.face(TINT, [
      [x, 4.8, 2.55],
      [end, 3.42, 2.55],
      [end, 3.42, -2.55],
      [x, 4.8, -2.55],
    ]);
    for (const z of [-2.4, 2.4])
      middle.sheet(COLOUR.brick, [
        [x, 3.4, z],
        [end, 3.4, z],
        [x, 4.78, z],
      ]);
    const light = middle.at([x, 3.4, 0], 3).panel(COLOUR.slate, [0, 0, 0], [4.8, 1.4]);
    windows(light, [-1.5, 0, 1.5], 0.35, { frame: COLOUR.slate, size: [1.25, 0.85] });
  }
  for (const [wall, xs] of [
    [left, [-1.3, 1.3]],
    [right, [-1.3, 1.3]],
    [back, [-2.2, 0, 2.2]],
  ] as const) {
    windows(wall, [...xs], 1, { frame: COLOUR.slate, size: [1.3, 1.6] });
  }
  door(front, -1.7, TINT, [2, 2.6], COLOUR.cream);
  cog(front, [0.7, 1.95], 0.95);
  const stack = site.at([2.7, 0, 2.2]).box(COLOUR.brick, [0, 0, 0], [1.6, 1.6, 1.6], { shade: 0.92 });
  stack.post(COLOUR.brick, [0, 1.6, 0], [0.72, 5, 0.52], 6).post(COLOUR.cream, [0, 6.6, 0], [0.52, 0.6, 0.5], 6);
  stack.post(COLOUR.brick, [0, 7.2, 0], [0.5, 0.7, 0.62], 6).patch(COLOUR.ink, [0, 7.92, 0], [0.65, 0.65]);
  barrel(site, [0.9, 0, 2.9], COLOUR.sky, COLOUR.steel);
  barrel(site, [0.15, 0, 3.1], COLOUR.sun, COLOUR.steel);
  site.box(COLOUR.wood, [-3.05, 0, 2.9], [0.9, 0.9, 0.9]);
  return site.build();
}

function speaker(site: Site, width: number): void {
  site.box(COLOUR.slate, [0, 0, 0], [width, width, 0.8]);
  for (const quarters of [0, 2]) {
    site
      .at([0, width / 2, 0], quarters)
      .disc(COLOUR.steel, [0, 0, 0.42], 0.4 * width, 8)
      .disc(COLOUR.ink, [0, 0, 0.44], 0.24 * width, 6);
  }
}

/** A flat lattice girder that runs `length` along x, `height` deep. */
function truss(site: Site, [length, height]: [number, number], bays: number): void {
  for (const y of [0, height]) site.rod(COLOUR.white, [-length / 2, y, 0], [length / 2, y, 0], 0.14);
  const joint = (index: number): Triple => [(index / bays - 0.5) * length, (index % 2) * height, 0];
  for (let bay = 0; bay < bays; bay++) site.rod(COLOUR.steel, joint(bay), joint(bay + 1), 0.1);
}

/** A barrel-roofed shed, with speaker stacks and a lighting truss in its yard. */
export function workshopModel(): BufferGeometry {
  const site = new Site();
  const [radius, eaves, rise, depth, staves] = [3.1, 2.4, 2, 4, 7];
  const middle = site.at([0, 0, -1.35]);
  const [front, right, back, left] = walls(middle, '#7f86b8', [2 * radius, eaves, depth]);
  const curve = Array.from({ length: staves + 1 }, (_, seam): [number, number] => {
    const angle = (seam / staves) * Math.PI;
    return [Math.cos(angle) * (radius + 0.1), eaves + Math.sin(angle) * rise];
  });
  const z = depth / 2 + 0.2;
  curve.slice(1).forEach(([x, y], stave) => {
    const [lastX, lastY] = curve[stave];
    middle.sheet(stave % 2 === 0 ? COLOUR.pink : COLOUR.cream, [
      [lastX, lastY, z],
      [lastX, lastY, -z],
      [x, y, -z],
      [x, y, z],
    ]);
  });
  for (const end of [front, back]) {
    end
      .shape('#7f86b8', 0, curve)
      .disc(COLOUR.ink, [0, 3.35, 0.03], 0.75, 8)
      .disc(COLOUR.sun, [0, 3.35, 0.05], 0.28, 6, LIT);
  }
  windows(front, [0], 0.1, { frame: COLOUR.ink, size: [2.4, 2.1] });
  windows(back, [-1.9, 0, 1.9], 0.9, { frame: COLOUR.ink });
  for (const wall of [left, right]) windows(wall, [-0.9, 0.9], 0.9, { frame: COLOUR.ink });
  truss(site.at([0, 3.2, 2.9]), [6.8, 0.55], 8);
  for (const side of [-1, 1]) {
    site.rod(COLOUR.white, [side * 3.4, 0, 2.9], [side * 3.4, 3.75, 2.9], 0.22);
    speaker(site.at([side * 2.4, 0, 2.9]), 1.3);
    speaker(site.at([side * 2.4, 1.3, 2.9]), 0.95);
  }
  ['#3de0f0', COLOUR.sun, '#ff7ad1'].forEach((gel, lamp) =>
    site.post(gel, [(lamp - 1) * 1.1, 2.65, 2.9], [0.32, 0.55, 0], 5, LIT),
  );
  return site.build();
}
