import { z } from 'zod';
import { countSchema } from '#shared/festival/records';
import { POLICY_LIMITS } from '#shared/town/town';
import { campaignCommand } from './campaign-command';

export const setFamilyGrant = campaignCommand({
  schema: z.object({ coins: countSchema.max(POLICY_LIMITS.familyGrant) }),
  check: () => null,
  apply({ town }, { coins }) {
    town.familyGrant = coins;
  },
});
