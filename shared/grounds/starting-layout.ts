import { PLOT_COUNT, PLOT_TILES, plotAt, STARTING_CORNER, TILE_COUNT } from '../grid';
import type { Site } from './buildings';
import type { Layout } from './grounds';
import { Owner } from './plots';

/** Counted from the starting corner. */
const STARTING_SITES: Site[] = [
  { kind: 'gate', x: 0, z: 26, facing: 'west' },
  { kind: 'stage', x: 30, z: 25, facing: 'west' },
  { kind: 'bathroom', x: 20, z: 20, facing: 'west' },
  { kind: 'food', x: 20, z: 30, facing: 'south' },
  { kind: 'medtent', x: 15, z: 25, facing: 'south' },
];

export const STARTING_GROUNDS = [0, PLOT_TILES].flatMap((z) =>
  [0, PLOT_TILES].map((x) => plotAt(STARTING_CORNER + x, STARTING_CORNER + z)),
);

/** Meadow: 2 × 2 plots of grass near the middle of the valley. */
export const startingLayout = (): Layout => ({
  terrain: new Uint8Array(TILE_COUNT),
  surfaces: new Uint8Array(TILE_COUNT),
  owners: Uint8Array.from({ length: PLOT_COUNT }, (_, plot) =>
    STARTING_GROUNDS.includes(plot) ? Owner.grounds : Owner.nobody,
  ),
  buildings: STARTING_SITES.map((site, index) => ({
    ...site,
    id: index + 1,
    x: site.x + STARTING_CORNER,
    z: site.z + STARTING_CORNER,
  })),
});
