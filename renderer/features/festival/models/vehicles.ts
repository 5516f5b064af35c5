/** The train, the ferry, and the aircraft that are parked about an airfield. Each heads towards +z. */

import type { BufferGeometry } from 'three';
import { BULB, FACE_FRONT, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { bulbs, bunting } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

const GLASS = '#ffe9b8';
const AXLE: Triple = [0, 0, Math.PI / 2];

function carriage(windows: number): Kit {
  const kit = new Kit().box(PAINT.ink, [0, 0.45, 0], [2.1, 0.4, 10.3]).box(TINT, [0, 0.85, 0], [2.6, 1, 9.8]);
  kit.box(PAINT.cream, [0, 1.85, 0], [2.56, 1.15, 9.76]).box(PAINT.slate, [0, 3, 0], [2.7, 0.18, 10]);
  kit.box(PAINT.steel, [0, 3.18, 0], [1.7, 0.2, 9.2]);
  for (let bay = 0; bay < windows; bay++) kit.box(GLASS, [0, 2, bay * 1.5 - 3.75], [2.62, 0.75, 1.1], { glow: 1.3 });
  for (const z of [-3.7, -2.6, 2.6, 3.7]) kit.post(PAINT.ink, [0, -0.5, z], [0.42, 2.2, 0.42], 8, { turn: AXLE });
  return kit;
}

export const carriageModel = (): BufferGeometry => carriage(6).build();

/** The end of a railcar, with a yellow nose. */
export function engineModel(): BufferGeometry {
  const kit = carriage(5).blob(PAINT.sun, [0, 1.35, 4.7], [1.32, 0.85, 1.2], 10);
  kit.box('#86a9c9', [0, 2.1, 4.2], [2.62, 0.7, 1.45], { glow: 0.4 });
  for (const side of SIDES) kit.ball(PAINT.bulb, [side * 0.6, 1.2, 5.7], 0.18, BULB);
  return kit.build();
}

/** It is the same at both ends, so it never has to turn. */
export function ferryModel(): BufferGeometry {
  const kit = new Kit();
  const layer = (colour: string, y: number, height: number, beam: number, long: number): void => {
    kit.box(colour, [0, y, 0], [beam, height, long]);
    for (const end of SIDES) kit.post(colour, [0, y, (end * long) / 2], [0.51 * beam, height - 0.01, 0.51 * beam], 12);
  };
  layer('#eafcff', 0, 0.05, 8, 13.6);
  layer('#2f4f8f', 0, 1.1, 6.6, 13);
  layer(PAINT.white, 1.1, 0.5, 6.9, 13);
  layer(PAINT.wood, 1.6, 0.06, 6.2, 13);
  layer(PAINT.white, 1.6, 2.2, 4.6, 7.5);
  layer(TINT, 3.8, 0.2, 5.5, 8);
  for (let bay = -2; bay <= 2; bay++) kit.box(GLASS, [0, 2.5, 1.5 * bay], [4.68, 0.85, 1.05], { glow: 1.3 });
  kit.box(PAINT.white, [0, 4, 0], [3, 1.5, 4.6]).box(GLASS, [0, 4.6, 0], [3.06, 0.6, 4.66], { glow: 1 });
  kit
    .post(PAINT.sun, [0, 5.5, 0], [0.85, 1.7, 0.75], 10, { isSmooth: true })
    .post(PAINT.ink, [0, 7.2, 0], [0.76, 0.4, 0.74], 10);
  for (const end of SIDES) {
    kit.rod(PAINT.cream, [0, 1.6, end * 9.2], [0, 4, end * 9.2], 0.12);
    bunting(kit, [0, 7.5, end * 0.8], [0, 4, end * 9.2], 0.3, 11);
    bulbs(kit, [end * 2.8, 4.1, -5], [end * 2.8, 4.1, 5], 0, 8);
    for (const z of [-4, 0, 4]) kit.post('#ff9a4d', [end * 3.5, 1.1, z], [0.4, 0.16, 0.4], 8, { turn: AXLE });
  }
  return kit.build();
}

export function aircraftModel(): BufferGeometry {
  const kit = new Kit()
    .blob(PAINT.white, [0, 2.2, 0], [1.4, 1.4, 8.5], 10)
    .blob('#5d7fa8', [0, 2.85, 5.4], [0.85, 0.55, 1.3], 7);
  kit.sheet(TINT, [
    [0, 2.8, -4.6],
    [0, 6.2, -7.4],
    [0, 6.2, -8.6],
    [0, 2.4, -8],
  ]);
  for (const side of SIDES) {
    const wing = (colour: string, y: number, [from, to]: number[], [lead, trail, sweep]: number[]): void => {
      const edge = (x: number, z: number): Triple => [side * x, y + 0.06 * x, z];
      kit.sheet(colour, [
        edge(from, lead - sweep * from),
        edge(to, lead - sweep * to),
        edge(to, trail),
        edge(from, trail),
      ]);
    };
    wing(PAINT.steel, 1.8, [0, 8], [2.6, -1.2, 0.26]);
    wing(TINT, 1.8, [8, 10], [2.6, -1.2, 0.26]);
    wing(TINT, 2.6, [0, 3.4], [-5.8, -8, 0.4]);
    kit.post(TINT, [side * 3.6, 0.6, 1.7], [0.5, 2.6, 0.62], 8, { turn: FACE_FRONT, isSmooth: true });
    kit
      .rod(PAINT.ink, [side * 3.6, 0.9, 3.1], [side * 3.6, 2.9, 3.1], 0.16)
      .box(PAINT.ink, [side * 2, 0, 0.4], [0.4, 1.8, 0.7]);
  }
  return kit.box(PAINT.ink, [0, 0, 5.5], [0.3, 1.4, 0.5]).build();
}
