/** The festival's saved state, apart from its grounds and its people. */

import { z } from 'zod';
import { createRandom, randomSchema } from '#main/simulation/core/random';
import { typedArray } from '#main/simulation/core/schemas';
import { MOST_TEAMS } from '#shared/content/crew';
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
import { challengeSchema, incidentIdSchema, incidentSchema, kitSchema, teamSchema } from '#shared/festival/state';
import { LINEUP } from '#shared/festival/timetable';
import { TILE_COUNT, tileSchema } from '#shared/grid';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { longList } from '#shared/long-list';
import { blankLedger, ledgerSchema } from './joy/state';

const MOST_ARTISTS = 40;

/** A set's audience: its size now and at most, the count that is under way, and the moods that have been taken in it. */
const houseSchema = z.object({
  heads: countSchema,
  mostHeads: countSchema,
  counted: countSchema,
  moodSum: countSchema,
  moodCount: countSchema,
});

export const emptyHouse = (): z.infer<typeof houseSchema> => ({
  heads: 0,
  mostHeads: 0,
  counted: 0,
  moodSum: 0,
  moodCount: 0,
});

/** One artist's booking. (The word *act* is kept for the campaign's four.) */
const setSchema = z.object({
  id: countSchema,
  /** Which showtime of which day it is on; see `shared/festival/timetable.ts`. */
  bill: countSchema,
  /** Support acts fill whatever the board leaves free. The headliner is the biggest billed artist of the closing bill. */
  role: z.enum(['support', 'billed', 'headliner', 'guest']),
  artist: artistSchema,
  /** 0 while there is no stage for it. */
  stageId: countSchema,
  start: countSchema,
  end: countSchema,
  /** Its ticket holders: all of them, those who have come to the gates so far, and those still outside. */
  crowd: countSchema,
  arrived: countSchema,
  waiting: countSchema,
  house: houseSchema.default(emptyHouse),
  /** Its artist's demand has been ignored. */
  isSulking: z.boolean().default(false),
  pauses: countSchema.default(0),
  pausedUntil: countSchema.default(0),
  wasStopped: z.boolean().default(false),
});
export type StageSet = z.infer<typeof setSchema>;

const queueSchema = z.object({
  /** The facility's. */
  id: buildingIdSchema,
  /** People's handles, first in line first. */
  waiting: longList(countSchema),
  serving: longList(countSchema),
});
export type Queue = z.infer<typeof queueSchema>;

const perTile = () => typedArray(Uint8Array, TILE_COUNT);

export const festivalSchema = z.object({
  maxAttendeesEver: countSchema,
  firstUnlockTicks: countSchema.nullable(),
  nextIdentity: countSchema,
  nextSetId: countSchema,
  nextAlertId: countSchema,

  /** In order of id. */
  sets: longList(setSchema),
  /** The first bill whose support acts are not yet booked. */
  nextBill: countSchema,
  /** Who can be billed on the latest day, and its tickets. The first two are the biggest, and `chosen` is one of those. */
  offers: z.object({
    day: countSchema,
    artists: z.array(artistSchema).max(MOST_ARTISTS),
    chosen: z.literal([0, 1]),
    tickets: countSchema,
  }),
  /** Artists who have been billed here, the most recent last. */
  regulars: z
    .array(artistSchema)
    .max(MOST_ARTISTS)
    .default(() => []),
  curfews: longList(z.object({ stageId: buildingIdSchema, minutes: z.literal(LINEUP.curfews) })).default(() => []),
  weather: longList(spellSchema),

  /** In order of id. */
  queues: longList(queueSchema),
  /** While this is off, no ticket holder comes. */
  arrivalsOn: z.boolean(),
  gatesHeld: z.boolean(),
  showStoppedOnDay: countSchema,
  exited: countSchema,
  exitsOpen: z.boolean().default(false),
  /** Those who are asleep in their tents. */
  campers: countSchema.default(0),

  kit: kitSchema.default(() => ({ cards: [], pieces: {}, picksOwed: 0, offer: [] })),
  /** Yesterday's goals, and then today's. */
  challenges: longList(challengeSchema).default(() => []),
  teams: z.array(teamSchema).max(MOST_TEAMS),
  /** What the director has in store for today, and the incidents that have been foreseen and are not yet over. */
  omens: longList(z.object({ kind: incidentIdSchema, strikesAt: countSchema })).default(() => []),
  incidents: longList(incidentSchema).default(() => []),
  /** The share of a crowd's attention that the last announcement left, and when it was made. */
  heed: z.object({ share: z.number().min(0).max(1), at: countSchema }).default(() => ({ share: 1, at: 0 })),
  /** Where the `call` haunt is. */
  callTile: tileSchema.nullable().default(null),

  ledger: ledgerSchema.default(blankLedger),
  mud: perTile().default(() => new Uint8Array(TILE_COUNT)),
  trodden: perTile().default(() => new Uint8Array(TILE_COUNT)),
  litter: perTile().default(() => new Uint8Array(TILE_COUNT)),
  unease: perTile().default(() => new Uint8Array(TILE_COUNT)),

  /** Where the noise came from, for as long as anyone is running from it. */
  scare: z.object({ x: z.number(), z: z.number() }).nullable().default(null),
  alerts: longList(alertSchema),
  deathCount: countSchema,
  deaths: longList(deathSchema),
  /** Today's alerts, and the most people seen on each tile today. */
  alertLog: longList(loggedAlertSchema),
  worstPressure: perTile(),

  today: dayRecordSchema,
  pastDays: longList(dayRecordSchema),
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
  joy: 0,
  gatecrashers: 0,
  passersBy: 0,
  verdict: null,
  headlinerCrowd: 0,
  wentHomeEarly: 0,
  gaveUpFor: {},
  injuries: 0,
  falls: 0,
  faints: 0,
  rescues: 0,
  unanswered: 0,
  deaths: 0,
  stranded: 0,
  penalty: 0,
  curves: { attendees: [], outside: [], queueing: [], fullestTile: [] },
});

export const createFestival = (seed: number): Festival =>
  festivalSchema.parse({
    maxAttendeesEver: 0,
    firstUnlockTicks: null,
    nextIdentity: 1,
    nextSetId: 1,
    nextAlertId: 1,
    sets: [],
    nextBill: 0,
    offers: { day: 0, artists: [], chosen: 0, tickets: 0 },
    weather: [],
    queues: [],
    arrivalsOn: true,
    gatesHeld: false,
    showStoppedOnDay: 0,
    exited: 0,
    teams: [],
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
