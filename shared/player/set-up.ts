/** What the player chooses before a game begins. Each mode has a scenario in the simulation. */

import { z } from 'zod';
import { CLAIM_RANGES } from '../campaign/acts';
import { locationSchema } from '../content/locations';
import { MAX_ATTENDEES } from '../content/progression';
import { DIFFICULTY_IDS, STARTER_KIT_IDS, TWIST_IDS, twistsClash } from '../content/twists';
import { worldSizeSchema } from '../grounds/valley';

/** The modes that go on for as long as the player can keep them going. */
export const OPEN_MODES = ['endless', 'campaign'] as const;
export type OpenMode = (typeof OPEN_MODES)[number];
export const MODES = [...OPEN_MODES, 'scenario', 'sandbox'] as const;
export type Mode = (typeof MODES)[number];

const campaignSetUpSchema = z
  .object({
    size: worldSizeSchema,
    minClaimedTerritories: z.int().optional(),
    difficulty: z.enum(DIFFICULTY_IDS).optional(),
  })
  .refine(
    ({ size, minClaimedTerritories: least }) =>
      least === undefined || (least >= CLAIM_RANGES[size].least && least <= CLAIM_RANGES[size].most),
    'asks for more claims than the valley can give',
  );
export type CampaignSetUp = z.infer<typeof campaignSetUpSchema>;

/** How an Endless festival differs from the usual. */
export const variantSchema = z.object({
  difficulty: z.enum(DIFFICULTY_IDS),
  twists: z
    .array(z.enum(TWIST_IDS))
    .refine((twists) => twists.every((a, index) => twists.slice(0, index).every((b) => a !== b && !twistsClash(a, b)))),
  starterKit: z.enum(STARTER_KIT_IDS),
});
export type Variant = z.infer<typeof variantSchema>;
export const PLAIN_VARIANT: Variant = { difficulty: 'normal', twists: [], starterKit: 'none' };

export const SANDBOX_CROWD = { least: 0, most: MAX_ATTENDEES } as const;
export const crowdSizeSchema = z.int().min(SANDBOX_CROWD.least).max(SANDBOX_CROWD.most);

/** A scenario is not among these, since it is started from its file. */
export const setUpSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('endless'), location: locationSchema, variant: variantSchema.optional() }),
  campaignSetUpSchema.safeExtend({ mode: z.literal('campaign') }),
  /** With no location, it is held on a copy of the grounds that are in play. Otherwise its grounds are sized for the crowd. */
  z.object({ mode: z.literal('sandbox'), location: locationSchema.nullable(), crowd: crowdSizeSchema }),
]);
export type SetUp = z.infer<typeof setUpSchema>;
