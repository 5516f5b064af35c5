import { z } from 'zod';

/**
 * The schema of a saved list that has no limit on its length. It stops at the first bad entry, where `z.array` describes
 * every one: a file of a few kilobytes can unpack to millions of them, and their descriptions would fill the memory.
 */
export const longList = <Item extends z.ZodType>(item: Item, least = 0) =>
  z
    .custom<unknown[]>((list) => Array.isArray(list) && list.length >= least)
    .transform((list, context) => {
      const entries: z.output<Item>[] = [];
      for (const entry of list) {
        const result = item.safeParse(entry);
        if (!result.success) {
          const [{ path, message }] = result.error.issues;
          context.addIssue({ code: 'custom', path: [entries.length, ...path], message });
          return z.NEVER;
        }
        entries.push(result.data);
      }
      return entries;
    });
