import { z } from 'zod';
import { rebookingSchema } from '#main/simulation/festival/lineup/rebooking';
import { editSchema, sizeOf } from '#shared/grounds/building/edit';
import { sumOf } from '#shared/maths';

const MAX_STEPS = 200;
/** Paving the whole valley is one edit of 67,600 pieces; a save should not carry hundreds of those. */
const MAX_PIECES = 150_000;

/** One build command, with all that it changed. */
const stepSchema = editSchema.extend({ rebooking: rebookingSchema });
export type Step = z.infer<typeof stepSchema>;

export const historySchema = z.object({ done: z.array(stepSchema), undone: z.array(stepSchema) });
export type History = z.infer<typeof historySchema>;

export function remember(history: History, step: Step): void {
  history.done.push(step);
  history.undone = [];
  while (history.done.length > MAX_STEPS || sumOf(history.done, sizeOf) > MAX_PIECES) history.done.shift();
}
