import { z } from 'zod';
import { countSchema } from '#shared/festival/records';
import { POLICY_LIMITS } from '#shared/town/town';
import { campaignCommand } from './campaign-command';

export const setTicketCap = campaignCommand({
  schema: z.object({ tickets: countSchema.max(POLICY_LIMITS.ticketCap) }),
  check: () => null,
  apply({ campaign }, { tickets }) {
    campaign.ticketCap = tickets;
  },
});
