import { z } from 'zod';
import { cellSchema } from '../../grid';
import type { Draft } from './draft';

/** One way of changing the layout. The preview and the simulation both run it, so they cannot disagree. */
export interface BuildRule<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** With this, one refused step refuses the whole command. Otherwise it builds the pieces that it can, as a drag should. */
  isAllOrNothing?: boolean;
  draft(draft: Draft, command: z.infer<Schema>): void;
}

/** Returns its argument. It is here so that `draft` gets its command's type from the schema. */
export const buildRule = <Schema extends z.ZodObject>(rule: BuildRule<Schema>): BuildRule<Schema> => rule;

export const dragSchema = z.object({ from: cellSchema, to: cellSchema });
