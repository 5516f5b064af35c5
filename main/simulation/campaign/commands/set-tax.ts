import { z } from 'zod';
import { countSchema } from '#shared/festival/records';
import { POLICY_LIMITS } from '#shared/town/town';
import { campaignCommand } from './campaign-command';

export const setTax = campaignCommand({
  schema: z.object({ percent: countSchema.max(POLICY_LIMITS.taxPercent) }),
  check: () => null,
  apply({ town }, { percent }) {
    town.taxPercent = percent;
  },
});
