/** How large a festival a campaign's bot is working towards, and which parts of the valley it neglects. */

import type { Campaign } from '#main/simulation/campaign/state';
import { ticketsWanted } from '#main/simulation/festival/lineup/tickets';
import type { World } from '#main/simulation/game/world';
import { isWon } from '#shared/campaign/acts';

/** A planner that goes without one of these does there only what a threshold demands. */
export const VALLEY_PARTS = ['town', 'outposts'] as const;

/** Not everyone with a ticket is on the grounds at once, so a peak takes more tickets than people. */
const TICKETS_PER_PEAK = 1.2;

/** The tickets that it takes to end the current act. */
export function ticketsDemanded({ actState, config }: Campaign): number {
  const { minAttendees } = { 1: config.act1, 2: config.act1, 3: config.act3, 4: config.finale }[actState.currentAct];
  return Math.round(minAttendees * TICKETS_PER_PEAK);
}

/** About what the meadow beside the grounds will hold in comfort. */
const TICKETS_ONCE_WON = 16_000;

/** Until it has won, it sells no more than the last concert needs, since a death would spoil that. */
export const mostTickets = ({ config, actState }: Campaign): number =>
  isWon(actState) ? TICKETS_ONCE_WON : Math.round(config.finale.minAttendees * TICKETS_PER_PEAK);

/** The tickets that it would like to make room for this morning. */
export const ticketsSought = (world: World, campaign: Campaign): number =>
  Math.min(ticketsWanted(world), mostTickets(campaign));
