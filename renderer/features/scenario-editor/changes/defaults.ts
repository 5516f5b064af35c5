/** What a new scenario starts with, and what is filled in for each part that is added to one. */

import { GENRES } from '#shared/content/genres';
import { type MeasureId, MEASURES, type Star, STARS } from '#shared/content/goals';
import { INCIDENT_IDS } from '#shared/content/incidents';
import { GATE_AND_STAGE } from '#shared/content/layouts';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { LINEUP } from '#shared/festival/timetable';
import { STARTING_CORNER } from '#shared/grid';
import { clamp, countOf } from '#shared/maths';
import {
  type Goal,
  type Plan,
  type PlannedArtist,
  type PlannedDay,
  planSchema,
  SCENARIO_LIMITS,
  SHOWTIME_READINGS,
} from '#shared/scenario/plan';
import { t } from '#shared/text/translate';

export const FIRST_GROUNDS: Plan['grounds'] = [
  [4, 4],
  [5, 4],
  [4, 5],
  [5, 5],
];
const FIRST = { tickets: 600, record: 500, artists: 4 };
/** Each day that is added sells this many times the tickets of the one before. */
const DAILY_GROWTH = 1.25;
/** Of the day's tickets, for a headliner and for anyone else. */
const DRAW_SHARES = { headliner: 0.5, other: 0.2 };

/** A name that nobody on the line-up has: the next after `last`, so that a player with no keyboard can leaf through. */
export function freshName(lineup: readonly PlannedArtist[], last = ''): string {
  const names = t('scenarioEditor.artistNames').split(', ');
  const next = names.indexOf(last) + 1;
  return [...names.slice(next), ...names].find((name) => lineup.every((artist) => artist.name !== name)) ?? last;
}

/** They take the latest showtime that is free. Once none is, they are on offer for the player to book. */
export function newArtist({ lineup, tickets }: PlannedDay, after = lineup.at(-1)?.name): PlannedArtist {
  const isFree = (time: string): boolean => lineup.every(({ showtime }) => showtime !== time);
  const hasRoom = countOf(lineup, ({ showtime }) => showtime !== undefined) < LINEUP.mostBilled;
  const showtime = hasRoom ? SHOWTIME_READINGS.findLast(isFree) : undefined;
  const isHeadliner = showtime === SHOWTIME_READINGS.at(-1);
  return {
    name: freshName(lineup, after),
    genre: GENRES[lineup.length % GENRES.length],
    stars: isHeadliner ? 4 : 3,
    fans: clamp(Math.round(tickets * DRAW_SHARES[isHeadliner ? 'headliner' : 'other']), 1, MAX_ATTENDEES),
    temper: 'steady',
    showtime,
    contracted: false,
  };
}

export function newDay(before?: PlannedDay): PlannedDay {
  const tickets = Math.min(SCENARIO_LIMITS.tickets, before ? Math.round(before.tickets * DAILY_GROWTH) : FIRST.tickets);
  const day: PlannedDay = { tickets, lineup: [], weather: [], incidents: [] };
  while (day.lineup.length < FIRST.artists)
    day.lineup.push(newArtist(day, (day.lineup.at(-1) ?? before?.lineup.at(-1))?.name));
  return day;
}

export const newSpell = ({ weather }: PlannedDay): PlannedDay['weather'][number] => ({
  kind: 'rain',
  from: `${12 + 3 * weather.length}:00`,
  until: `${14 + 3 * weather.length}:00`,
  severe: false,
});

export const newIncident = ({ incidents }: PlannedDay): PlannedDay['incidents'][number] => ({
  kind: INCIDENT_IDS.find((id) => incidents.every(({ kind }) => kind !== id)) ?? INCIDENT_IDS[0],
  time: `${17 + incidents.length}:00`,
});

/** A fair first target for each measure. A `share` is of the smallest day’s tickets. */
const TARGETS: Record<MeasureId, number | { share: number }> = {
  deaths: 0,
  injuries: 5,
  down: 10,
  clearMinutes: 120,
  admitted: 95,
  sawTheirAct: 80,
  wentHomeEarly: { share: 0.1 },
  joy: 60,
  fanJoy: 70,
  lostTo: 3,
  peak: { share: 0.7 },
  fullestTile: 16,
  outside: { share: 0.2 },
  queueing: { share: 0.1 },
  gatecrashers: 10,
  penalty: 0,
  paved: 100,
  built: 3,
};

export function targetFor(measure: MeasureId, days: readonly PlannedDay[]): number {
  const target = TARGETS[measure];
  const tickets = days.length > 0 ? Math.min(...days.map((day) => day.tickets)) : FIRST.tickets;
  return typeof target === 'number' ? target : Math.round(target.share * tickets);
}

/** What suits each star, the likeliest first: getting everyone home, a good night, and something hard. */
const MEASURES_BY_STAR: Record<Star, MeasureId[]> = {
  1: ['deaths', 'admitted', 'clearMinutes', 'injuries'],
  2: ['joy', 'sawTheirAct', 'wentHomeEarly', 'queueing'],
  3: ['fanJoy', 'paved', 'fullestTile', 'down', 'outside', 'penalty'],
};

export function newGoal(star: Star, { goals, days }: Pick<Plan, 'goals' | 'days'>): Goal {
  const suited = MEASURES_BY_STAR[star];
  const measure = suited.find((each) => goals.every((goal) => goal.measure !== each)) ?? suited[0];
  return { star, measure, of: MEASURES[measure].of?.[0], target: targetFor(measure, days) };
}

export function newPlan(): Plan {
  const days = [newDay()];
  return planSchema.parse({
    name: t('scenarioEditor.defaultName'),
    record: FIRST.record,
    days,
    goals: STARS.map((star) => newGoal(star, { goals: [], days })),
    grounds: FIRST_GROUNDS,
    things: GATE_AND_STAGE.map(({ kind, x, z }) => ({ kind, at: [STARTING_CORNER + x, STARTING_CORNER + z] })),
  });
}
