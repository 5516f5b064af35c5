/** How a fan comes to be on the grounds, and ceases to be. */

import { chance, fraction } from '#main/simulation/core/random';
import { addBody } from '#main/simulation/crowd/crowd';
import { removePerson } from '#main/simulation/crowd/people';
import { lerp } from '#shared/maths';
import { startNeeds } from '../facilities/needs';
import { leaveQueue } from '../facilities/queues';
import type { FestivalWorld } from '../world';
import { steerTo } from './steering';

/** A crush takes a life in this long. Most people are nearer the upper end. */
const STAMINA_SECONDS = { least: 10, most: 40 } as const;

/** Returns the new person, who stands where they are until their first decision. */
export function addAttendee(world: FestivalWorld, tile: number, setId: number, eagerShare: number): number {
  const random = world.festival.random.attendees;
  const { columns } = world.crowd.people;
  const person = addBody(world.crowd, tile);
  columns.identity[person] = world.festival.nextIdentity++;
  columns.setId[person] = setId;
  columns.eager[person] = chance(random, eagerShare) ? 1 : 0;
  startNeeds(world, person);
  columns.staminaSeconds[person] = lerp(STAMINA_SECONDS.least, STAMINA_SECONDS.most, Math.sqrt(fraction(random)));
  steerTo(world.crowd.people, person, columns.x[person], columns.z[person]);
  return person;
}

export function removeAttendee(world: FestivalWorld, person: number): void {
  leaveQueue(world, person);
  removePerson(world.crowd.people, person);
}

export function removeEveryone(world: FestivalWorld): void {
  for (let person = world.crowd.people.count - 1; person >= 0; person--) removeAttendee(world, person);
}
