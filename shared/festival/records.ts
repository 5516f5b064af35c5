/** The festival's records that the HUD shows just as the simulation keeps them. */

import { z } from 'zod';
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from '../clock';
import { ALERT_LEVELS } from '../content/danger';
import { GENRES } from '../content/genres';
import { NEED_KINDS } from '../content/needs';
import { tileSchema } from '../grid';

export const countSchema = z.int().min(0);

export const artistSchema = z.object({
  name: z.string().max(200),
  genre: z.enum(GENRES),
  /** The fans they bring when they have their time of day to themselves. */
  draw: countSchema,
  /** The share of those fans who push. */
  eagerShare: z.number().min(0).max(1),
});
export type Artist = z.infer<typeof artistSchema>;

export const STAGE_STATES = ['idle', 'announcing', 'performing'] as const;
export type StageState = (typeof STAGE_STATES)[number];

export const WEATHER_KINDS = ['rain', 'heatwave'] as const;
export type WeatherKind = (typeof WEATHER_KINDS)[number];

export const SCARE_KINDS = ['thunder', 'bang'] as const;
export type ScareKind = (typeof SCARE_KINDS)[number];

export const spellSchema = z.object({
  kind: z.enum(WEATHER_KINDS),
  start: countSchema,
  end: countSchema,
  /** A severe spell brings scares: lightning with rain, and with heat a generator that blows. */
  isSevere: z.boolean().optional(),
});
export type Spell = z.infer<typeof spellSchema>;

/** The stage that a crowd is watching, or 0 if it is there for something else. */
const audienceOfSchema = countSchema.default(0);

/** Whether it is in the crowd before the gates. */
const isOutsideSchema = z.boolean().default(false);

export const alertSchema = z.object({
  id: countSchema,
  tile: tileSchema,
  level: z.enum(ALERT_LEVELS),
  /** The highest level that this alert has announced, so that it does not announce it twice. */
  worst: z.enum(ALERT_LEVELS),
  quietSeconds: countSchema,
  audienceOf: audienceOfSchema,
  isOutside: isOutsideSchema,
});
export type Alert = z.infer<typeof alertSchema>;

export const deathSchema = z.object({ tile: tileSchema, time: countSchema });
export type Death = z.infer<typeof deathSchema>;

/** An alert as it was raised or worsened. */
export const incidentSchema = z.object({
  tile: tileSchema,
  time: countSchema,
  level: z.enum(ALERT_LEVELS),
  audienceOf: audienceOfSchema,
  isOutside: isOutsideSchema,
});
export type Incident = z.infer<typeof incidentSchema>;

export const CURVE_STEP_TICKS = 10 * TICKS_PER_MINUTE;
const curveSchema = z.array(countSchema).max(TICKS_PER_DAY / CURVE_STEP_TICKS);

export const dayRecordSchema = z.object({
  day: countSchema,
  peak: countSchema,
  /** Everyone who came to the gates, let in or not. */
  ticketHolders: countSchema,
  admitted: countSchema,
  sawTheirAct: countSchema,
  /** The headliner's fans who were let in. */
  headlinerCrowd: countSchema,
  wentHomeEarly: countSchema,
  /** The same people, by the need that sent them home. */
  gaveUpFor: z.partialRecord(z.enum(NEED_KINDS), countSchema).default(() => ({})),
  injuries: countSchema,
  falls: countSchema.default(0),
  faints: countSchema.default(0),
  deaths: countSchema,
  stranded: countSchema,
  /** Score lost to emergency measures, to those who gave up, and to the stranded. */
  penalty: z.number().min(0),
  /** From 10:00, in steps of `CURVE_STEP_TICKS`. */
  curves: z.object({ attendees: curveSchema, outside: curveSchema, queueing: curveSchema, fullestTile: curveSchema }),
});
export type DayRecord = z.infer<typeof dayRecordSchema>;

/** A day on which over half of the ticket holders never saw their act. */
export const isFlop = (day: DayRecord): boolean => day.sawTheirAct * 2 < day.ticketHolders;

export const shutDownCauseSchema = z.enum(['deaths', 'flops']);
export type ShutDownCause = z.infer<typeof shutDownCauseSchema>;
