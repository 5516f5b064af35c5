import { z } from 'zod';
import { randomSchema } from '#main/simulation/core/random';
import { idSchema } from '#shared/town/people';
import { townRecordsSchema } from '#shared/town/town';

export const TOWN_STREAMS = ['aging', 'crime', 'health', 'fire'] as const;

export const townSchema = townRecordsSchema.extend({
  nextId: idSchema,
  random: z.record(z.enum(TOWN_STREAMS), randomSchema),
});
export type Town = z.infer<typeof townSchema>;
