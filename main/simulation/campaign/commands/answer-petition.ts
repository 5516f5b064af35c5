import { z } from 'zod';
import { labour } from '#main/simulation/town/services/labour';
import { checkReply, openPetitionIn } from '#shared/campaign/petitions';
import { refuse } from '#shared/text/refusals';
import { replyTo } from '../petitions/replies';
import { campaignCommand } from './campaign-command';

/** Turning a petition down is always possible. Granting it takes the coins and the workers' days that it asks for. */
export const answerPetition = campaignCommand({
  schema: z.object({ reply: z.enum(['granted', 'refused']) }),
  check(country, { reply }) {
    const petition = openPetitionIn(country.petitions);
    return petition ? checkReply(country, petition, reply) : refuse('noPetition');
  },
  apply({ world, campaign }, { reply }) {
    const petition = openPetitionIn(campaign.petitions);
    if (petition) replyTo(world, campaign, petition, reply);
    labour(campaign.town);
  },
});
