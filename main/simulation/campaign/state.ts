import { z } from 'zod';
import { countSchema, dayRecordSchema } from '#shared/festival';
import { worldSizeSchema } from '#shared/grounds/valley';
import { actStateSchema, configSchema } from '#shared/realm/acts';
import { realmSchema } from '#shared/realm/realm';
import { POLICY_LIMITS } from '#shared/town/town';
import { townSchema } from '../town/state';

/** All that the campaign adds to a festival. */
export const campaignSchema = z.object({
  size: worldSizeSchema,
  config: configSchema,
  actState: actStateSchema,
  town: townSchema,
  realm: realmSchema,
  /** The highest peak of any festival that cost no lives. */
  bestSafePeak: countSchema,
  /** The most tickets that are sold for one festival. */
  ticketCap: countSchema.max(POLICY_LIMITS.ticketCap),
  /** The last festival that was played rather than run as before, with the cap and the layout that it ended with. */
  lastPlayed: z.object({ record: dayRecordSchema, ticketCap: countSchema, layoutPrint: z.uint32() }).nullable(),
});
export type Campaign = z.infer<typeof campaignSchema>;
