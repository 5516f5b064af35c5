/** What the player chooses before a game begins. Each mode has a scenario in the simulation. */

import { z } from 'zod';
import { CLAIM_RANGES } from '../campaign/acts';
import { locationSchema } from '../content/locations';
import { worldSizeSchema } from '../grounds/valley';

export const MODES = ['endless', 'campaign'] as const;
export type Mode = (typeof MODES)[number];

const campaignSetUpSchema = z
  .object({ size: worldSizeSchema, minClaimedTerritories: z.int().optional() })
  .refine(
    ({ size, minClaimedTerritories: least }) =>
      least === undefined || (least >= CLAIM_RANGES[size].least && least <= CLAIM_RANGES[size].most),
    'asks for more claims than the valley can give',
  );
export type CampaignSetUp = z.infer<typeof campaignSetUpSchema>;

export const setUpSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('endless'), location: locationSchema }),
  campaignSetUpSchema.safeExtend({ mode: z.literal('campaign') }),
]);
export type SetUp = z.infer<typeof setUpSchema>;
