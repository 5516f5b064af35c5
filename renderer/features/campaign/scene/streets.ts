/**
 * The town's streets, the footpaths that join each door to them, and the way from one door to another.
 * They are only drawn: no rule of the simulation depends on them.
 */

import { isStreet } from '#shared/campaign/lots';
import { wayTo } from '#shared/campaign/shortest-way';
import { Terrain } from '#shared/content/terrain';
import { lotOf, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, cellOf, cellsOf, tileAt } from '#shared/grid';
import { areaBeside } from '#shared/grounds/buildings';

/** The shortest run of open tiles to a goal, both ends included; empty if there is none. */
function search(from: number, open: ReadonlySet<number>, isGoal: (tile: number) => boolean): number[] {
  const wayBack = wayTo(from, (tile) => open.has(tile), isGoal);
  return isGoal(wayBack[0]) ? wayBack.toReversed() : [];
}

function doorOf(site: TownSite): number {
  const cells = [...cellsOf(areaBeside(lotOf(site), site.facing))];
  const { x, z } = cells[Math.floor(cells.length / 2)];
  return tileAt(x, z);
}

export class Streets {
  /** The tiles of settled land that could be built on. */
  readonly lawn: Set<number>;
  /** The tiles of the lawn that are street or footpath. */
  readonly paved: Set<number>;

  constructor(plots: readonly number[], terrain: Uint8Array, sites: readonly TownSite[]) {
    const tiles = plots.flatMap((plot) => [...cellsOf(areaOfPlot(plot))].map(({ x, z }) => tileAt(x, z)));
    this.lawn = new Set(tiles.filter((tile) => terrain[tile] === Terrain.meadow));
    this.paved = new Set([...this.lawn].filter((tile) => isStreet(cellOf(tile))));
    const open = new Set(this.lawn);
    for (const site of sites) for (const { x, z } of cellsOf(lotOf(site))) open.delete(tileAt(x, z));
    for (const door of sites.map(doorOf).filter((tile) => open.has(tile))) {
      for (const tile of search(door, open, (each) => this.paved.has(each))) this.paved.add(tile);
    }
  }

  between(from: TownSite, to: TownSite): number[] {
    const [start, end] = [doorOf(from), doorOf(to)];
    return this.paved.has(start) ? search(start, this.paved, (tile) => tile === end) : [];
  }
}
