/** How far the view may roam from the grounds, and the shot that each kind of game opens on. */

import { isStage } from '#shared/content/facilities';
import { centreOf, STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { valleyArea } from '#shared/grounds/valley';
import { clamp, lerp } from '#shared/maths';
import { metresToFit, type Reach } from '../../../engine/camera';
import type { Framing, Shot } from '../../../engine/framing';
import type { Shown } from '../../../link/store';
import { hasGivenGrounds } from '../land/lie';

/** The view may stray far enough to reach a plot to annex. */
const REACH: Reach = { closest: 14, margin: 130, stray: 40 };

/** `x` and `z` are in tiles from the corner of the starting grounds. */
const shotOf = (x: number, z: number, viewMetres: number): Shot => ({
  centre: { x: (STARTING_CORNER + x) * TILE_METRES, z: (STARTING_CORNER + z) * TILE_METRES },
  viewMetres,
});

const OPENINGS = { showcase: shotOf(22.5, 22.5, 40), valley: shotOf(22, 10, 92), grounds: shotOf(20, 28.5, 58) };

/** Grounds that came with a map open nearly whole, so that the lie of the land is seen first, and lean to the stage. */
const OVERVIEW = { shareOfFit: 0.9, mostMetres: 190, towardsStage: 0.2 };

function overviewOf({ bounds, buildings }: Grounds): Shot {
  const [middle, stage] = [centreOf(bounds), buildings.find(({ kind }) => isStage(kind))];
  const { x, z } = stage ? centreOf(footprintOf(stage)) : middle;
  const fit = OVERVIEW.shareOfFit * metresToFit(bounds);
  // Where the grounds are too large to show whole, it is the stage's end that is shown.
  const lean = Math.max(OVERVIEW.towardsStage, 1.2 - OVERVIEW.mostMetres / fit);
  return {
    centre: { x: lerp(middle.x, x, lean), z: lerp(middle.z, z, lean) },
    viewMetres: clamp(fit, OPENINGS.grounds.viewMetres, OVERVIEW.mostMetres),
  };
}

export function framingOf(shown: Shown): Framing {
  const { worldId, isShowcase, campaign, grounds } = shown;
  return {
    subject: `world ${worldId}`,
    bounds: campaign ? valleyArea(campaign.size) : grounds.bounds,
    reach: REACH,
    opening: hasGivenGrounds(shown)
      ? overviewOf(grounds)
      : OPENINGS[isShowcase ? 'showcase' : campaign ? 'valley' : 'grounds'],
    isResumed: campaign !== null,
  };
}
