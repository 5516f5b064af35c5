/** How the bots build: through the player's commands, and as many pieces at a time as the rules allow. */

import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { isOpenAt, TICKS_PER_HOUR } from '#shared/clock';
import { type Area, type Cell, STEPS, turned } from '#shared/grid';
import { Draft } from '#shared/grounds/building/draft';
import { footprintOf, type Site, siteOf } from '#shared/grounds/buildings';
import { gateSitesIn } from '#shared/grounds/plots';
import { scramble } from '#shared/maths';

export const isOnTheHour = ({ time }: World): boolean => time % TICKS_PER_HOUR === 0 && isOpenAt(time);

/** Builds as many of these as the rules allow, up to a count for each kind, in one paste. */
export function buildUpTo(world: World, sites: readonly Site[], wanted = Infinity): void {
  const draft = new Draft(buildContextOf(world));
  for (const site of sites) if (draft.countOf(site.kind) < wanted && !draft.checkSite(site)) draft.add(site);
  const block = { surfaces: [], sites: draft.edit.added.map(siteOf) };
  if (block.sites.length > 0) runCommand(world, { type: 'paste', block, at: { x: 0, z: 0 } });
}

export const cornersOf = ({ x, z, width, depth }: Area) => ({
  from: { x, z },
  to: { x: x + width - 1, z: z + depth - 1 },
});

/** A number that looks random, and is always the same for a cell. */
export const noiseAt = ({ x, z }: Cell): number => scramble(x * 1000 + z);

/** The same cells in an order that spreads them out. */
export const scattered = <Place extends Cell>(places: readonly Place[]): Place[] =>
  places.toSorted((a, b) => noiseAt(a) - noiseAt(b));

/** With a gate's width between them, spread round the perimeter. */
export const gatesAllRound = ({ grounds }: World): Site[] =>
  scattered(gateSitesIn(grounds.owners, grounds.bounds).filter(({ x, z }) => (x + z) % 4 === 0));

/** A site whose middle is as near as can be to a point, which is in tiles. */
export function centredOn(site: Omit<Site, 'x' | 'z'>, { x, z }: Cell): Site {
  const { width, depth } = footprintOf({ ...site, x: 0, z: 0 });
  return { ...site, x: Math.round(x - width / 2), z: Math.round(z - depth / 2) };
}

/** The point that is so many tiles out from a place that faces some way, and so many to its side. */
export function beforeOf({ x, z, facing }: Pick<Site, 'x' | 'z' | 'facing'>, before: number, aside = 0): Cell {
  const [out, side] = [STEPS[facing], STEPS[turned(facing)]];
  return { x: x + out.x * before + side.x * aside, z: z + out.z * before + side.z * aside };
}
