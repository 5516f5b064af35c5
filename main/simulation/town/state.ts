/** The town's saved state: what the player may see, and what only the simulation needs. */

import { z } from 'zod';
import { randomSchema } from '#main/simulation/core/random';
import { idSchema } from '#shared/town/people';
import { townRecordsSchema } from '#shared/town/town';

/** Each has a random stream of its own, so that an extra draw in one service changes nothing in the others. */
export const TOWN_STREAMS = ['aging', 'crime', 'health', 'fire'] as const;

export const townSchema = townRecordsSchema.extend({
  nextId: idSchema,
  random: z.record(z.enum(TOWN_STREAMS), randomSchema),
});
export type Town = z.infer<typeof townSchema>;
