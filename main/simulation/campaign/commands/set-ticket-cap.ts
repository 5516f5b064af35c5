import { z } from 'zod';
import { sellTickets } from '#main/simulation/festival/lineup/tickets';
import { countSchema } from '#shared/festival/records';
import { POLICY_LIMITS } from '#shared/town/town';
import { termsOf } from '../festival-help';
import { campaignCommand } from './campaign-command';

export const setTicketCap = campaignCommand({
  schema: z.object({ tickets: countSchema.max(POLICY_LIMITS.ticketCap) }),
  check: () => null,
  apply({ world, campaign }, { tickets }) {
    campaign.ticketCap = tickets;
    world.terms = termsOf(campaign);
    sellTickets(world);
  },
});
