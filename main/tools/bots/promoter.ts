/** How large a campaign's festival should be. */

import type { Campaign } from '#main/simulation/campaign/state';
import { checkCommand, runCommand } from '#main/simulation/game/commands';
import { outlookOf } from '#main/simulation/game/views/outlook';
import type { World } from '#main/simulation/game/world';
import { leastBy } from '#shared/maths';

/** The share of the cap at which it, and not demand, is what limits a festival. */
const SOLD_OUT = 0.95;
const TICKETS_PER_PEAK = 1.15;
const RERUN_SHARES = [1, 0.8, 0.6, 0.4];

export const isSoldOut = ({ lastPlayed, ticketCap }: Campaign): boolean =>
  (lastPlayed?.record.ticketHolders ?? 0) >= SOLD_OUT * ticketCap;

/** The peak that the current threshold still asks for, if it asks for any. */
export function peakWanted({ festival }: World, { actState, config, bestSafePeak }: Campaign): number {
  const asked = { 1: config.act1, 2: config.act1, 3: config.act3, 4: config.finale }[actState.currentAct].minAttendees;
  return (actState.currentAct === 4 ? bestSafePeak : festival.maxAttendeesEver) < asked ? asked : 0;
}

/** Towards a peak, and further if a cap that should have done has sold out and fallen short. */
export function raiseCap(world: World, campaign: Campaign, peak: number): void {
  const fellShort = isSoldOut(campaign) && (campaign.lastPlayed?.record.peak ?? 0) < peak;
  const tickets = Math.round(Math.max(peak * TICKETS_PER_PEAK, fellShort ? campaign.ticketCap * 1.1 : 0));
  if (tickets > campaign.ticketCap) runCommand(world, { type: 'setTicketCap', tickets });
}

/** Fees grow faster than the crowd, so the last festival may pay best if it is run again smaller. */
export function capForProfit(world: World, campaign: Campaign): void {
  const { lastPlayed } = campaign;
  if (!lastPlayed || checkCommand(world, { type: 'runAsBefore' })) return;
  const setCap = (share: number): void =>
    void runCommand(world, { type: 'setTicketCap', tickets: Math.round(lastPlayed.ticketCap * share) });
  const best = leastBy(RERUN_SHARES, (share) => {
    setCap(share);
    return -outlookOf(world, campaign);
  });
  setCap(best ?? 1);
}
