/** The list of best runs, which a festival joins when it is shut down. */

import { z } from 'zod';
import { locationSchema } from '../content/locations';
import { countSchema, shutDownCauseSchema } from '../festival/records';
import { MAX_DATE_MS } from './saves';

const KEPT_RUNS = 20;

/** How a festival ended. */
const runResultSchema = z.object({
  score: countSchema,
  day: countSchema,
  maxAttendeesEver: countSchema,
  cause: shutDownCauseSchema,
  seed: z.uint32(),
  location: locationSchema,
});
export type RunResult = z.infer<typeof runResultSchema>;

const runSchema = runResultSchema.extend({ runId: z.string(), endedAtMs: z.int().min(0).max(MAX_DATE_MS) });
export type Run = z.infer<typeof runSchema>;

/** best-runs.json. An entry that is not valid is dropped, and the others are kept. */
export const bestRunsSchema = z.object({
  runs: z
    .array(z.unknown())
    .default([])
    .transform((runs) => runs.flatMap((run) => runSchema.safeParse(run).data ?? [])),
});

/** Best first. A run that is loaded and lost again keeps only its better ending. */
export const withRun = (runs: readonly Run[], run: Run): Run[] =>
  [...runs, run]
    .toSorted((a, b) => b.score - a.score)
    .filter((each, index, all) => all.findIndex(({ runId }) => runId === each.runId) === index)
    .slice(0, KEPT_RUNS);
