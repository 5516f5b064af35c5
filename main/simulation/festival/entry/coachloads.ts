/** The ticket holders who have come, and are still on their coaches. */

import { type Ticket, ticketFor } from '../people/fans';
import { groupSizeFrom } from '../people/groups';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';

export function longestQueue({ sets }: Festival): StageSet | undefined {
  let longest;
  for (let index = 0; index < sets.length; index++)
    if (sets[index].waiting > (longest?.waiting ?? 0)) longest = sets[index];
  return longest;
}

/** The next group off the coaches, which is of the set with the most fans on them. */
export function nextGroup(world: FestivalWorld): { ticket: Ticket; set: StageSet; size: number } | undefined {
  const set = longestQueue(world.festival);
  if (!set) return undefined;
  const place = Math.max(0, set.arrived - set.waiting);
  return { ticket: ticketFor(world, set, place), set, size: Math.min(groupSizeFrom(place), set.waiting) };
}
