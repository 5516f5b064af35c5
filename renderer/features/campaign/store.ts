/** What the window remembers of a campaign: what is selected, and how the tools are set. */

import { create } from 'zustand';
import type { Act } from '#shared/campaign/acts';
import type { DistrictKind } from '#shared/campaign/districts';
import type { CampaignView } from '#shared/protocol/campaign';
import { useHand } from '../../input/workspace';
import { onNewWorld, useShown } from '../../link/store';
import type { Concert } from '../festival';

/** The three workspaces of a campaign, by their ids. They all look at the same scene. */
export const DESKS = ['festival', 'town', 'realm'] as const;
export type Desk = (typeof DESKS)[number];
/** The two that only a campaign has. */
export const OWN_DESKS = ['town', 'realm'] as const;

export const isAtDesk = (desk: Desk): boolean => useHand.getState().workspaceId === desk;

export const HALL_TABS = [
  'report',
  'petitions',
  'tickets',
  'crew',
  'kit',
  'saga',
  'budget',
  'charts',
  'residents',
] as const;
export type HallTab = (typeof HALL_TABS)[number];

export interface TownStore {
  /** How many quarter turns the building in hand has been given from facing the street. */
  turns: number;
  /** The building whose card is open. */
  buildingId: number | null;
  hallTab: HallTab;
  /** The report has opened by itself at dawn, and leaves out what is routine. */
  isReportBrief: boolean;
  residentId: number | null;
  /** The settlement last opened or visited. It also gets any claim that could go to either of two. */
  settlementId: number | null;
  /** What the district tool paints; null clears. */
  district: DistrictKind | null;
  /** What the ceremony celebrates: the beginning of an act, or the finale. */
  ceremony: Act | 'finale';
  /** The concert that won the campaign, if this window saw it. */
  lastConcert: Concert | null;
}

const FRESH: TownStore = {
  turns: 0,
  buildingId: null,
  hallTab: 'report',
  isReportBrief: false,
  residentId: null,
  settlementId: null,
  district: 'homes',
  ceremony: 1,
  lastConcert: null,
};

export const useTown = create<TownStore>(() => FRESH);

onNewWorld(() => useTown.setState(FRESH));

export const useCampaign = (): CampaignView | null => useShown(({ campaign }) => campaign);
