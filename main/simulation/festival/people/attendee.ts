/** What an attendee is: the meaning of their columns, and how they come to be on the grounds and cease to be. */

import { between, chance, fraction } from '#main/simulation/core/random';
import { addBody } from '#main/simulation/crowd/crowd';
import { type People, removePerson, Steering } from '#main/simulation/crowd/people';
import type { World } from '#main/simulation/game/world';
import { lerp } from '#shared/maths';
import { leaveQueue } from '../facilities/services';
import { metresAside, metresBefore, type Venue } from '../grounds/venues';

/** Where they are in their day. It only ever moves forwards. */
export const Plan = { awaitingSet: 0, attendingSet: 1, stayingOn: 2, goingHome: 3 } as const;

export const Goal = { roam: 0, stage: 1, bathroom: 2, food: 3, medtent: 4, exit: 5 } as const;

export const Activity = { walking: 0, watching: 1, queueing: 2, beingServed: 3 } as const;

/** In simulated seconds, which are minutes on the clock. */
export const ATTENDEES = {
  /** How long they last between visits to each facility. */
  bathroomEverySeconds: 520,
  foodEverySeconds: 620,
  /** Needs come on this much faster in a heat wave. */
  heatFactor: 1.6,
  /** For their own act they put a need off this long. */
  holdOnSeconds: 130,
  /** A need unmet this long sends them home. */
  giveUpSeconds: 280,
  /** The chance each second of a blister or a sting that wants first aid. */
  mishapChance: 0.00006,
  /** They have seen their act once they have watched this long. */
  seenAfterSeconds: 10,
  stayOnChance: 0.85,
  /** Held up on the way out at closing time, they start to push after this many times their stamina. */
  patiencePerStamina: 1.5,
  /** A crush takes a life in this long. Most people are nearer the upper end. */
  stamina: { leastSeconds: 10, mostSeconds: 40 },
} as const;

export function addAttendee(world: World, tile: number, setId: number, eagerShare: number): number {
  const random = world.festival.random.attendees;
  const { columns } = world.crowd.people;
  const person = addBody(world.crowd, tile);
  columns.identity[person] = world.festival.nextIdentity++;
  columns.setId[person] = setId;
  columns.eager[person] = chance(random, eagerShare) ? 1 : 0;
  columns.bathroomInSeconds[person] = ATTENDEES.bathroomEverySeconds * between(random, 0.15, 1.15);
  columns.foodInSeconds[person] = ATTENDEES.foodEverySeconds * between(random, 0.1, 1.1);
  const { leastSeconds, mostSeconds } = ATTENDEES.stamina;
  columns.staminaSeconds[person] = lerp(leastSeconds, mostSeconds, Math.sqrt(fraction(random)));
  steerTo(world.crowd.people, person, Steering.spot, columns.x[person], columns.z[person]);
  return person;
}

export function removeAttendee(world: World, person: number): void {
  leaveQueue(world, person);
  removePerson(world.crowd.people, person);
}

export function steerTo({ columns }: People, person: number, steering: number, x: number, z: number): void {
  columns.steering[person] = steering;
  columns.targetX[person] = x;
  columns.targetZ[person] = z;
}

/** Steers for a point so far before a venue's front, and so far to one side of its middle. */
export function steerBefore(
  people: People,
  person: number,
  steering: number,
  venue: Venue,
  before: number,
  aside: number,
): void {
  const { front, out } = venue;
  people.columns.steering[person] = steering;
  people.columns.targetX[person] = front.x + out.x * before - out.z * aside;
  people.columns.targetZ[person] = front.z + out.z * before + out.x * aside;
}

export const standsBefore = ({ columns }: People, person: number, venue: Venue): number =>
  metresBefore(venue, columns.x[person], columns.z[person]);

export const standsAside = ({ columns }: People, person: number, venue: Venue): number =>
  metresAside(venue, columns.x[person], columns.z[person]);

export function followRoute({ columns }: People, person: number, route: number): void {
  columns.activity[person] = Activity.walking;
  columns.steering[person] = Steering.route;
  columns.route[person] = route;
}

/** Drops whatever they were doing for a new goal. */
export function setGoal(world: World, person: number, goal: number, placeId = 0): void {
  const { columns } = world.crowd.people;
  leaveQueue(world, person);
  columns.goal[person] = goal;
  columns.placeId[person] = placeId;
  columns.activity[person] = Activity.walking;
  columns.secondsLeft[person] = 0;
}
