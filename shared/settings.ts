import { z } from 'zod';

/** Someone editing the file may well write "false", "off" or 0. */
const switchSchema = z.union([z.boolean(), z.coerce.string().trim().pipe(z.stringbool())]);

/** A field that is missing or wrong falls back to its default by itself, and costs the others nothing. */
export const settingsSchema = z.object({
  /** Drop to 1× when an alert is raised. */
  slowOnAlert: switchSchema.catch(true),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
