import { z } from 'zod';
import { townSchema } from '#main/simulation/town/state';
import { actStateSchema, configSchema } from '#shared/campaign/acts';
import { petitionSchema } from '#shared/campaign/petitions';
import { realmSchema } from '#shared/campaign/realm';
import { HANDS_PER_TEAM, MOST_TEAMS } from '#shared/content/crew';
import { DIFFICULTY_IDS } from '#shared/content/twists';
import { countSchema, dayRecordSchema } from '#shared/festival/records';
import { worldSizeSchema } from '#shared/grounds/valley';
import { longList } from '#shared/long-list';
import { idSchema } from '#shared/town/people';
import { POLICY_LIMITS } from '#shared/town/town';

/** The terms on which a festival was played. An older save lacks `teams` and `waysPrint`, whose defaults rule nothing out. */
const playedSchema = z.object({
  ticketCap: countSchema,
  layoutPrint: z.uint32(),
  teams: countSchema.default(0),
  waysPrint: z.uint32().nullable().default(null),
});

/** The same for a festival that is under way, with what `as-played.ts` needs to follow it. */
const playingSchema = playedSchema.extend({ peak: countSchema, nextBuildingId: countSchema, corePrint: z.uint32() });
export type Playing = z.infer<typeof playingSchema>;

/** All that the campaign adds to a festival. */
export const campaignSchema = z.object({
  size: worldSizeSchema,
  difficulty: z.enum(DIFFICULTY_IDS).default('normal'),
  config: configSchema,
  actState: actStateSchema,
  town: townSchema,
  realm: realmSchema,
  /** The highest peak of any festival that cost no lives. It is on record only: the finale goes by `closingNight`. */
  bestSafePeak: countSchema,
  /**
   * The festival that has just been played, from its dawn until the next one's first fan is in. `concertPeak` is its
   * peak if it could be the last concert: with the town Flourishing, the banners up, and no life lost.
   */
  closingNight: z.object({ concertPeak: countSchema }).nullable().default(null),
  /** The ids of the residents in each of the crew's teams. */
  roster: z
    .array(z.array(idSchema).max(HANDS_PER_TEAM))
    .max(MOST_TEAMS)
    .default(() => []),
  /** Oldest first. */
  petitions: longList(petitionSchema).default(() => []),
  /** The most tickets that the player will sell for one festival. */
  ticketCap: countSchema.max(POLICY_LIMITS.ticketCap),
  /** The last festival that was really played. "Run it as before" repeats it only while its terms still hold. */
  lastPlayed: playedSchema.extend({ record: dayRecordSchema }).nullable(),
  /** The same for today's festival, until dawn. */
  playing: playingSchema.nullable().default(null),
});
export type Campaign = z.infer<typeof campaignSchema>;
