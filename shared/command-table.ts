import type { z } from 'zod';

/** The commands of a table that gives each type its schema: `{ type, ...fields }` for every entry. */
export type CommandIn<Table extends Record<string, { schema: z.ZodObject }>> = {
  [Type in keyof Table & string]: { type: Type } & FieldsOf<Table[Type]['schema']>;
}[keyof Table & string];

/** Zod's type for an empty object forbids every key, which would forbid `type` too. */
type FieldsOf<Schema extends z.ZodObject> = keyof Schema['shape'] extends never ? unknown : z.infer<Schema>;
