import { z } from 'zod';
import { findById } from '#main/simulation/core/find-by-id';
import { refuse } from '#shared/text/refusals';
import { idSchema } from '#shared/town/people';
import { campaignCommand } from './campaign-command';

/** Lets a resident off the crew, or lets them be called again. It holds until it is changed. */
export const excuseFromCrew = campaignCommand({
  schema: z.object({ residentId: idSchema, isExcused: z.boolean() }),
  check: ({ town }, { residentId }) => (findById(town.residents, residentId) ? null : refuse('noSuchResident')),
  apply({ town }, { residentId, isExcused }) {
    const resident = findById(town.residents, residentId);
    if (resident) resident.isExcused = isExcused;
  },
});
