import { z } from 'zod';
import { countSchema } from '#shared/festival/records';
import { planSchema, SCENARIO_LIMITS } from '#shared/scenario/plan';

/** What a game of a scenario keeps besides its festival. It holds the plan, so a save does not need the file. */
export const tourSchema = z.object({
  id: z.string().max(250),
  plan: planSchema,
  /** By day and then by goal, the most that has stood on the grounds, for the goals that count that. */
  mostBuilt: z.array(z.array(countSchema).max(SCENARIO_LIMITS.goals)).max(SCENARIO_LIMITS.days),
});
export type Tour = z.infer<typeof tourSchema>;
