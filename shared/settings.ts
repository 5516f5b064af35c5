import { z } from 'zod';

/** A field that is missing or wrong falls back to its default by itself, and costs the others nothing. */
export const settingsSchema = z.object({
  /** Drop to 1× when an alert is raised. */
  slowOnAlert: z.boolean().catch(true),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
