import { z } from 'zod';
import { MOST_GANGS } from '#shared/campaign/builders';
import { checkAct } from '#shared/campaign/lands';
import { countSchema } from '#shared/festival/records';
import { campaignCommand } from './campaign-command';

export const hireBuilders = campaignCommand({
  schema: z.object({ gangs: countSchema.max(MOST_GANGS) }),
  check: (country) => checkAct(country, 2),
  apply({ realm }, { gangs }) {
    realm.gangs = gangs;
  },
});
