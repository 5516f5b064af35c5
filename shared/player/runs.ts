/** The list of best runs, which a festival joins when it is shut down. */

import { z } from 'zod';
import { locationSchema } from '../content/locations';
import { countSchema, shutDownCauseSchema } from '../festival/records';
import { oneOf, unquoted } from '../typed';
import { MAX_DATE_MS } from './saves';
import { variantSchema } from './set-up';

const KEPT_RUNS = 20;

const whole = (schema: z.ZodType<number>) => z.preprocess(unquoted, schema);

/** How a festival ended. */
const runResultSchema = z.object({
  score: whole(countSchema),
  day: whole(countSchema),
  maxAttendeesEver: whole(countSchema),
  cause: oneOf(shutDownCauseSchema.options),
  seed: whole(z.uint32()),
  location: oneOf(locationSchema.options),
  variant: variantSchema.optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;

const runSchema = runResultSchema.extend({ runId: z.string(), endedAtMs: whole(z.int().min(0).max(MAX_DATE_MS)) });
export type Run = z.infer<typeof runSchema>;

/** best-runs.json. */
export const bestRunsSchema = z.object({ runs: z.array(runSchema).default([]) });

/** Best first. A run that is loaded and lost again keeps only its better ending. */
export const withRun = (runs: readonly Run[], run: Run): Run[] =>
  [...runs, run]
    .toSorted((a, b) => b.score - a.score)
    .filter((each, index, all) => all.findIndex(({ runId }) => runId === each.runId) === index)
    .slice(0, KEPT_RUNS);
