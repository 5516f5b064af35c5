/** The way along which a settlement's art cars are seen to drive. No rule depends on it. */

import { isStreet } from '#shared/campaign/lots';
import { isOpenOn } from '#shared/campaign/network';
import type { Settlement } from '#shared/campaign/realm';
import { wayTo } from '#shared/campaign/shortest-way';
import { areaOfPlot, cellOf, centreOf, centreOfTile, plotAt, tilesIn } from '#shared/grid';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { leastBy, lengthOf } from '#shared/maths';

/** The cars turn this far short of a crossroads, which has a well in it. */
const CLEAR_METRES = 5;

function plotOf(tile: number): number {
  const { x, z } = cellOf(tile);
  return plotAt(x, z);
}

function metresToCrossroads(tile: number): number {
  const [here, middle] = [centreOfTile(tile), centreOf(areaOfPlot(plotOf(tile)))];
  return lengthOf(here.x - middle.x, here.z - middle.z);
}

/** Its tiles, from town to the settlement. With no way from town, it is the longest stretch of the settlement's streets. */
export function supplyWayOf(ground: Uint8Array, { claimedTerritories }: Settlement): number[] {
  const isOpen = (tile: number): boolean => isOpenOn(ground, tile);
  const isInTown = (tile: number): boolean => TOWN_PLOTS.includes(plotOf(tile));
  const streets = claimedTerritories.map((plot) =>
    tilesIn(areaOfPlot(plot)).filter((tile) => isOpen(tile) && isStreet(cellOf(tile))),
  );
  // A river may part a plot's streets, so each crossroads is tried, and then the ends of the streets.
  const middles = streets.flatMap((tiles) => leastBy(tiles, metresToCrossroads) ?? []);
  for (const home of [...middles, ...streets.flatMap((tiles) => [...tiles.slice(0, 1), ...tiles.slice(-1)])]) {
    const way = wayTo(home, isOpen, (tile) => isInTown(tile) && metresToCrossroads(tile) <= CLEAR_METRES);
    if (isInTown(way[0]))
      return way.slice(0, way.findLastIndex((tile) => metresToCrossroads(tile) >= CLEAR_METRES) + 1);
  }
  if (middles.length === 0) return [];
  const own = new Set(streets.flat());
  const furthestFrom = (home: number): number[] =>
    wayTo(
      home,
      (tile) => own.has(tile),
      () => false,
    );
  return furthestFrom(furthestFrom(middles[0])[0]);
}
