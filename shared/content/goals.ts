/** What a scenario's goals can ask for. Each measure has its text under `measure.` in each language's `goals.json`. */

import { FACILITY_KINDS } from './facilities';
import { FAN_KINDS } from './fans';
import { JOY_CAUSES } from './joy';

/** The first is for getting everyone home. Nothing else earns a star without it. */
export const STARS = [1, 2, 3] as const;
export type Star = (typeof STARS)[number];

export interface Measure {
  /** Which side of its target a day must end on. */
  bound: 'atLeast' | 'atMost';
  /** It only rises through a day, so one that has passed its limit is lost at once. */
  onlyRises?: boolean;
  /** The words of which a goal must name one, if it is about one thing of many. */
  of?: readonly string[];
}

const tally = { bound: 'atMost', onlyRises: true } as const;

const MEASURE_ROWS = {
  deaths: tally,
  injuries: tally,
  /** Falls and faints. */
  down: tally,
  /** Minutes from midnight until the last fan has left. */
  clearMinutes: tally,
  /** These two are percentages of the day's ticket holders. */
  admitted: { bound: 'atLeast' },
  sawTheirAct: { bound: 'atLeast' },
  wentHomeEarly: tally,
  joy: { bound: 'atLeast' },
  fanJoy: { bound: 'atLeast', of: FAN_KINDS },
  /** Points of joy. */
  lostTo: { bound: 'atMost', of: JOY_CAUSES },
  peak: { bound: 'atLeast' },
  /** The most people on one tile, before the gates, and in queues. */
  fullestTile: tally,
  outside: tally,
  queueing: tally,
  gatecrashers: tally,
  /** Score lost to emergency measures, to those who gave up, and to the stranded. */
  penalty: tally,
  /** The most tiles of path, and pieces of one kind, that stood while anyone was on the grounds. */
  paved: tally,
  built: { ...tally, of: FACILITY_KINDS },
} as const satisfies Record<string, Measure>;
export type MeasureId = keyof typeof MEASURE_ROWS;
export const MEASURE_IDS = Object.keys(MEASURE_ROWS) as MeasureId[];
export const MEASURES: Record<MeasureId, Measure> = MEASURE_ROWS;

/** The game's own hints, of which a scenario can name some to teach, in its own order. */
export const LESSON_IDS = [
  'look',
  'checklist',
  'headliner',
  'path',
  'speed',
  'slots',
  'joy',
  'density',
  'barriers',
  'rehearse',
  'exodus',
  'morning',
  'gates',
  'provide',
  'forecast',
  'placeKit',
  'lanes',
  'exits',
  'board',
  'crew',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];
