/** The grounds that a sandbox opens on. */

import { isGiven } from '#shared/content/facilities';
import { sandboxPlan } from '#shared/content/layouts';
import type { Location } from '#shared/content/locations';
import { LAND, Terrain } from '#shared/content/terrain';
import { cellsOf, grown, PLOT_TILES, plotAt, STARTING_CORNER, tileAt, WORLD_PLOTS } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { type Layout, layoutOf } from '#shared/grounds/grounds';
import { Owner } from '#shared/grounds/plots';
import { startingLayout } from '#shared/grounds/starting-layout';
import { landOf } from '#shared/grounds/terrain';
import { clamp } from '#shared/maths';

const PEOPLE_PER_PLOT = 1500;
const FIRST_PLOT = STARTING_CORNER / PLOT_TILES;
/** The land is cleared for this many tiles round each starting building. */
const CLEARED_TILES = 3;

/** They grow east, north and south from the usual ones, so the way in stays where the site has it. */
export function groundsFor(crowd: number, location: Location, seed: number): Layout {
  const plots = crowd / PEOPLE_PER_PLOT;
  const columns = clamp(Math.ceil(Math.sqrt(plots)), 2, WORLD_PLOTS - FIRST_PLOT);
  const rows = clamp(2 * Math.ceil(plots / columns / 2), 2, WORLD_PLOTS);
  const layout = { ...startingLayout(sandboxPlan(crowd, columns * PLOT_TILES)), ...landOf(location, seed) };
  for (const { x, z } of cellsOf({ x: FIRST_PLOT, z: (WORLD_PLOTS - rows) / 2, width: columns, depth: rows }))
    layout.owners[plotAt(x * PLOT_TILES, z * PLOT_TILES)] = Owner.grounds;
  for (const { x, z } of layout.buildings.flatMap((each) => [...cellsOf(grown(footprintOf(each), CLEARED_TILES))])) {
    if (LAND[layout.terrain[tileAt(x, z)]].takes !== 'anything') layout.terrain[tileAt(x, z)] = Terrain.meadow;
  }
  return layout;
}

/** Another game's grounds, with nothing fixed, all land to be had, and its buildings numbered afresh. */
export const copyOfGrounds = (layout: Layout): Layout => ({
  ...layoutOf(layout),
  owners: layout.owners.map((owner) => (owner === Owner.neighbour ? Owner.nobody : owner)),
  buildings: layout.buildings.map((building, index) => ({
    ...building,
    id: index + 1,
    isFixed: isGiven(building.kind) || undefined,
  })),
});
