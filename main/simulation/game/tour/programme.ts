/** A scenario's line-up, weather and incidents, as its plan has them. */

import { artistOf } from '#main/simulation/festival/lineup/artists';
import { crownHeadliner } from '#main/simulation/festival/lineup/billing';
import { addSet } from '#main/simulation/festival/lineup/staging';
import type { Festival } from '#main/simulation/festival/state';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { timeOfReading } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import { billOf } from '#shared/festival/timetable';
import { type Plan, type PlannedArtist, type PlannedDay, SHOWTIME_READINGS } from '#shared/scenario/plan';

/** The line-up is always booked ahead, so the last day stands in for those that will never be played. */
export const plannedDay = ({ days }: Plan, day: number): PlannedDay => days[Math.min(day, days.length) - 1];

const artistFrom = ({ fans, contracted, demand, rival, ...rest }: PlannedArtist): Artist => ({
  ...artistOf(rest, fans),
  demand: demand ?? null,
  rival: rival ?? '',
  isContracted: contracted || undefined,
});

/** The first two offers are the choice of headliner, so those who close come first, and then those who are not billed. */
const rankOf = ({ showtime }: PlannedArtist): number => (showtime === SHOWTIME_READINGS.at(-1) ? 0 : showtime ? 2 : 1);

export function bookDay(plan: Plan, world: FestivalWorld, day: number): void {
  const { festival, time } = world;
  const { lineup, tickets, weather } = plannedDay(plan, day);
  const inOrder = lineup.toSorted((a, b) => rankOf(a) - rankOf(b) || b.fans - a.fans);
  festival.offers = { day, artists: inOrder.map(artistFrom), chosen: 0, tickets };
  for (const [offer, { showtime }] of inOrder.entries()) {
    if (showtime)
      addSet(world, billOf(day, SHOWTIME_READINGS.indexOf(showtime)), 'billed', festival.offers.artists[offer]);
  }
  crownHeadliner(festival);
  festival.weather = [
    ...festival.weather.filter(({ end }) => end > time),
    ...(day > plan.days.length ? [] : weather).map(({ kind, from, until, severe }) => ({
      kind,
      start: timeOfReading(day, from),
      end: timeOfReading(day, until),
      isSevere: severe,
    })),
  ];
}

export const omensOf = (plan: Plan, day: number): Festival['omens'] =>
  plannedDay(plan, day).incidents.map(({ kind, time }) => ({ kind, strikesAt: timeOfReading(day, time) }));
