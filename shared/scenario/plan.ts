/**
 * A scenario's *plan*: all that a scenario file says, as it is in memory. These schemas check each field by itself, and
 * `problems.ts` how the fields fit together. The descriptions go into the JSON Schema.
 */

import { z } from 'zod';
import { formatTime } from '../clock';
import { MOST_TEAMS } from '../content/crew';
import { FACILITY_KINDS, KIT_KINDS, PARADE_KIND } from '../content/facilities';
import { COLOURS, DRESSING_STYLES } from '../content/facility';
import { GENRES } from '../content/genres';
import { LESSON_IDS, MEASURE_IDS, STARS } from '../content/goals';
import { INCIDENT_IDS } from '../content/incidents';
import { CARD_IDS, cardOf } from '../content/kit';
import { LANDSCAPE_FIELDS } from '../content/landscape';
import { MAX_ATTENDEES } from '../content/progression';
import { DEMANDS, MOST_STARS, TEMPERS, WEATHER_KINDS } from '../festival/records';
import { BILLS_PER_DAY, startOfBill } from '../festival/timetable';
import { FACINGS, PLOT_COUNT, WORLD_PLOTS, WORLD_TILES } from '../grid';
import { recordOf } from '../maths';
import { clockReading, fields, listOf, oneOf, textOf, unquoted, whole, yesOrNo } from '../typed';

export const SCENARIO_FORMAT = { format: 'encore-scenario', version: 1 } as const;

export const SCENARIO_LIMITS = {
  megabytes: 4,
  name: 80,
  brief: 600,
  days: 5,
  tickets: 1.3 * MAX_ATTENDEES,
  artists: 16,
  spells: 4,
  incidents: 6,
  goals: 12,
  things: 2000,
  pieces: 999,
  paradeTurns: 40,
  moves: 5000,
  /** In letters, as a `data:` address. */
  picture: 2_500_000,
  pictureMetres: { least: 10, most: 2000 },
} as const;
const LIMITS = SCENARIO_LIMITS;

/** When each of a day's sets starts. */
export const SHOWTIME_READINGS = Array.from({ length: BILLS_PER_DAY }, (_, bill) => formatTime(startOfBill(bill)));

/** The cards that change a rule. Those that give pieces are written as `kit`. */
export const RULE_CARDS = CARD_IDS.filter((id) => cardOf(id).perks);

const pairUnder = (limit: number) => z.tuple([whole(0, limit - 1), whole(0, limit - 1)]);
const spotSchema = pairUnder(WORLD_TILES).describe('A tile, as [x, z]. x runs east and z south.');
export type Spot = z.infer<typeof spotSchema>;

/** Anything that is written as a number, such as 2.5 or "2.5". */
const amount = (least: number, most: number) =>
  z.preprocess(
    (written) => (typeof written === 'string' && /^\s*-?\d+(\.\d\d?)?\s*$/.test(written) ? Number(written) : written),
    z.number().min(least).max(most),
  );

const chartSchema = fields({
  from: spotSchema.default([0, 0]),
  rows: listOf(z.string().trim().max(WORLD_TILES), WORLD_TILES),
});
/** A letter for each tile of a rectangle whose north-west tile is `from`. Beyond it, the nearest letter goes on. */
export type Chart = z.infer<typeof chartSchema>;
const blankChart = (): Chart => ({ from: [0, 0], rows: [] });

const thingSchema = fields({
  kind: oneOf(FACILITY_KINDS.filter((kind) => kind !== PARADE_KIND)),
  at: spotSchema,
  facing: oneOf(FACINGS).default('west'),
  fixed: yesOrNo.default(false).describe('The player can neither move it nor take it down.'),
  colour: oneOf(COLOURS).optional(),
  style: oneOf(DRESSING_STYLES).optional(),
});
export type Thing = z.infer<typeof thingSchema>;

const paradeSchema = fields({
  route: listOf(spotSchema, LIMITS.paradeTurns).describe('The float’s north-west tile at its start, turns and end.'),
  from: clockReading,
  until: clockReading,
}).describe('A stage that drives along roads and bridges each day, with its crowd behind it.');
export type Parade = z.infer<typeof paradeSchema>;

const plannedArtistSchema = fields({
  name: textOf(LIMITS.name),
  genre: oneOf(GENRES),
  stars: whole(1, MOST_STARS).default(3),
  fans: whole(1, MAX_ATTENDEES).describe('Their draw. The day’s tickets are shared out in proportion to it.'),
  temper: oneOf(TEMPERS).default('steady'),
  showtime: clockReading
    .optional()
    .describe(`One of ${SHOWTIME_READINGS.join(', ')}. With none, they are only on offer.`),
  contracted: yesOrNo
    .default(false)
    .describe('The player can choose their stage, but not their time, and cannot drop them.'),
  demand: oneOf(DEMANDS).optional(),
  rival: textOf(LIMITS.name).optional().describe('For the demand noRival: the name of another artist of that day.'),
});
export type PlannedArtist = z.infer<typeof plannedArtistSchema>;

const daySchema = fields({
  tickets: whole(1, LIMITS.tickets),
  lineup: listOf(plannedArtistSchema, LIMITS.artists),
  weather: listOf(
    fields({
      kind: oneOf(WEATHER_KINDS),
      from: clockReading,
      until: clockReading,
      severe: yesOrNo.default(false).describe('It brings scares: lightning, or a generator that blows.'),
    }),
    LIMITS.spells,
  ),
  incidents: listOf(fields({ kind: oneOf(INCIDENT_IDS), time: clockReading }), LIMITS.incidents),
});
export type PlannedDay = z.infer<typeof daySchema>;

const goalSchema = fields({
  id: textOf(LIMITS.name)
    .optional()
    .describe('Its name in the scenario command’s output. Left out, it is the measure.'),
  star: z.preprocess(unquoted, z.literal(STARS)),
  measure: oneOf(MEASURE_IDS),
  of: textOf(LIMITS.name)
    .optional()
    .describe('The kind of fan for fanJoy, the cause for lostTo, or the facility for built.'),
  target: amount(0, LIMITS.tickets),
  day: whole(1, LIMITS.days).optional().describe('Left out, it must hold on every day.'),
});
export type Goal = z.infer<typeof goalSchema>;

const tracingSchema = fields({
  picture: z
    .string()
    .max(LIMITS.picture)
    .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/=]*$/),
  centre: spotSchema,
  metresWide: amount(LIMITS.pictureMetres.least, LIMITS.pictureMetres.most),
  degrees: amount(-360, 360).default(0),
}).describe('A picture to trace, which only the editor shows.');
export type Tracing = z.infer<typeof tracingSchema>;

/** The simulation, which owns the commands' schemas, checks `command`. */
const moveSchema = fields({
  day: whole(1, LIMITS.days).default(1),
  time: clockReading.default('10:00'),
  tick: whole(0, 9).default(0).describe('Tenths of that minute.'),
  command: z.looseObject({ type: z.string() }),
});
export type Move = z.infer<typeof moveSchema>;

export const planSchema = fields({
  name: textOf(LIMITS.name).default(''),
  brief: textOf(LIMITS.brief).default(''),
  ...LANDSCAPE_FIELDS,
  seed: whole(0, 2 ** 32 - 1).default(1),
  lessons: listOf(oneOf(LESSON_IDS), LESSON_IDS.length).describe('The hints that it teaches, in order.'),
  record: whole(0, MAX_ATTENDEES).default(0).describe('The peak attendance that it starts with, which sets the slots.'),
  crew: whole(1, MOST_TEAMS).default(3),
  kit: fields(
    recordOf(KIT_KINDS, () => whole(0, LIMITS.pieces).optional()),
    'counted',
  )
    .default(() => ({}))
    .describe('The pieces in hand, besides any that stand among the things.'),
  cards: listOf(oneOf(RULE_CARDS), RULE_CARDS.length),
  days: listOf(daySchema, LIMITS.days),
  goals: listOf(goalSchema, LIMITS.goals),
  grounds: listOf(pairUnder(WORLD_PLOTS), PLOT_COUNT).describe('The plots inside the fence, as [column, row].'),
  terrain: chartSchema.default(blankChart),
  heights: chartSchema.default(blankChart).describe('Whole metres: 0 to 9, and then a for 10 up to u for 30.'),
  things: listOf(thingSchema, LIMITS.things),
  parade: paradeSchema.optional(),
  solution: listOf(moveSchema, LIMITS.moves).describe('Commands that earn its stars, in order.'),
  tracing: tracingSchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;

/** What a game keeps of its plan, which leaves out the two parts that are large and change nothing. */
export const playedPartOf = (plan: Plan): Plan => ({ ...plan, solution: [], tracing: undefined });
