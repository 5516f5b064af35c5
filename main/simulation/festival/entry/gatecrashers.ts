/**
 * Those who get in without a ticket. The licence is for the day's tickets and no more, so each of them keeps a ticket
 * holder out. Their joy is not scored, they all push, and they put off whoever is near them.
 */

import { MAX_ATTENDEES } from '#shared/content/progression';
import { dayOfBill } from '#shared/festival/timetable';
import { leastBy } from '#shared/maths';
import { welcome } from '../people/attendee';
import { Role } from '../people/columns';
import { plainTicket } from '../people/fans';
import { Question, tasteOf, TASTES } from '../people/groups';
import type { FestivalWorld } from '../world';

export const GATECRASHING = {
  /** They come to the gates once the festival has had a crowd this large, and are this share at one that has no team. */
  fromRecord: 1000,
  share: 0.12,
} as const;

function markAsGatecrasher({ crowd, festival }: FestivalWorld, person: number): void {
  const { role, eager } = crowd.people.columns;
  role[person] = Role.gatecrasher;
  eager[person] = 1;
  festival.today.gatecrashers++;
}

/** For someone who has just come in by a gate at which nobody checks. */
export function maySlipIn(world: FestivalWorld, person: number): void {
  const isWorthIt = world.festival.maxAttendeesEver >= GATECRASHING.fromRecord;
  if (isWorthIt && tasteOf(world, person, Question.crashing) < GATECRASHING.share * TASTES)
    markAsGatecrasher(world, person);
}

/** One comes in where there is no gate, for the set that has the most fans still to come. */
export function breakIn(world: FestivalWorld, tile: number): void {
  const { festival, crowd, time } = world;
  const today = festival.sets.filter(({ bill, end }) => dayOfBill(bill) === festival.today.day && end > time);
  const set = leastBy(today, ({ crowd: fans, arrived }) => arrived - fans);
  if (!set || set.arrived >= set.crowd || crowd.people.count >= MAX_ATTENDEES) return;
  set.arrived++;
  festival.today.ticketHolders++;
  festival.today.admitted++;
  markAsGatecrasher(world, welcome(world, tile, plainTicket(set.id, true)));
}
