/** How far the view may roam from the grounds, and the shot that each kind of game opens on. */

import { STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { valleyArea } from '#shared/grounds/valley';
import type { Reach } from '../../../engine/camera';
import type { Framing, Shot } from '../../../engine/framing';
import type { Shown } from '../../../link/store';

/** The view may stray far enough to reach a plot to annex. */
const REACH: Reach = { closest: 14, margin: 130, stray: 40 };

/** `x` and `z` are in tiles from the corner of the starting grounds. */
const shotOf = (x: number, z: number, viewMetres: number): Shot => ({
  centre: { x: (STARTING_CORNER + x) * TILE_METRES, z: (STARTING_CORNER + z) * TILE_METRES },
  viewMetres,
});

const OPENINGS = { showcase: shotOf(22.5, 22.5, 40), valley: shotOf(22, 10, 92), grounds: shotOf(20, 28.5, 58) };

export const framingOf = ({ worldId, isShowcase, campaign, grounds }: Shown): Framing => ({
  subject: `world ${worldId}`,
  bounds: campaign ? valleyArea(campaign.size) : grounds.bounds,
  reach: REACH,
  opening: OPENINGS[isShowcase ? 'showcase' : campaign ? 'valley' : 'grounds'],
  isResumed: campaign !== null,
});
