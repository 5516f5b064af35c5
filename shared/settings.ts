import { z } from 'zod';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;

/** Someone editing the file may well write "false", "off" or 0. */
const switchSchema = z.union([z.boolean(), z.coerce.string().trim().pipe(z.stringbool())]);

/** A field that is missing or wrong falls back to its default by itself, and costs the others nothing. */
export const settingsSchema = z.object({
  /** Drop to 1× when an alert is raised. */
  slowOnAlert: switchSchema.catch(true),
  showDaySummary: switchSchema.catch(true),
  /** `auto` is low on software rendering, and otherwise high. */
  quality: z.string().trim().toLowerCase().pipe(z.enum(QUALITIES)).catch('auto'),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
