/** The best result in each scenario that has been finished. */

import { z } from 'zod';
import { STARS } from '../content/goals';
import { listOf, textOf, unquoted, whole } from '../typed';

const bestSchema = z.object({
  id: textOf(250),
  stars: listOf(z.preprocess(unquoted, z.literal(STARS)), STARS.length),
  score: whole(0, Number.MAX_SAFE_INTEGER),
  /** For a scenario of the player's own, a fingerprint of the plan that it was earned on. */
  plan: z.string().max(64).optional(),
});
export type Best = z.infer<typeof bestSchema>;

/** tour.json. */
export const tourResultsSchema = z.object({ results: z.array(bestSchema).default([]) });
export type TourResults = z.infer<typeof tourResultsSchema>;

/** More stars win, and then the higher score. */
export const isBetter = (result: Best, than: Best | undefined): boolean =>
  !than || (result.stars.length - than.stars.length || result.score - than.score) > 0;
