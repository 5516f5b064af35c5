/** The bot that sets the ticket cap of a campaign's festival. */

import type { Campaign } from '#main/simulation/campaign/state';
import { checkCommand, runCommand } from '#main/simulation/game/commands';
import { outlookOf } from '#main/simulation/game/views/outlook';
import type { World } from '#main/simulation/game/world';
import { leastBy } from '#shared/maths';

/** A festival that sells this share of its cap was limited by the cap, and not by demand. */
const SOLD_OUT = 0.95;
/** Not everyone with a ticket is on the grounds at once, so a peak takes more tickets than people. */
const TICKETS_PER_PEAK = 1.15;
/** The shares of the last festival's cap that `capForProfit` compares. */
const RERUN_SHARES = [1, 0.8, 0.6, 0.4];

export const isSoldOut = ({ lastPlayed, ticketCap }: Campaign): boolean =>
  (lastPlayed?.record.ticketHolders ?? 0) >= SOLD_OUT * ticketCap;

/** The peak attendance that the current threshold still asks for, or 0 if it has been reached. */
export function peakWanted({ festival }: World, { actState, config, bestSafePeak }: Campaign): number {
  const asked = { 1: config.act1, 2: config.act1, 3: config.act3, 4: config.finale }[actState.currentAct].minAttendees;
  return (actState.currentAct === 4 ? bestSafePeak : festival.maxAttendeesEver) < asked ? asked : 0;
}

/** Raises the cap to what a peak should take, or by a tenth if the last festival sold out and still fell short. */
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
