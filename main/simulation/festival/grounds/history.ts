import { z } from 'zod';
import { type Edit, editSchema, sizeOf } from '#shared/grounds/building/edit';
import { sumOf } from '#shared/maths';

const MAX_EDITS = 200;
/** Paving the whole valley is one edit of 67,600 pieces; a save should not carry hundreds of those. */
const MAX_PIECES = 150_000;

export const historySchema = z.object({ done: z.array(editSchema), undone: z.array(editSchema) });
export type History = z.infer<typeof historySchema>;

export function remember(history: History, edit: Edit): void {
  history.done.push(edit);
  history.undone = [];
  while (history.done.length > MAX_EDITS || sumOf(history.done, sizeOf) > MAX_PIECES) history.done.shift();
}
