/** Where a sensible player would build in town. */

import { countryOf } from '#main/simulation/campaign/country';
import type { Campaign } from '#main/simulation/campaign/state';
import { surveyOf } from '#main/simulation/campaign/ways/survey';
import type { World } from '#main/simulation/game/world';
import { checkLot, facingStreet, touchesAnother } from '#shared/campaign/lots';
import { RAILWAY } from '#shared/campaign/ways';
import { isHome, lotOf, type TownKind, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, cellsOf, overlaps, plotAt, tilesIn } from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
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

/** A lot that may be built on, and closes no way. */
export function findClearLot(
  world: World,
  campaign: Campaign,
  plots: readonly number[],
  kind: TownKind,
  suits: (site: TownSite) => boolean = () => true,
): TownSite | undefined {
  const [lands, { ground }] = [countryOf(world, campaign), surveyOf(campaign, world.grounds)];
  const isClear = (site: TownSite): boolean =>
    !overlaps(lotOf(site), RAILWAY) && tilesIn(lotOf(site)).every((tile) => ground[tile] === Ground.country);
  return findLot(campaign.town, plots, kind, (site) => isClear(site) && suits(site) && !checkLot(lands, site));
}
