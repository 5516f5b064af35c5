/** Roofs and awnings. Each roof takes the size of the walls that it covers, and its ridge runs along x. */

import type { Triple } from '../../../engine/models/kit';
import type { Site } from '../../../engine/models/site';
import { COLOUR } from './colours';

const OVERHANG = 0.3;
const THICKNESS = 0.2;

/** The shades of the courses of tiles, from the eaves to the ridge. */
const COURSES = [0.93, 1, 1.07];

/** Walls are brightened a little, because the sun only grazes them and cream would look grey. */
export const WALL_FINISH = { shade: 1.1, glow: 0.08 };

export interface Roof {
  colour: string;
  rise: number;
}

const halvesOf = (site: Site): Site[] => [site, site.at([0, 0, 0], 2)];

/** One tiled side of a roof. It is symmetric in x, and `edgeAt` gives its right-hand edge at a share of the way up. */
function slope(site: Site, colour: string, edgeAt: (share: number) => Triple): void {
  COURSES.forEach((shade, course) => {
    const [low, high] = [edgeAt(course / COURSES.length), edgeAt((course + 1) / COURSES.length)];
    site.face(colour, [[-low[0], low[1], low[2]], low, high, [-high[0], high[1], high[2]]], { shade });
  });
  const [x, y, z] = edgeAt(0);
  site.panel(colour, [0, y - THICKNESS, z], [2 * x, THICKNESS], { shade: 0.8 });
}

export function gabledRoof(
  site: Site,
  [width, height, depth]: Triple,
  { colour, rise }: Roof,
  gable: string,
  trim: string = COLOUR.cream,
): void {
  const [x, z] = [width / 2 + OVERHANG, depth / 2 + OVERHANG];
  const [eaves, ridge] = [height + THICKNESS - (2 * OVERHANG * rise) / depth, height + THICKNESS + rise];
  for (const half of halvesOf(site)) {
    slope(half, colour, (share) => [x, eaves + (ridge - eaves) * share, z * (1 - share)]);
    const end = half.at([0, 0, 0], 1);
    end.shape(
      gable,
      width / 2,
      [
        [-depth / 2, height],
        [depth / 2, height],
        [0, height + rise],
      ],
      WALL_FINISH,
    );
    for (const foot of [-z, z]) {
      end.sheet(trim, [
        [foot, eaves - THICKNESS, x],
        [foot, eaves, x],
        [0, ridge, x],
        [0, ridge - 1.4 * THICKNESS, x],
      ]);
    }
  }
}

/** On square walls it is a pyramid. */
export function hippedRoof(site: Site, [width, height, depth]: Triple, { colour, rise }: Roof): void {
  const [x, z] = [width / 2 + OVERHANG, depth / 2 + OVERHANG];
  for (const half of halvesOf(site)) {
    slope(half, colour, (share) => [x - z * share, height + rise * share, z * (1 - share)]);
    slope(half.at([0, 0, 0], 1), colour, (share) => [z * (1 - share), height + rise * share, x - z * share]);
  }
}

export function flatRoof(site: Site, [width, height, depth]: Triple, cornice: string, deck: string): void {
  site.box(cornice, [0, height, 0], [width + 0.3, 0.35, depth + 0.3]);
  site.patch(deck, [0, height + 0.37, 0], [width - 0.3, depth - 0.3]);
}

/** Stripes of a colour and white, which slope out from a wall at a height. */
export function awning(wall: Site, colour: string, [width, height, reach]: Triple, stripes: number): void {
  const edge = height - 0.45 * reach;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [left, right] = [stripe, stripe + 1].map((seam) => (seam / stripes - 0.5) * width);
    const paint = stripe % 2 === 0 ? colour : COLOUR.white;
    wall.face(
      paint,
      [
        [left, edge, reach],
        [right, edge, reach],
        [right, height, 0],
        [left, height, 0],
      ],
      { glow: 0.3 },
    );
    wall.sheet(
      paint,
      [
        [left, edge, reach],
        [(left + right) / 2, edge - 0.35, reach],
        [right, edge, reach],
      ],
      { glow: 0.3 },
    );
  }
}

export function chimney(site: Site, [x, y, z]: Triple, height: number, colour: string = COLOUR.brick): void {
  site.box(colour, [x, y, z], [0.65, height, 0.65]).box(colour, [x, y + height, z], [0.85, 0.2, 0.85], { shade: 1.15 });
  site.patch(COLOUR.ink, [x, y + height + 0.22, z], [0.42, 0.42]);
}
