/** The ticket holders who have come, and are still on their coaches. */

import { MAX_ATTENDEES } from '#shared/content/progression';
import { addFan } from '../people/attendee';
import { type Ticket, ticketFor } from '../people/fans';
import { groupSizeFrom } from '../people/groups';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';

/** Undefined once the coaches are empty. */
export function setWithMostWaiting({ sets }: Festival): StageSet | undefined {
  let most;
  for (let index = 0; index < sets.length; index++) if (sets[index].waiting > (most?.waiting ?? 0)) most = sets[index];
  return most;
}

/** The next group off the coaches, which is of the set with the most fans on them. */
export function nextGroup(world: FestivalWorld): { ticket: Ticket; set: StageSet; size: number } | undefined {
  const set = setWithMostWaiting(world.festival);
  if (!set) return undefined;
  const place = Math.max(0, set.arrived - set.waiting);
  return { ticket: ticketFor(world, set, place), set, size: Math.min(groupSizeFrom(place), set.waiting) };
}

/** The next group steps down onto a tile outside the gates. Says whether there was one, and room for it in that crowd. */
export function stepDown(world: FestivalWorld, tile: number): boolean {
  const { outside } = world;
  const next = nextGroup(world);
  if (!next || outside.people.count + next.size > MAX_ATTENDEES) return false;
  for (let made = 0; made < next.size; made++) addFan(world, outside, tile, next.ticket);
  next.set.waiting -= next.size;
  return true;
}
