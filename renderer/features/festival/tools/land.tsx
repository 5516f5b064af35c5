/** The tools that work on the land itself: paving it, fencing it, clearing it and adding to it. */

import { Fence, Footprints, LandPlot, Shovel } from 'lucide-react';
import { ATTENDEES_PER_PLOT, slotsAt } from '#shared/content/progression';
import { type Cell, inWorld, tileAt } from '#shared/grid';
import { sparePlots } from '#shared/grounds/building/draft';
import { SURFACES } from '#shared/grounds/grounds';
import { t } from '#shared/text/translate';
import type { Tool } from '../../../input/tool';
import { Stock } from '../../../input/tool-bar';
import { shownNow, useShown } from '../../../link/store';
import { underRoof } from './aiming';
import { named } from './parts';
import { giving } from './previews';

export const pathTool: Tool = {
  ...named('path'),
  icon: Footprints,
  gesture: 'span',
  startsGroup: true,
  ...giving((stroke) => ({ type: 'drawPath', ...stroke })),
};

export const fenceTool: Tool = {
  ...named('fence'),
  icon: Fence,
  gesture: 'span',
  ...giving((stroke) => ({ type: 'drawFence', ...stroke })),
};

/** The tool that laid what is on a cell, if anything is. */
export function surfaceToolAt({ x, z }: Cell): Tool | undefined {
  const surface = inWorld(x, z) ? SURFACES[shownNow().grounds.surfaces[tileAt(x, z)]] : 'grass';
  return [pathTool, fenceTool].find(({ id }) => id === surface);
}

export const demolishTool: Tool = {
  ...named('demolish'),
  icon: Shovel,
  gesture: 'drag',
  startsGroup: true,
  // A path or fence behind a building wins over its roof, or there would be no way to aim at it.
  target: (ground) => (surfaceToolAt(ground) ? ground : underRoof(ground)),
  ...giving((stroke) => ({ type: 'demolish', ...stroke })),
};

/** In a campaign, plots are claimed instead of earned, so there is no count to show. */
function PlotStock() {
  const plots = useShown(({ grounds, hud, campaign }) =>
    campaign ? null : sparePlots(grounds.owners, hud.maxAttendeesEver),
  );
  const slots = useShown(({ hud }) => slotsAt(hud.maxAttendeesEver));
  return (
    plots !== null && (
      <Stock key={slots} isSpare={plots > 0}>
        {t('festivalTool.annex.left', { plots })}
      </Stock>
    )
  );
}

export const annexTool: Tool = {
  id: 'annex',
  key: 'annex',
  name: () => t('festivalTool.annex.name'),
  tip: () =>
    shownNow().campaign
      ? t('festivalTool.annex.campaignTip')
      : t('festivalTool.annex.tip', { perPlot: ATTENDEES_PER_PLOT }),
  icon: LandPlot,
  gesture: 'drop',
  Badge: PlotStock,
  ...giving(({ to }) => ({ type: 'annex', at: to })),
};
