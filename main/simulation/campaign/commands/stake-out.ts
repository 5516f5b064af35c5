import { z } from 'zod';
import { checkStake, LAND_PRICES } from '#shared/campaign/claims';
import { plotSchema } from '#shared/campaign/realm';
import { payFor } from '../country';
import { addSettlement } from '../realm/settling';
import { campaignCommand } from './campaign-command';

export const stakeOut = campaignCommand({
  schema: z.object({ plot: plotSchema }),
  check: (country, { plot }) => checkStake(country, plot),
  apply(country, { plot }) {
    payFor(country, LAND_PRICES.stake);
    addSettlement(country.realm, country.seed, plot);
  },
});
