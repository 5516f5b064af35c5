import { z } from 'zod';
import { checkClaim, claimPrice } from '#shared/campaign/claims';
import { plotSchema, settlementIdSchema } from '#shared/campaign/realm';
import { refuse } from '#shared/text/refusals';
import { payFor, settlementWith } from '../country';
import { campaignCommand } from './campaign-command';

/** Claims a plot for a settlement, or for the festival's grounds if `settlementId` is null. */
export const claim = campaignCommand({
  schema: z.object({ settlementId: settlementIdSchema.nullable(), plot: plotSchema }),
  check(country, { settlementId, plot }) {
    const claimant = settlementWith(country, settlementId);
    return settlementId !== null && !claimant ? refuse('noSuchSettlement') : checkClaim(country, plot, claimant);
  },
  apply(country, { settlementId, plot }) {
    const claimant = settlementWith(country, settlementId);
    payFor(country, claimPrice(country.realm, claimant));
    (claimant?.claimedTerritories ?? country.realm.groundsClaims).push(plot);
  },
});
