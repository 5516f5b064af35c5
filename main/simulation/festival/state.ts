/** The festival's saved state, apart from its grounds and its people. */

import { z } from 'zod';
import { createRandom, randomSchema } from '#main/simulation/core/random';
import { typedArray } from '#main/simulation/core/schemas';
import {
  alertSchema,
  artistSchema,
  countSchema,
  type DayRecord,
  dayRecordSchema,
  deathSchema,
  loggedAlertSchema,
  shutDownCauseSchema,
  spellSchema,
} from '#shared/festival/records';
import { TILE_COUNT } from '#shared/grid';
import { buildingIdSchema } from '#shared/grounds/buildings';

/** One artist's booking. (The word *act* is kept for the campaign's four.) */
const setSchema = z.object({
  id: countSchema,
  /** Which showtime of which day it is on; see `lineup/timetable.ts`. Sets on one bill share its fans. */
  bill: countSchema,
  role: z.enum(['support', 'headliner', 'guest']),
  artist: artistSchema,
  /** 0 while there is no stage for it. */
  stageId: countSchema,
  start: countSchema,
  end: countSchema,
  /** Its ticket holders: all of them, those who have come to the gates so far, and those still outside. */
  crowd: countSchema,
  arrived: countSchema,
  waiting: countSchema,
});
export type StageSet = z.infer<typeof setSchema>;

const queueSchema = z.object({
  /** The facility's. */
  id: buildingIdSchema,
  /** People's handles, first in line first. */
  waiting: z.array(countSchema),
  serving: z.array(countSchema),
});
export type Queue = z.infer<typeof queueSchema>;

export const festivalSchema = z.object({
  maxAttendeesEver: countSchema,
  firstUnlockTicks: countSchema.nullable(),
  nextIdentity: countSchema,
  nextSetId: countSchema,
  nextAlertId: countSchema,

  /** In order of id. */
  sets: z.array(setSchema),
  /** The first bill whose support acts are not yet booked. */
  nextBill: countSchema,
  /** The choice for the latest headline set. */
  offers: z.object({ day: countSchema, artists: z.array(artistSchema).max(2), chosen: z.literal([0, 1]) }),
  weather: z.array(spellSchema),

  /** In order of id. */
  queues: z.array(queueSchema),
  /** While this is off, no ticket holder comes. */
  arrivalsOn: z.boolean(),
  gatesHeld: z.boolean(),
  showStoppedOnDay: countSchema,
  exited: countSchema,

  /** Where the noise came from, for as long as anyone is running from it. */
  scare: z.object({ x: z.number(), z: z.number() }).nullable().default(null),
  alerts: z.array(alertSchema),
  deathCount: countSchema,
  deaths: z.array(deathSchema),
  /** Today's alerts, and the most people seen on each tile today. */
  alertLog: z.array(loggedAlertSchema),
  worstPressure: typedArray(Uint8Array, TILE_COUNT),

  today: dayRecordSchema,
  pastDays: z.array(dayRecordSchema),
  shutDown: shutDownCauseSchema.nullable(),

  random: z.object({ lineup: randomSchema, weather: randomSchema, attendees: randomSchema }),
});
export type Festival = z.infer<typeof festivalSchema>;

export const blankDay = (day: number): DayRecord => ({
  day,
  peak: 0,
  ticketHolders: 0,
  admitted: 0,
  sawTheirAct: 0,
  headlinerCrowd: 0,
  wentHomeEarly: 0,
  gaveUpFor: {},
  injuries: 0,
  falls: 0,
  faints: 0,
  deaths: 0,
  stranded: 0,
  penalty: 0,
  curves: { attendees: [], outside: [], queueing: [], fullestTile: [] },
});

export const createFestival = (seed: number): Festival => ({
  maxAttendeesEver: 0,
  firstUnlockTicks: null,
  nextIdentity: 1,
  nextSetId: 1,
  nextAlertId: 1,
  sets: [],
  nextBill: 0,
  offers: { day: 0, artists: [], chosen: 0 },
  weather: [],
  queues: [],
  arrivalsOn: true,
  gatesHeld: false,
  showStoppedOnDay: 0,
  exited: 0,
  scare: null,
  alerts: [],
  deathCount: 0,
  deaths: [],
  alertLog: [],
  worstPressure: new Uint8Array(TILE_COUNT),
  today: blankDay(1),
  pastDays: [],
  shutDown: null,
  random: {
    lineup: createRandom(seed, 'lineup'),
    weather: createRandom(seed, 'weather'),
    attendees: createRandom(seed, 'attendees'),
  },
});
