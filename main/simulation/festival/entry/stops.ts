/** The ways in and out that lie inside the fence: shuttle stops, and campsites. */

import { pick } from '#main/simulation/core/random';
import { dayAt, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { enjoy } from '../joy/moods';
import { removeAttendee } from '../people/attendee';
import { Activity, Goal, Haunt } from '../people/columns';
import type { FestivalWorld } from '../world';
import { admitGroup, isAdmitting } from './admission';
import { isCoachDue } from './arrivals';
import { setWithMostWaiting } from './coachloads';

/** How many step out at each, every time that the coaches come. */
const LOADS = { shuttle: 45, camp: 30 } as const;

/** Returns how many stepped out. */
function unload(world: FestivalWorld, tiles: readonly number[], load: number): number {
  const { people } = world.crowd;
  let count = 0;
  for (let tries = 0; tries < load && count < load && setWithMostWaiting(world.festival); tries++) {
    count += admitGroup(world, pick(world.festival.random.attendees, tiles), true);
  }
  for (let person = people.count - count; person < people.count; person++) enjoy(world, person, 'shuttle');
  return count;
}

/** Those who slept here come out of their tents in time for their set, in place of as many who would come by coach. */
export function admitAtStops(world: FestivalWorld): void {
  const { festival, venues, time } = world;
  if (!isCoachDue(time) || !isAdmitting(world)) return;
  for (const tiles of venues.camps) {
    festival.campers = Math.max(0, festival.campers - unload(world, tiles, Math.min(LOADS.camp, festival.campers)));
  }
  for (const tiles of venues.stops) unload(world, tiles, LOADS.shuttle);
}

export function bedDownCampers(world: FestivalWorld): void {
  const { festival, venues, crowd, time } = world;
  if (time === timeOn(dayAt(time), 21)) festival.campers = 0;
  if (venues.camps.length === 0 || time % TICKS_PER_MINUTE !== 0) return;
  const { goal, placeId, activity } = crowd.people.columns;
  for (let person = crowd.people.count - 1; person >= 0; person--) {
    if (activity[person] !== Activity.lingering || goal[person] !== Goal.haunt || placeId[person] !== Haunt.camp)
      continue;
    enjoy(world, person, 'bedtime');
    removeAttendee(world, person);
    festival.campers++;
  }
}
