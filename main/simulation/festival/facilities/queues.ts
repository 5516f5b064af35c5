/** Who is in which facility's queue, and how long its wait is. */

import { findById } from '#main/simulation/core/find-by-id';
import type { Service } from '../grounds/venues';
import { Activity } from '../people/columns';
import type { Queue } from '../state';
import type { FestivalWorld } from '../world';

export const queueAt = ({ festival }: FestivalWorld, buildingId: number): Queue | undefined =>
  findById(festival.queues, buildingId);

export function joinQueue(world: FestivalWorld, person: number, service: Service): void {
  const { columns } = world.crowd.people;
  let queue = queueAt(world, service.id);
  if (!queue) {
    queue = { id: service.id, waiting: [], serving: [] };
    world.festival.queues = [...world.festival.queues, queue].toSorted((a, b) => a.id - b.id);
  }
  queue.waiting.push(columns.handle[person]);
  columns.activity[person] = Activity.queueing;
  columns.placeId[person] = service.id;
}

/** Does nothing to someone who is in no queue. */
export function leaveQueue(world: FestivalWorld, person: number): void {
  const { activity, placeId, handle } = world.crowd.people.columns;
  if (activity[person] !== Activity.queueing && activity[person] !== Activity.beingServed) return;
  const queue = queueAt(world, placeId[person]);
  const line = activity[person] === Activity.queueing ? queue?.waiting : queue?.serving;
  line?.splice(line.indexOf(handle[person]), 1);
  activity[person] = Activity.walking;
}

/** How long it will take to call in everyone who is waiting now. */
export function waitSecondsAt(world: FestivalWorld, service: Service): number {
  const { columns, personByHandle } = world.crowd.people;
  const queue = queueAt(world, service.id);
  if (!queue) return 0;
  let seconds = 0;
  for (let place = 0; place < queue.waiting.length; place++) {
    seconds += service.visitSeconds[columns.need[personByHandle[queue.waiting[place]]]];
  }
  return seconds / service.counter.places;
}
