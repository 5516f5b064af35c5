/** How a campaign moves through its four acts. What each act asks for is in `thresholds.ts`. */

import { countCivicBuildingsAsUsed } from '#main/simulation/campaign/duty';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { type Act, CLAIM_RANGES, type Config, isWon } from '#shared/campaign/acts';
import type { Realm } from '#shared/campaign/realm';
import { dayAt } from '#shared/clock';
import { MILESTONES } from '#shared/content/milestones';
import type { CampaignSetUp } from '#shared/player/set-up';
import type { Campaign } from '../state';
import { namedStateOf } from './named-state';
import { isThresholdMet } from './thresholds';

export const configFor = ({ size, minClaimedTerritories = CLAIM_RANGES[size].usual }: CampaignSetUp): Config => ({
  act1: { minAttendees: 1500 },
  act2: { minClaimedTerritories },
  act3: { minDistricts: 3, minSettlements: 2, minAttendees: 5000 },
  finale: { minPopulation: MILESTONES[3].from, minBanners: 3, minAttendees: 10_000 },
});

export const RANK_IN_ACT: Record<Act, Realm['polityRank']> = {
  1: 'camp',
  2: 'outpost',
  3: 'outpost',
  4: 'bannerNetwork',
};
const NEXT_ACT = { 1: 2, 2: 3, 3: 4, 4: null } as const;

/** Begins the next act, or after the last one wins the campaign. It does not check the threshold. */
export function advanceAct({ time, events }: FestivalWorld, { actState, realm }: Campaign): void {
  const [previousAct, newAct, transitionDay] = [actState.currentAct, NEXT_ACT[actState.currentAct], dayAt(time)];
  actState.openedAt = time;
  actState.days.push(transitionDay);
  if (!newAct) return void events.push({ type: 'campaignWon', day: transitionDay });
  actState.currentAct = newAct;
  realm.polityRank = RANK_IN_ACT[newAct];
  const transition = { previousAct, newAct, transitionDay, trigger: 'on_action' } as const;
  events.push({ type: 'actCompleted', ...transition }, { type: 'actStarted', ...transition });
}

/**
 * The campaign's objective: moves on to the next act if this one's threshold is met. At most one act ends in a tick,
 * however many commands run in it. Throws `IllegalTransitionError`.
 */
export function judgeAct(world: FestivalWorld, campaign: Campaign): void {
  const { festival, time } = world;
  if (festival.shutDown || isWon(campaign.actState) || campaign.actState.openedAt === time) return;
  const act = campaign.actState.currentAct;
  if (!isThresholdMet(act, namedStateOf(campaign, festival.maxAttendeesEver))) return;
  if (act === 1) countCivicBuildingsAsUsed(campaign);
  advanceAct(world, campaign);
}
