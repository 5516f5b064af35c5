import type { Campaign } from '#main/simulation/campaign/state';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { areaOfCell, type Cell, overlaps, PLOT_TILES, plotAt, WORLD_TILES } from '#shared/grid';
import { sparePlots } from '#shared/grounds/building/draft';
import { COMMON } from '#shared/grounds/valley';

/** Claims these cells' plots for the grounds, if they are in the common meadow. Returns whether all are claimed. */
function claimAll(world: World, { realm }: Campaign, cells: readonly Cell[]): boolean {
  if (!cells.every((cell) => overlaps(areaOfCell(cell), COMMON))) return false;
  return cells
    .map(({ x, z }) => plotAt(x, z))
    .every(
      (plot) => realm.groundsClaims.includes(plot) || !runCommand(world, { type: 'claim', plot, settlementId: null }),
    );
}

/** Annexes a whole side at a time, so that the grounds stay a rectangle. */
export function annexSides(world: World): void {
  for (;;) {
    const { x, z, width, depth } = world.grounds.bounds;
    const growsWider = width <= depth;
    const plots = (growsWider ? depth : width) / PLOT_TILES;
    if (sparePlots(world.grounds.owners, world.festival.maxAttendeesEver) < plots) return;
    const beyond = (start: number, size: number): number => (start + size < WORLD_TILES ? start + size : start - 1);
    const side = Array.from({ length: plots }, (_, plot) =>
      growsWider
        ? { x: beyond(x, width), z: z + plot * PLOT_TILES }
        : { x: x + plot * PLOT_TILES, z: beyond(z, depth) },
    );
    if (world.campaign && !claimAll(world, world.campaign, side)) return;
    if (side.some((at) => runCommand(world, { type: 'annex', at }))) return;
  }
}
