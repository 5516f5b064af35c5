/** What the realm's desk paints on the ground: borders, districts and the grid of free plots. */

import { freePlots } from '#shared/campaign/claims';
import type { Lands } from '#shared/campaign/lands';
import { festivalPlots } from '#shared/campaign/realm';
import { areaOfPlot, FACINGS, PLOT_TILES, plotAt, plotsBeside, STEPS } from '#shared/grid';
import { TOWN_PLOTS, valleyArea } from '#shared/grounds/valley';
import type { CampaignView } from '#shared/protocol/campaign';
import type { Patch } from '../../../engine/patches';
import { colourOfSettlement, CORE_COLOUR } from '../realm/colours';
import { isLandTool } from '../tools/table';
import { districtPatches } from './districts';
import { edgeOf } from './edges';

const BORDER_TILES = 0.7;
const GRID_TILES = 0.12;

function borderOf(plots: readonly number[], colour: string): Patch[] {
  return plots.flatMap((plot) => {
    const area = areaOfPlot(plot);
    const isInner = (side: (typeof FACINGS)[number]): boolean => {
      const next = plotAt(area.x + STEPS[side].x * PLOT_TILES, area.z + STEPS[side].z * PLOT_TILES);
      return plotsBeside(plot).includes(next) && plots.includes(next);
    };
    return FACINGS.filter((side) => !isInner(side)).map((side) => ({
      area: edgeOf(area, side, BORDER_TILES),
      colour,
      isSolid: true,
    }));
  });
}

/** The lines between plots, so that the player can see what a claim would take. */
function plotLines(lands: Lands): Patch[] {
  const lines = freePlots(lands).flatMap((plot) =>
    (['west', 'north'] as const).map((side) => edgeOf(areaOfPlot(plot), side, GRID_TILES)),
  );
  const rim = FACINGS.map((side) => edgeOf(valleyArea(lands.size), side, GRID_TILES));
  return [...lines, ...rim].map((area) => ({ area, colour: '#fff6e3' }));
}

export function realmPatches(campaign: CampaignView, terrain: Uint8Array, toolId: string): Patch[] {
  const { coveredSettlements } = campaign.realm;
  const districts = coveredSettlements.flatMap((settlement) => settlement.districts);
  return [
    ...(toolId === 'inspect' || isLandTool(toolId) ? plotLines({ ...campaign, terrain }) : []),
    ...districtPatches(districts),
    ...borderOf([...TOWN_PLOTS, ...festivalPlots(campaign.realm)], CORE_COLOUR),
    ...coveredSettlements.flatMap((settlement) =>
      borderOf(settlement.claimedTerritories, colourOfSettlement(settlement)),
    ),
  ];
}
