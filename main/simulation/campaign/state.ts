import { z } from 'zod';
import { townSchema } from '#main/simulation/town/state';
import { actStateSchema, configSchema } from '#shared/campaign/acts';
import { realmSchema } from '#shared/campaign/realm';
import { countSchema, dayRecordSchema } from '#shared/festival/records';
import { worldSizeSchema } from '#shared/grounds/valley';
import { POLICY_LIMITS } from '#shared/town/town';

/** The terms on which a festival was played. `pushing` is the factor that the police gave. */
const playedSchema = z.object({ ticketCap: countSchema, layoutPrint: z.uint32(), pushing: z.number().default(1) });

/** The same for a festival that is under way, with what `as-played.ts` needs to follow it. */
const playingSchema = playedSchema.extend({ peak: countSchema, nextBuildingId: countSchema, corePrint: z.uint32() });
export type Playing = z.infer<typeof playingSchema>;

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
  /**
   * The last festival that was really played, with the ticket cap and a fingerprint of the layout that it ended with.
   * "Run it as before" repeats it only while those still hold.
   */
  lastPlayed: playedSchema.extend({ record: dayRecordSchema }).nullable(),
  playing: playingSchema.nullable().default(null),
});
export type Campaign = z.infer<typeof campaignSchema>;
