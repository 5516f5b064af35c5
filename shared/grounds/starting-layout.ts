/** The grounds as a new game finds them. */

import { FACILITIES } from '../content/facilities';
import { type LayoutPlan, STARTING_PLAN } from '../content/layouts';
import { cellsOf, PLOT_COUNT, PLOT_TILES, plotAt, STARTING_CORNER, TILE_COUNT, tileAt } from '../grid';
import { facesAlongX, type Site } from './buildings';
import { type Layout, SURFACES } from './grounds';
import { Owner } from './plots';

/** Every game begins on the same 2 × 2 plots, near the middle of the valley. */
export const STARTING_GROUNDS = [0, PLOT_TILES].flatMap((z) =>
  [0, PLOT_TILES].map((x) => plotAt(STARTING_CORNER + x, STARTING_CORNER + z)),
);

/** A plan counts from the starting corner, and an entry with a `count` is a row of that many, side by side. */
function sitesIn({ facilities }: LayoutPlan): Site[] {
  return facilities.flatMap(({ kind, x, z, facing, count = 1 }) =>
    Array.from({ length: count }, (_, index) => {
      const along = index * FACILITIES[kind].across;
      const [dx, dz] = facesAlongX(facing) ? [0, along] : [along, 0];
      return { kind, x: STARTING_CORNER + x + dx, z: STARTING_CORNER + z + dz, facing };
    }),
  );
}

/** The starting grounds, built to a plan, with nothing but meadow for terrain. */
export function startingLayout(plan = STARTING_PLAN): Layout {
  const surfaces = new Uint8Array(TILE_COUNT);
  for (const { x, z } of plan.paths.flatMap((area) => [...cellsOf(area)])) {
    surfaces[tileAt(STARTING_CORNER + x, STARTING_CORNER + z)] = SURFACES.indexOf('path');
  }
  return {
    terrain: new Uint8Array(TILE_COUNT),
    surfaces,
    owners: Uint8Array.from({ length: PLOT_COUNT }, (_, plot) =>
      STARTING_GROUNDS.includes(plot) ? Owner.grounds : Owner.nobody,
    ),
    buildings: sitesIn(plan).map((site, index) => ({ ...site, id: index + 1 })),
  };
}
