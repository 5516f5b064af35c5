/** Why someone leaves a queue before their turn. They keep their need, and choose a facility afresh. */

import type { Floor } from '#main/simulation/crowd/floor';
import { Steering, tileOfPerson } from '#main/simulation/crowd/people';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TILE_METRES } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import type { Service } from '../grounds/venues';
import { canReach, followRoute } from '../people/steering';
import { routeOfNeed } from '../routes';
import type { Queue } from '../state';
import type { FestivalWorld } from '../world';
import { canSeeDoor, lostSecondsAt, serviceWithinReach } from './errands';
import { leaveQueue } from './queues';

/** Nobody gives up their place to save less time than this. */
const WORTH_MOVING_SECONDS = 6;

function chooseAgain(world: FestivalWorld, person: number): void {
  leaveQueue(world, person);
  followRoute(world, person, routeOfNeed(world.crowd.people.columns.need[person]));
}

/**
 * The last in line goes if walking to another facility and waiting there would be quicker. Only one goes each second,
 * because the route that promises it learns of those who have gone only a little later.
 */
export function reconsiderWait(world: FestivalWorld, { waiting }: Queue, service: Service): void {
  if (waiting.length <= service.counter.places) return;
  const { people, routes } = world.crowd;
  const person = people.personByHandle[waiting[waiting.length - 1]];
  const need = people.columns.need[person];
  const elsewhere =
    (routes.fields[routeOfNeed(need)][tileOfPerson(people, person)] * TILE_METRES) / WALKING.freeMetresPerSecond;
  if (elsewhere + WORTH_MOVING_SECONDS < lostSecondsAt(world, service, need)) chooseAgain(world, person);
}

/** Someone near the head of the line, with a wall between them and the door, walks round it. That may lead to another door. */
export function walkRoundToDoor(world: FestivalWorld, person: number, service: Service): void {
  const { steering, route, need } = world.crowd.people.columns;
  steering[person] = Steering.route;
  route[person] = routeOfNeed(need[person]);
  const reached = serviceWithinReach(world, person, need[person]) ?? service;
  if (reached !== service || !canReach(world.crowd, person, route[person])) chooseAgain(world, person);
}

export function turnQueueAway(world: FestivalWorld, { waiting }: Queue): void {
  for (const handle of waiting.slice()) chooseAgain(world, world.crowd.people.personByHandle[handle]);
}

/** After an edit: sends away everyone at buildings that have moved or gone, and anyone newly walled off from their door. */
export function dismissQueues(world: FestivalWorld, removed: readonly Building[], floorBefore: Floor): void {
  const { festival, venues } = world;
  const peopleOf = (handles: readonly number[]): number[] =>
    handles.map((handle) => world.crowd.people.personByHandle[handle]);
  const removedIds = new Set(removed.map(({ id }) => id));
  for (const { id, waiting, serving } of festival.queues) {
    const service = removedIds.has(id) ? undefined : venues.serviceById.get(id);
    for (const person of peopleOf(service ? waiting : [...waiting, ...serving])) {
      if (!service || (!canSeeDoor(world, person, service) && canSeeDoor(world, person, service, floorBefore))) {
        chooseAgain(world, person);
      }
    }
  }
  festival.queues = festival.queues.filter(({ id }) => venues.serviceById.has(id));
}
