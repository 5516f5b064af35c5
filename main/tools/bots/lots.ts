/** Where a sensible player would build in town. */

import { facingStreet, touchesAnother } from '#shared/campaign/lots';
import { isHome, type TownKind, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, cellsOf, plotAt } from '#shared/grid';
import { countOf } from '#shared/maths';
import type { TownRecords } from '#shared/town/town';

/**
 * Prefers the plot with the fewest homes for a home, and with the fewest other buildings for anything else. It leaves a
 * gap against fire for as long as there is room to.
 */
export function findLot(
  town: TownRecords,
  plots: readonly number[],
  kind: TownKind,
  isAllowed: (site: TownSite) => boolean,
): TownSite | undefined {
  const peersOn = (plot: number): number =>
    countOf(town.buildings, (each) => plotAt(each.x, each.z) === plot && isHome(each.kind) === isHome(kind));
  const inOrder = plots.toSorted((a, b) => peersOn(a) - peersOn(b));
  for (const canTouch of [false, true]) {
    for (const plot of inOrder) {
      for (const { x, z } of cellsOf(areaOfPlot(plot))) {
        const site = { kind, x, z, facing: facingStreet(kind, { x, z }) };
        if ((canTouch || !touchesAnother(town, site)) && isAllowed(site)) return site;
      }
    }
  }
  return undefined;
}
