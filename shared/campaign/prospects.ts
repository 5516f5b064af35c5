/** What the lie of the land lets an outpost build, and so what each plot is good for. */

import { Terrain } from '../content/terrain';
import { BLUEPRINTS, lotOf, type TownSite } from '../content/town-buildings';
import { type Area, areaOfPlot, cellsOf, grown, overlaps, PLOT_TILES, tilesIn } from '../grid';
import { valleyArea } from '../grounds/valley';
import { countOf } from '../maths';
import { type Refusal, refuse } from '../text/refusals';
import type { Lands } from './lands';
import { festivalPlots } from './realm';
import { RAILWAY } from './ways';

/** How far from its lot a building looks, and how many tiles of trees, rock or river it has to find there. */
const NEARBY = { reachTiles: 5, tiles: 8 };

function hasNearby({ terrain }: Lands, area: Area, kind: number): boolean {
  return countOf(tilesIn(grown(area, NEARBY.reachTiles)), (tile) => terrain[tile] === kind) >= NEARBY.tiles;
}

function isAtEdge({ size }: Lands, area: Area): boolean {
  const [inner, { x, z, width, depth }] = [grown(valleyArea(size), -NEARBY.reachTiles), area];
  return x < inner.x || z < inner.z || x + width > inner.x + inner.width || z + depth > inner.z + inner.depth;
}

export const PROSPECTS = ['timber', 'stone', 'farmland', 'campsite', 'station', 'wayIn'] as const;
export type Prospect = (typeof PROSPECTS)[number];

const LIES: Record<Prospect, (lands: Lands, area: Area) => boolean> = {
  timber: (lands, area) => hasNearby(lands, area, Terrain.trees),
  stone: (lands, area) => hasNearby(lands, area, Terrain.rock),
  farmland: (lands, area) => hasNearby(lands, area, Terrain.water),
  campsite: ({ realm }, area) =>
    festivalPlots(realm).some((plot) => overlaps(grown(areaOfPlot(plot), PLOT_TILES), area)),
  station: (_, area) => overlaps(grown(RAILWAY, NEARBY.reachTiles + 2), area),
  wayIn: isAtEdge,
};

/** The buildings that stand only where the land suits them. A farm stands anywhere, but does best by the river. */
const NEEDS = {
  sawmill: ['timber', 'noForest'],
  quarry: ['stone', 'noRock'],
  campground: ['campsite', 'farFromGrounds'],
  halt: ['station', 'noRailway'],
  coachYard: ['wayIn', 'notAtEdge'],
} as const;

export function checkLie(lands: Lands, site: TownSite): Refusal | null {
  const [, need] = Object.entries(NEEDS).find(([kind]) => kind === site.kind) ?? [];
  return !need || LIES[need[0]](lands, lotOf(site)) ? null : refuse(need[1]);
}

export const isByRiver = (lands: Lands, site: TownSite): boolean => LIES.farmland(lands, lotOf(site));

/** The lots of open meadow between a plot's streets that would hold any of the buildings in `NEEDS`. */
function clearLotsOn({ terrain }: Lands, plot: number): Area[] {
  const { x, z } = areaOfPlot(plot);
  const size = Math.max(...Object.entries(BLUEPRINTS).map(([kind, { tiles }]) => (kind in NEEDS ? tiles : 0)));
  const corners = { width: PLOT_TILES / 2 - size, depth: PLOT_TILES / 2 - size };
  const quarters = [0, PLOT_TILES / 2 + 1];
  return quarters
    .flatMap((east) => quarters.flatMap((south) => [...cellsOf({ x: x + east, z: z + south, ...corners })]))
    .map((corner) => ({ ...corner, width: size, depth: size }))
    .filter((lot) => tilesIn(lot).every((tile) => terrain[tile] === Terrain.meadow));
}

/** A plot is good for something only if it has room for the building, in a place that suits it. */
export function prospectsOf(lands: Lands, plot: number): Prospect[] {
  const lots = clearLotsOn(lands, plot);
  return PROSPECTS.filter(
    (prospect) => LIES[prospect](lands, areaOfPlot(plot)) && lots.some((lot) => LIES[prospect](lands, lot)),
  );
}
