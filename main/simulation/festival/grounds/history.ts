import { z } from 'zod';
import { countSchema } from '#shared/festival/records';
import { editSchema, sizeOf } from '#shared/grounds/building/edit';
import { longList } from '#shared/long-list';
import { sumOf } from '#shared/maths';

const MAX_STEPS = 200;
/** Paving the whole valley is one edit of 67,600 pieces; a save should not carry hundreds of those. */
const MAX_PIECES = 150_000;

/** What a step did to the line-up; see `lineup/rebooking.ts`. */
const rebookingSchema = z.object({
  /** Sets that changed stage. Stage 0 is none. */
  restaged: longList(z.object({ setId: countSchema, from: countSchema, to: countSchema })),
  /** The ids of the sets that were booked to fill a new stage. */
  booked: longList(countSchema),
});
export type Rebooking = z.infer<typeof rebookingSchema>;

/** One build command, with all that it changed. */
const stepSchema = editSchema.extend({ rebooking: rebookingSchema });
export type Step = z.infer<typeof stepSchema>;

export const historySchema = z.object({ done: longList(stepSchema), undone: longList(stepSchema) });
export type History = z.infer<typeof historySchema>;

export function remember(history: History, step: Step): void {
  history.done.push(step);
  history.undone = [];
  while (history.done.length > MAX_STEPS || sumOf(history.done, sizeOf) > MAX_PIECES) history.done.shift();
}
