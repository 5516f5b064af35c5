import { z } from 'zod';
import { labour } from '#main/simulation/town/services/labour';
import { checkAct } from '#shared/campaign/lands';
import { PRIORITIES, PURSUIT_KEYS } from '#shared/content/town-buildings';
import { campaignCommand } from './campaign-command';

export const setPriority = campaignCommand({
  schema: z.object({ pursuit: z.enum(PURSUIT_KEYS), priority: z.enum(PRIORITIES) }),
  check: (country) => checkAct(country, 3),
  apply({ town }, { pursuit, priority }) {
    town.priorities[pursuit] = priority;
    labour(town);
  },
});
