import { create } from 'zustand';
import type { Act } from '#shared/campaign/acts';
import type { DistrictKind } from '#shared/campaign/districts';
import type { TownSite } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { useShown, useStore } from '../../link/store';
import type { TownTool } from './tools/guide';

/** Which part of a campaign the tools and panels are for. It is all one scene. */
export const DESKS = ['festival', 'town', 'realm'] as const;
export type Desk = (typeof DESKS)[number];

export const HALL_TABS = ['report', 'saga', 'budget', 'charts', 'residents'] as const;
export type HallTab = (typeof HALL_TABS)[number];

export interface TownStore {
  desk: Desk;
  tool: TownTool;
  /** Quarter turns away from facing the street. */
  turns: number;
  /** The building that the tool in hand would put up. */
  ghost: (TownSite & { isRefused: boolean }) | null;
  buildingId: number | null;
  hallTab: HallTab;
  residentId: number | null;
  /** The one last opened or built in, which gets a claim that could go to either of two. */
  settlementId: number | null;
  /** What the district tool paints; null clears. */
  district: DistrictKind | null;
  /** The act whose beginning is being marked, or the finale. */
  ceremony: Act | 'finale';
}

const FRESH: TownStore = {
  desk: 'festival',
  tool: 'inspect',
  turns: 0,
  ghost: null,
  buildingId: null,
  hallTab: 'report',
  residentId: null,
  settlementId: null,
  district: 'homes',
  ceremony: 1,
};

export const useTown = create<TownStore>(() => FRESH);

useStore.subscribe((now, before) => now.shown?.worldId !== before.shown?.worldId && useTown.setState(FRESH));

export const useCampaign = (): CampaignView | null => useShown(({ campaign }) => campaign);
