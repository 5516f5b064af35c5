/** How each measure is read off a day. */

import { moodsByFan, pointsLost } from '#main/simulation/festival/joy/verdict';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { isOpenAt, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { FACILITY_KINDS, slotKindOf, slotsTaken } from '#shared/content/facilities';
import type { MeasureId } from '#shared/content/goals';
import { CURVE_STEP_TICKS, type DayRecord, meanJoyOf } from '#shared/festival/records';
import type { Grounds } from '#shared/grounds/grounds';
import { pavedTilesOf } from '#shared/grounds/surroundings';
import { countOf } from '#shared/maths';
import { joySoFar } from '../views/joy';

/** A day as its goals see it, whether it is over or not. */
export interface Books {
  record: DayRecord;
  joy: number | null;
  joyByFan: Partial<Record<string, number>>;
  pointsByCause: Partial<Record<string, number>>;
}

export const closedBooks = (record: DayRecord): Books => ({
  record,
  joy: meanJoyOf(record),
  joyByFan: record.verdict?.byFan ?? {},
  pointsByCause: Object.fromEntries(record.verdict?.losses.map(({ cause, points }) => [cause, points]) ?? []),
});

/** A gatecrasher's ticket holder has no joy, which is certain already. Whether others will see their act is not. */
function joyOnCourse(world: FestivalWorld): number | null {
  const [joy, { admitted, gatecrashers }] = [joySoFar(world), world.festival.today];
  return joy && joy * (1 - gatecrashers / Math.max(1, admitted));
}

export const openBooks = (world: FestivalWorld): Books => ({
  record: world.festival.today,
  joy: isOpenAt(world.time) ? joyOnCourse(world) : meanJoyOf(world.festival.today),
  joyByFan: moodsByFan(world.festival.ledger),
  pointsByCause: pointsLost(world.festival),
});

const most = (curve: readonly number[]): number => Math.max(0, ...curve);

/** Rounded down, so that 100 means everyone. */
const percentOf = (count: number, { ticketHolders }: DayRecord): number | null =>
  ticketHolders === 0 ? null : Math.floor((100 * count) / ticketHolders);

function minutesToClear({ curves }: DayRecord): number {
  const emptyFrom = (curves.attendees.findLastIndex((count) => count > 0) + 1) * CURVE_STEP_TICKS;
  return Math.max(0, emptyFrom - timeOn(1, 0)) / TICKS_PER_MINUTE;
}

const rounded = (figure: number | null | undefined): number | null =>
  typeof figure === 'number' ? Math.round(figure) : null;

/** Curved barriers count as barriers, and larger stages as stages, by the slots that they take. */
function piecesStanding({ buildings }: Grounds, subject: string): number {
  const standing = (wanted: string): number => countOf(buildings, ({ kind }) => kind === wanted);
  const slotKind = FACILITY_KINDS.find((kind) => kind === subject && slotKindOf(kind) === kind);
  return slotKind ? slotsTaken(slotKind, standing) : standing(subject);
}

/** These are counted on the grounds while people are there, and not read from the books. */
export const COUNTS = {
  paved: pavedTilesOf,
  built: piecesStanding,
} satisfies Partial<Record<MeasureId, unknown>>;

export const isCounted = (measure: MeasureId): measure is keyof typeof COUNTS => measure in COUNTS;

/** Each is rounded as the checklist shows it, and is null while there is nothing to go by. */
export const FIGURES: Record<
  Exclude<MeasureId, keyof typeof COUNTS>,
  (books: Books, subject: string) => number | null
> = {
  deaths: ({ record }) => record.deaths,
  injuries: ({ record }) => record.injuries,
  down: ({ record }) => record.falls + record.faints,
  clearMinutes: ({ record }) => minutesToClear(record),
  admitted: ({ record }) => percentOf(record.admitted - record.gatecrashers, record),
  sawTheirAct: ({ record }) => percentOf(record.sawTheirAct, record),
  wentHomeEarly: ({ record }) => record.wentHomeEarly,
  joy: ({ joy }) => rounded(joy),
  fanJoy: ({ joyByFan }, fan) => rounded(joyByFan[fan]),
  lostTo: ({ pointsByCause }, cause) => Math.round(10 * (pointsByCause[cause] ?? 0)) / 10,
  peak: ({ record }) => record.peak,
  fullestTile: ({ record }) => most(record.curves.fullestTile),
  outside: ({ record }) => most(record.curves.outside),
  queueing: ({ record }) => most(record.curves.queueing),
  gatecrashers: ({ record }) => record.gatecrashers,
  penalty: ({ record }) => Math.round(record.penalty),
};
