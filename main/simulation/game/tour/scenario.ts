/** Turns a plan into a festival that can be played. Nothing here knows of any one map. */

import { DAWN_HOUR, skipToTen } from '#main/simulation/festival/day';
import { planIncidents } from '#main/simulation/festival/incidents/director';
import { addPieces, giveCard } from '#main/simulation/festival/kit/deck';
import { bookAhead } from '#main/simulation/festival/lineup/booking';
import { shutDown, stayOpen } from '#main/simulation/festival/safety/losing';
import { NO_STAKES, PLAIN_TERMS } from '#main/simulation/festival/scenario';
import type { FestivalScenario, FestivalWorld } from '#main/simulation/festival/world';
import { hourAt, TICKS_PER_MINUTE } from '#shared/clock';
import { KIT_KINDS } from '#shared/content/facilities';
import { billedAt, LINEUP } from '#shared/festival/timetable';
import { countOf } from '#shared/maths';
import { layoutOfPlan } from '#shared/scenario/layout';
import { type Plan, playedPartOf } from '#shared/scenario/plan';
import { countWhatStands } from './goals';
import { bookDay, omensOf, plannedDay } from './programme';
import type { Tour } from './state';

export const beginTour = (id: string, plan: Plan): Tour => ({
  id,
  plan: playedPartOf(plan),
  mostBuilt: plan.days.map(() => plan.goals.map(() => 0)),
});

/** Kit that stands on the map is the player's too. */
function dealHand({ record, kit, cards, things }: Plan, world: FestivalWorld): void {
  world.festival.maxAttendeesEver = record;
  for (const kind of KIT_KINDS) {
    const count = (kit[kind] ?? 0) + countOf(things, (thing) => thing.kind === kind);
    if (count > 0) addPieces(world.festival.kit, kind, count);
  }
  for (const card of cards) giveCard(world, card);
}

/** The last night ends as soon as everyone has gone, so that nobody has to wait for their result. */
function finishAfter(days: number, world: FestivalWorld): void {
  const { festival, crowd, time } = world;
  if (festival.today.day === days && hourAt(time) < DAWN_HOUR && crowd.people.count === 0) skipToTen(world);
  if (festival.today.day > days) shutDown(world, 'finished');
}

export function tourScenario(tour: Tour): FestivalScenario {
  const { plan } = tour;
  const { scenery, arrivals, tide, parade, days } = plan;
  const mostBilled = Math.max(...days.map(({ lineup }) => countOf(lineup, ({ showtime }) => showtime !== undefined)));
  return {
    map: () => layoutOfPlan(plan),
    landscape: { scenery, arrivals, tide },
    rules: { ...NO_STAKES, deathsCountFor: 'run', keepsMornings: true },
    bookLineup: (world) => bookAhead(world, (_, day) => bookDay(plan, world, day)),
    peakOn: (day) => plannedDay(plan, day).tickets / LINEUP.ticketsPerPeak,
    omensOn: (day) => omensOf(plan, day),
    parade,
    objectives: [stayOpen, (world) => finishAfter(days.length, world)],
    open(world) {
      dealHand(plan, world);
      planIncidents(world);
    },
    keepUp(world) {
      if (world.time % TICKS_PER_MINUTE === 0 && world.crowd.people.count > 0) countWhatStands(tour, world);
    },
    terms: () => ({ ...PLAIN_TERMS, teams: plan.crew, billed: Math.max(mostBilled, billedAt(plan.record)) }),
  };
}
