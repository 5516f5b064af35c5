/** The festival's records that the HUD shows just as the simulation keeps them. */

import { z } from 'zod';
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from '../clock';
import { ALERT_LEVELS } from '../content/danger';
import { FAN_KINDS } from '../content/fans';
import { GENRES } from '../content/genres';
import { JOY_CAUSES, MOST_JOY, THOUGHTS } from '../content/joy';
import { NEED_KINDS } from '../content/needs';
import { tileSchema } from '../grid';
import { longList } from '../long-list';

export const countSchema = z.int().min(0);

export const nameSchema = z.string().max(200);

export const MOST_STARS = 5;

/** A gentle artist calms a crowd, and a fiery one whips it up. A proud one makes a demand, and hates to be paused. */
export const TEMPERS = ['gentle', 'steady', 'fiery', 'proud'] as const;

/** How an artist's last show here went. They were *slighted* if their demand was ignored or their show was stopped. */
const RECEPTIONS = ['triumph', 'fair', 'flat', 'slighted'] as const;
export type Reception = (typeof RECEPTIONS)[number];

/** To close the night, to play a stage that is not the smallest, or not to play while their `rival` does. */
export const DEMANDS = ['closing', 'bigStage', 'noRival'] as const;

/** An artist is known by their name, which no other on the line-up or among the regulars has. */
export const artistSchema = z.object({
  name: nameSchema,
  genre: z.enum(GENRES),
  /** The fans they bring when they have their time of day to themselves. */
  draw: countSchema,
  /** The share of those fans who push. */
  eagerShare: z.number().min(0).max(1),
  /** How good they are. */
  stars: z.int().min(1).max(MOST_STARS).default(3),
  temper: z.enum(TEMPERS).default('steady'),
  demand: z.enum(DEMANDS).nullable().default(null),
  rival: nameSchema.default(''),
  lastTime: z.enum(RECEPTIONS).nullable().default(null),
  /** They play at the time that they were booked for, though on any stage. */
  isContracted: z.boolean().optional(),
  /** They live in the festival's own town. */
  isLocal: z.boolean().optional(),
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
export const loggedAlertSchema = z.object({
  tile: tileSchema,
  time: countSchema,
  level: z.enum(ALERT_LEVELS),
  audienceOf: audienceOfSchema,
  isOutside: isOutsideSchema,
});
export type LoggedAlert = z.infer<typeof loggedAlertSchema>;

const joySchema = z.number().min(0).max(MOST_JOY);

/** What one person thought, where and when, and the joy that their whole night came to. */
const reviewSchema = z.object({
  name: nameSchema,
  fan: z.enum(FAN_KINDS),
  thought: z.enum(THOUGHTS),
  tile: tileSchema,
  time: countSchema,
  /** Who they were watching, or else who they came for. */
  artist: nameSchema,
  joy: joySchema,
});
export type Review = z.infer<typeof reviewSchema>;

/** Why a day's joy was what it was. */
const verdictSchema = z.object({
  /** The worst first. `points` come off the mean joy, and `tile` is where most were lost, if that was in one place. */
  losses: longList(z.object({ cause: z.enum(JOY_CAUSES), points: z.number(), tile: tileSchema.nullable() })),
  reviews: longList(reviewSchema),
  /** The mean mood of each kind of fan that came. */
  byFan: z.partialRecord(z.enum(FAN_KINDS), joySchema),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const CURVE_STEP_TICKS = 10 * TICKS_PER_MINUTE;
const curveSchema = z.array(countSchema).max(TICKS_PER_DAY / CURVE_STEP_TICKS);

export const dayRecordSchema = z.object({
  day: countSchema,
  peak: countSchema,
  /** Everyone who came to the gates, let in or not. */
  ticketHolders: countSchema,
  admitted: countSchema,
  sawTheirAct: countSchema,
  /** Everyone's joy added up, with a perfect night counting as 1. */
  joy: z.number(),
  /** Those of the admitted who had no ticket. Each one kept a ticket holder out. */
  gatecrashers: countSchema.default(0),
  /** Those who walked through a town on their way in. */
  passersBy: countSchema.default(0),
  /** Null until the day is over, and for a day that nobody played. */
  verdict: verdictSchema.nullable().default(null),
  /** The headliner's fans who were let in. */
  headlinerCrowd: countSchema,
  wentHomeEarly: countSchema,
  /** The same people, by the need that sent them home. */
  gaveUpFor: z.partialRecord(z.enum(NEED_KINDS), countSchema).default(() => ({})),
  injuries: countSchema,
  falls: countSchema.default(0),
  faints: countSchema.default(0),
  /** Those whom the crew pulled out or treated. */
  rescues: countSchema.default(0),
  /** Incidents that struck before they were answered. */
  unanswered: countSchema.default(0),
  deaths: countSchema,
  stranded: countSchema,
  /** Score lost to emergency measures, to those who gave up, and to the stranded. */
  penalty: z.number().min(0),
  /** From 10:00, in steps of `CURVE_STEP_TICKS`. */
  curves: z.object({ attendees: curveSchema, outside: curveSchema, queueing: curveSchema, fullestTile: curveSchema }),
});
export type DayRecord = z.infer<typeof dayRecordSchema>;

/** From 0 to 100, over every ticket holder. One who never got in had none. */
export const meanJoyOf = ({ joy, ticketHolders, admitted }: DayRecord): number =>
  Math.min(MOST_JOY, (MOST_JOY * joy) / Math.max(1, ticketHolders, admitted));

export const scoreOfDay = ({ joy, penalty }: DayRecord): number => joy - penalty;

/** A day on which over half of the ticket holders never saw their act. */
export const isFlop = (day: DayRecord): boolean => day.sawTheirAct * 2 < day.ticketHolders;

/** Why a festival has closed for good. One that is `finished` has played all of its scenario's days. */
export const shutDownCauseSchema = z.enum(['deaths', 'flops', 'finished']);
export type ShutDownCause = z.infer<typeof shutDownCauseSchema>;
