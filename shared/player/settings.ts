import { z } from 'zod';
import { clamp } from '../maths';
import { languageFor, ownNameOf, PLAYERS_LANGUAGES } from '../text/languages';
import { oneOf, tidied } from '../typed';
import { keysSchema } from './keys';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const UI_SCALE_PERCENT = { least: 100, most: 200 };

/** Someone editing the file may well write "false", "off" or 0. */
const switchSchema = z.union([
  z.boolean(),
  z
    .union([z.string(), z.number().transform(String)])
    .pipe(z.string().trim())
    .pipe(z.stringbool()),
]);

/** They may write "80" or "80%" too. */
const percentSchema = (least: number, most: number) =>
  z
    .union([z.number(), z.string().transform(parseFloat).pipe(z.number())])
    .transform((percent) => clamp(Math.round(percent), least, most));

export const LANGUAGE_CHOICES = ['system', ...PLAYERS_LANGUAGES] as const;

/** And "pt", "de_DE" or "Deutsch". */
const languageSchema = z.preprocess(
  (written) =>
    typeof written === 'string'
      ? (languageFor([written]) ??
        PLAYERS_LANGUAGES.find((each) => tidied(ownNameOf(each)) === tidied(written)) ??
        written)
      : written,
  oneOf(LANGUAGE_CHOICES),
);

/** settings.json. Every field has a default, so one that is missing or wrong costs only itself. */
export const settingsSchema = z.object({
  language: languageSchema.default('system'),

  /** Drop to 1× at an alert, and pause at a day's first death. */
  slowOnAlert: switchSchema.default(true),
  showDaySummary: switchSchema.default(true),
  showHints: switchSchema.default(true),
  /** The hints that have been finished or skipped. */
  hintsDone: z.array(z.string().max(40)).max(200).default([]),

  musicVolume: percentSchema(0, 100).default(70),
  effectsVolume: percentSchema(0, 100).default(80),
  ambienceVolume: percentSchema(0, 100).default(70),

  /** `auto` is low on software rendering, and otherwise high. */
  quality: oneOf(QUALITIES).default('auto'),
  uiScale: percentSchema(UI_SCALE_PERCENT.least, UI_SCALE_PERCENT.most).default(100),
  /** Null follows the operating system. */
  reducedMotion: switchSchema.nullable().default(null),
  noFlashing: switchSchema.default(false),

  /** For trackpads: two fingers pan, and only a pinch zooms. */
  scrollPans: switchSchema.default(false),
  keys: keysSchema,
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
