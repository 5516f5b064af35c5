/** How a fan comes to be on the grounds, and ceases to be. */

import { chance, fraction } from '#main/simulation/core/random';
import { addBody } from '#main/simulation/crowd/crowd';
import { removePerson } from '#main/simulation/crowd/people';
import { lerp } from '#shared/maths';
import { startNeeds } from '../facilities/needs';
import { leaveQueue } from '../facilities/queues';
import { closeAccount } from '../joy/ledger';
import type { FestivalCrowd, FestivalWorld } from '../world';
import { plainTicket, type Ticket } from './fans';
import { joinGroup, leaveGroup } from './groups';
import { steerTo } from './steering';

/** A crush takes a life in this long. Most people are nearer the upper end. */
const STAMINA_SECONDS = { least: 10, most: 40 } as const;

/** Someone with a ticket, in either crowd, who stands where they are until their first decision. */
export function addFan(world: FestivalWorld, crowd: FestivalCrowd, tile: number, ticket: Ticket): number {
  const { columns } = crowd.people;
  const person = addBody(crowd, tile);
  columns.setId[person] = ticket.setId;
  columns.group[person] = ticket.group;
  columns.eager[person] = Number(ticket.isEager);
  columns.fan[person] = ticket.fan;
  columns.genre[person] = ticket.genre;
  const hardiness = Math.sqrt(fraction(world.festival.random.attendees));
  columns.staminaSeconds[person] = lerp(STAMINA_SECONDS.least, STAMINA_SECONDS.most, hardiness);
  steerTo(crowd.people, person, columns.x[person], columns.z[person]);
  return person;
}

/** Puts someone on the grounds. Friends get hungry and thirsty together. */
export function welcome(world: FestivalWorld, tile: number, ticket: Ticket): number {
  const person = addFan(world, world.crowd, tile, ticket);
  world.crowd.people.columns.identity[person] = world.festival.nextIdentity++;
  const leader = joinGroup(world, person);
  if (leader === person) startNeeds(world, person);
  else for (const { inSeconds } of world.needClocks) inSeconds[person] = inSeconds[leader];
  return person;
}

/** Someone who has come alone. */
export const addAttendee = (world: FestivalWorld, tile: number, setId: number, eagerShare: number): number =>
  welcome(world, tile, plainTicket(setId, chance(world.festival.random.attendees, eagerShare)));

export function removeAttendee(world: FestivalWorld, person: number): void {
  closeAccount(world, person);
  leaveQueue(world, person);
  leaveGroup(world, person);
  removePerson(world.crowd.people, person);
}

export function removeEveryone(world: FestivalWorld): void {
  for (let person = world.crowd.people.count - 1; person >= 0; person--) removeAttendee(world, person);
}
