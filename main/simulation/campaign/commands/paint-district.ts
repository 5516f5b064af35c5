import { z } from 'zod';
import { checkPainting, LAND_PRICES } from '#shared/campaign/claims';
import { blockAt, districtKindSchema } from '#shared/campaign/districts';
import { settlementAt } from '#shared/campaign/realm';
import { cellSchema } from '#shared/grid';
import { message } from '#shared/text/message';
import { payFor } from '../country';
import { campaignCommand } from './campaign-command';

/** Adds one block to the settlement's district of a kind. If `kind` is null, it takes the block out of its district. */
export const paintDistrict = campaignCommand({
  schema: z.object({ at: cellSchema, kind: districtKindSchema.nullable() }),
  check: (country, { at, kind }) => checkPainting(country, at, kind),
  apply(country, { at, kind }) {
    const [settlement, block] = [settlementAt(country.realm, at), blockAt(at)];
    if (!settlement) return;
    if (kind && !settlement.districts.some((district) => district.kind === kind)) {
      const name = message(`realm.districtName.${kind}`, { settlement: settlement.name });
      settlement.districts.push({ kind, name, blocks: [] });
    }
    for (const district of settlement.districts) {
      district.blocks =
        district.kind === kind ? [...district.blocks, block] : district.blocks.filter((each) => each !== block);
    }
    settlement.districts = settlement.districts.filter(({ blocks }) => blocks.length > 0);
    if (kind) payFor(country, { coins: LAND_PRICES.districtBlock, days: 0 });
  },
});
