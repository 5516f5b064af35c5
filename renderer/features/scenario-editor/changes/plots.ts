/** Adding plots to the grounds and taking them away. The gates follow the fence. */

import { standsInFence } from '#shared/content/facilities';
import { areaBetween, type Cell, cellsOf, PLOT_TILES, WORLD_PLOTS } from '#shared/grid';
import { Draft } from '#shared/grounds/building/draft';
import { gateFits, gateSitesIn } from '#shared/grounds/plots';
import { clamp, leastBy } from '#shared/maths';
import type { Plan, Thing } from '#shared/scenario/plan';
import { contextOf, standingAt } from './things';

type Plots = Plan['grounds'];

/** A gate would rather go this many tiles further than change the side that it is on. */
const TURNING_TILES = 4 * PLOT_TILES;

const plotUnder = ({ x, z }: Cell): Cell => {
  const [column, row] = [x, z].map((tiles) => clamp(Math.floor(tiles / PLOT_TILES), 0, WORLD_PLOTS - 1));
  return { x: column, z: row };
};

const isAmong = (plots: Plots, [column, row]: Plots[number]): boolean =>
  plots.some((plot) => plot[0] === column && plot[1] === row);

/** A stroke that begins inside the grounds takes plots away, and any other adds them. */
export function redrawn(
  { grounds }: Plan,
  from: Cell,
  to: Cell,
): { changed: Plots; grounds: Plots; isAdding: boolean } {
  const first = plotUnder(from);
  const isAdding = !isAmong(grounds, [first.x, first.z]);
  const changed = [...cellsOf(areaBetween(first, plotUnder(to)))]
    .map(({ x, z }): Plots[number] => [x, z])
    .filter((plot) => isAmong(grounds, plot) !== isAdding);
  const kept = grounds.filter((plot) => !isAmong(changed, plot));
  return { changed, isAdding, grounds: isAdding ? [...grounds, ...changed] : kept };
}

/** Each gate that no longer stands in the fence goes to the nearest place that takes it. With none, it stays as a problem. */
export function withGatesRefitted(plan: Plan, grounds: Plots): Thing[] {
  const before = contextOf(plan).grounds.buildings;
  const context = contextOf({ ...plan, grounds });
  const { owners, bounds, buildings } = context.grounds;
  const [draft, sites] = [new Draft(context), gateSitesIn(owners, bounds)];
  const strays = buildings.filter((building) => standsInFence(building.kind) && !gateFits(owners, building));
  const things = [...plan.things];
  for (const stray of strays) draft.lift(stray);
  for (const { id } of strays) {
    const old = before[id - 1];
    const site = leastBy(
      sites.filter((each) => !draft.checkSite(each)),
      ({ x, z, facing }) => Math.hypot(x - old.x, z - old.z) + (facing === old.facing ? 0 : TURNING_TILES),
    );
    if (!site) continue;
    draft.add(site);
    things[id - 1] = standingAt(things[id - 1], site);
  }
  return things;
}
