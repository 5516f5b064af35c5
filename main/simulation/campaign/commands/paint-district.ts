import { z } from 'zod';
import { checkPainting, LAND_PRICES } from '#shared/campaign/claims';
import { blockAt, type DistrictKind, districtKindSchema } from '#shared/campaign/districts';
import { settlementAt } from '#shared/campaign/realm';
import { cellSchema } from '#shared/grid';
import { payFor } from '../country';
import { campaignCommand } from './campaign-command';
const DISTRICT_NAMES: Record<DistrictKind, string> = { homes: 'Row', craft: 'Yards', market: 'Market', care: 'Green' };

/** Gives one block to a district of a kind; or with no kind, takes it out of any. */
export const paintDistrict = campaignCommand({
  schema: z.object({ at: cellSchema, kind: districtKindSchema.nullable() }),
  check: (country, { at, kind }) => checkPainting(country, at, kind),
  apply(country, { at, kind }) {
    const [settlement, block] = [settlementAt(country.realm, at), blockAt(at)];
    if (!settlement) return;
    if (kind && !settlement.districts.some((district) => district.kind === kind)) {
      settlement.districts.push({ kind, name: `${settlement.name} ${DISTRICT_NAMES[kind]}`, blocks: [] });
    }
    for (const district of settlement.districts) {
      district.blocks =
        district.kind === kind ? [...district.blocks, block] : district.blocks.filter((each) => each !== block);
    }
    settlement.districts = settlement.districts.filter(({ blocks }) => blocks.length > 0);
    if (kind) payFor(country, { coins: LAND_PRICES.districtBlock, days: 0 });
  },
});
