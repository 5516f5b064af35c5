/** Giving someone a goal, and telling the crowd model where their body should go. */

import type { Crowd } from '#main/simulation/crowd/crowd';
import { UNREACHED } from '#main/simulation/crowd/marching';
import { type People, Steering, tileOfPerson } from '#main/simulation/crowd/people';
import { leaveQueue } from '../facilities/queues';
import type { Venue } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { Activity, Summons } from './columns';

/** Drops whatever they were doing for a new goal. */
export function setGoal(world: FestivalWorld, person: number, goal: number, placeId = 0): void {
  const { columns } = world.crowd.people;
  leaveQueue(world, person);
  columns.goal[person] = goal;
  columns.placeId[person] = placeId;
  columns.activity[person] = Activity.walking;
  columns.summons[person] = Summons.none;
  columns.secondsLeft[person] = 0;
}

export function hasGoal({ crowd }: FestivalWorld, person: number, goal: number, placeId: number): boolean {
  const { columns } = crowd.people;
  return columns.goal[person] === goal && columns.placeId[person] === placeId;
}

/** The same as `setGoal`, except that someone who has this goal already carries on undisturbed. */
export function keepGoal(world: FestivalWorld, person: number, goal: number, placeId: number): void {
  if (!hasGoal(world, person, goal, placeId)) setGoal(world, person, goal, placeId);
}

export function followRoute({ crowd }: FestivalWorld, person: number, route: number): void {
  const { columns } = crowd.people;
  columns.activity[person] = Activity.walking;
  columns.steering[person] = Steering.route;
  columns.route[person] = route;
}

export const canReach = ({ routes, people }: Crowd, person: number, route: number): boolean =>
  routes.fields[route][tileOfPerson(people, person)] < UNREACHED;

/** They walk straight to a point, and stand there. */
export function steerTo({ columns }: People, person: number, x: number, z: number): void {
  columns.steering[person] = Steering.spot;
  columns.targetX[person] = x;
  columns.targetZ[person] = z;
}

/** Steers for a point so many metres before a venue's front, and so many to one side of its middle. */
export function steerBefore(
  people: People,
  person: number,
  { front, out }: Venue,
  before: number,
  aside: number,
): void {
  const { steering, targetX, targetZ } = people.columns;
  steering[person] = Steering.spot;
  targetX[person] = front.x + out.x * before - out.z * aside;
  targetZ[person] = front.z + out.z * before + out.x * aside;
}
