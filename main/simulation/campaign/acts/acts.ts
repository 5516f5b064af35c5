import type { World } from '#main/simulation/game/world';
import { type Act, CLAIM_RANGES, type Config, isWon } from '#shared/campaign/acts';
import type { Realm } from '#shared/campaign/realm';
import { dayAt } from '#shared/clock';
import { MILESTONES } from '#shared/content/milestones';
import type { CampaignSetUp } from '#shared/protocol/campaign';
import { namedStateOf } from './named-state';
import { isGateOpen } from './thresholds';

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

export function openGate({ campaign, time, events }: World): void {
  if (!campaign) return;
  const { actState, realm } = campaign;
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
 * Once a tick's changes are committed; and after each command, since the player may be paused or running days as
 * before. Throws `IllegalTransitionError`.
 */
export function judgeGate(world: World): void {
  const { campaign, festival, time } = world;
  if (!campaign || festival.shutDown || isWon(campaign.actState) || campaign.actState.openedAt === time) return;
  if (isGateOpen(campaign.actState.currentAct, namedStateOf(campaign, festival.maxAttendeesEver))) openGate(world);
}
