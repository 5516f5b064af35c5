import { z } from 'zod';
import { clamp } from '../maths';
import { keysSchema } from './keys';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const UI_SCALE_PERCENT = { least: 100, most: 200 };

/** Someone editing the file may well write "false", "off" or 0. */
const switchSchema = z.union([z.boolean(), z.coerce.string().trim().pipe(z.stringbool())]);

/** They may write "80" or "80%" too. */
const percentSchema = (least: number, most: number) =>
  z
    .union([z.number(), z.string().transform(parseFloat).pipe(z.number())])
    .transform((percent) => clamp(Math.round(percent), least, most));

/** settings.json. A field that is missing or wrong falls back to its default, and the other fields are kept. */
export const settingsSchema = z.object({
  /** Drop to 1× at an alert, and pause at a day's first death. */
  slowOnAlert: switchSchema.catch(true),
  showDaySummary: switchSchema.catch(true),
  showHints: switchSchema.catch(true),
  /** The hints that have been finished or skipped. */
  hintsDone: z.array(z.string().max(40)).max(200).catch([]),

  musicVolume: percentSchema(0, 100).catch(70),
  effectsVolume: percentSchema(0, 100).catch(80),
  ambienceVolume: percentSchema(0, 100).catch(70),

  /** `auto` is low on software rendering, and otherwise high. */
  quality: z.string().normalize('NFKC').trim().toLowerCase().pipe(z.enum(QUALITIES)).catch('auto'),
  uiScale: percentSchema(UI_SCALE_PERCENT.least, UI_SCALE_PERCENT.most).catch(100),
  /** Null follows the operating system. */
  reducedMotion: switchSchema.nullable().catch(null),
  noFlashing: switchSchema.catch(false),

  /** For trackpads: two fingers pan, and only a pinch zooms. */
  scrollPans: switchSchema.catch(false),
  keys: keysSchema,
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
