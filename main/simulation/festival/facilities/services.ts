/** Bathrooms, food stalls and first-aid tents: joining a queue, standing in it, and being served. */

import { findById } from '#main/simulation/core/find-by-id';
import { between } from '#main/simulation/core/random';
import { isClearLine } from '#main/simulation/crowd/floor';
import { type People, Steering, tileOfPerson } from '#main/simulation/crowd/people';
import { sourceAhead } from '#main/simulation/crowd/routes';
import { WALKING } from '#main/simulation/crowd/tuning';
import type { World } from '#main/simulation/game/world';
import { TICKS_PER_MINUTE } from '#shared/clock';
import type { ServiceKind } from '#shared/content/facilities';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { lengthOf } from '#shared/maths';
import { Route, type Service } from '../grounds/venues';
import { Activity, ATTENDEES, followRoute, Goal, setGoal, steerBefore } from '../people/attendee';
import type { Queue } from '../state';

/** How many each serves at once, and for how long. One bathroom and one stall suit about 150 attendees. */
export const SERVICES: Record<ServiceKind, { places: number; seconds: number }> = {
  bathroom: { places: 4, seconds: 13 },
  food: { places: 3, seconds: 11 },
  medtent: { places: 4, seconds: 20 },
};

const LINE = {
  /** People join from this many steps along their route. */
  joinTiles: 5,
  /** The line folds back and forth in lanes of this many people. */
  laneLength: 9,
  firstMetres: 1.5,
  gapMetres: 0.62,
  laneMetres: 0.8,
  /** Only those this near the door can be called in. */
  callMetres: 4,
  /** Those being served stand along the front. */
  counterMetres: 0.45,
} as const;

const SIDES = [-1, 1, -WORLD_TILES, WORLD_TILES];

export const queueAt = ({ festival }: World, buildingId: number): Queue | undefined =>
  findById(festival.queues, buildingId);

/** The wait at a building, as the number of tiles that one could walk instead. */
export function costOfQueue(world: World, buildingId: number): number {
  const service = world.venues.serviceById.get(buildingId);
  const queue = queueAt(world, buildingId);
  if (!service || !queue) return 0;
  const { seconds, places } = SERVICES[service.kind];
  return Math.round((queue.waiting.length * seconds * WALKING.freeMetresPerSecond) / (places * TILE_METRES));
}

export function leaveQueue(world: World, person: number): void {
  const { activity, placeId, slot } = world.crowd.people.columns;
  if (activity[person] !== Activity.queueing && activity[person] !== Activity.beingServed) return;
  const queue = queueAt(world, placeId[person]);
  const line = activity[person] === Activity.queueing ? queue?.waiting : queue?.serving;
  line?.splice(line.indexOf(slot[person]), 1);
  activity[person] = Activity.walking;
}

/** Sends away everyone at buildings that have been moved or demolished. */
export function dismissQueues(world: World, buildings: readonly Building[]): void {
  for (const { id } of buildings) {
    const queue = queueAt(world, id);
    for (const slot of queue ? [...queue.waiting, ...queue.serving] : []) {
      setGoal(world, world.crowd.people.personInSlot[slot], Goal.roam);
    }
  }
  world.festival.queues = world.festival.queues.filter(({ id }) => world.venues.serviceById.has(id));
}

export function serviceKindOf(goal: number): ServiceKind {
  if (goal === Goal.bathroom) return 'bathroom';
  return goal === Goal.food ? 'food' : 'medtent';
}

function canSeeDoor({ crowd }: World, person: number, { front, out }: Service): boolean {
  const { x, z } = crowd.people.columns;
  return isClearLine(crowd.floor, x[person], z[person], front.x + out.x, front.z + out.z);
}

function serviceWithinReach(world: World, person: number, kind: ServiceKind): Service | undefined {
  const { people, floor, routes } = world.crowd;
  const here = tileOfPerson(people, person);
  const door = sourceAhead(routes.fields[Route[kind]], floor, here, LINE.joinTiles);
  if (door < 0) return undefined;
  for (const step of SIDES) {
    const service = world.venues.serviceById.get(world.grounds.buildingIds[door + step]);
    if (service?.kind !== kind || !service.approach.includes(door)) continue;
    if (door === here || canSeeDoor(world, person, service)) return service;
  }
  return undefined;
}

function joinQueue(world: World, person: number, service: Service): void {
  const { columns } = world.crowd.people;
  let queue = queueAt(world, service.id);
  if (!queue) {
    queue = { id: service.id, waiting: [], serving: [] };
    world.festival.queues = [...world.festival.queues, queue].toSorted((a, b) => a.id - b.id);
  }
  queue.waiting.push(columns.slot[person]);
  columns.activity[person] = Activity.queueing;
  columns.placeId[person] = service.id;
}

export function headForService(world: World, person: number): void {
  const { people } = world.crowd;
  if (people.columns.activity[person] === Activity.queueing) return;
  const kind = serviceKindOf(people.columns.goal[person]);
  followRoute(people, person, Route[kind]);
  const service = serviceWithinReach(world, person, kind);
  if (service) joinQueue(world, person, service);
}

function finishServing(world: World, person: number, kind: ServiceKind): void {
  const { columns } = world.crowd.people;
  const spread = between(world.festival.random.attendees, 0.8, 1.2);
  if (kind === 'bathroom') columns.bathroomInSeconds[person] = ATTENDEES.bathroomEverySeconds * spread;
  else if (kind === 'food') columns.foodInSeconds[person] = ATTENDEES.foodEverySeconds * spread;
  else columns.hurt[person] = columns.injured[person] = 0;
  setGoal(world, person, Goal.roam);
}

function firstWithinCall(people: People, { waiting }: Queue, { front }: Service): number {
  const { x, z } = people.columns;
  for (let place = 0; place < waiting.length; place++) {
    const person = people.personInSlot[waiting[place]];
    if (lengthOf(x[person] - front.x, z[person] - front.z) < LINE.callMetres) return place;
  }
  return -1;
}

function callNext(world: World, queue: Queue, service: Service): boolean {
  const { people } = world.crowd;
  const place = firstWithinCall(people, queue, service);
  if (place < 0) return false;
  const [slot] = queue.waiting.splice(place, 1);
  const pace = service.kind === 'bathroom' ? 1 : world.help[service.kind === 'food' ? 'serving' : 'healing'].value;
  queue.serving.push(slot);
  people.columns.activity[people.personInSlot[slot]] = Activity.beingServed;
  people.columns.secondsLeft[people.personInSlot[slot]] = Math.round(SERVICES[service.kind].seconds / pace);
  return true;
}

function standAtCounter({ crowd: { people } }: World, person: number, service: Service, place: number): void {
  const aside = ((place + 0.5) / SERVICES[service.kind].places - 0.5) * service.halfWidthMetres * 1.5;
  steerBefore(people, person, Steering.spot, service, LINE.counterMetres, aside);
}

/** Someone near the head of the line who has been cut off from the door goes back to following the route. */
function standInLine(world: World, person: number, service: Service, place: number): void {
  const lane = Math.floor(place / LINE.laneLength);
  const along = lane % 2 === 0 ? place % LINE.laneLength : LINE.laneLength - 1 - (place % LINE.laneLength);
  const before = LINE.firstMetres + along * LINE.gapMetres;
  steerBefore(world.crowd.people, person, Steering.spot, service, before, (lane - 1) * LINE.laneMetres);
  if (place < SERVICES[service.kind].places && !canSeeDoor(world, person, service))
    followRouteInLine(world, person, service);
}

function dressLine(world: World, { serving, waiting }: Queue, service: Service): void {
  const { personInSlot } = world.crowd.people;
  for (let place = 0; place < serving.length; place++)
    standAtCounter(world, personInSlot[serving[place]], service, place);
  for (let place = 0; place < waiting.length; place++) standInLine(world, personInSlot[waiting[place]], service, place);
}

function followRouteInLine({ crowd }: World, person: number, { kind }: Service): void {
  crowd.people.columns.steering[person] = Steering.route;
  crowd.people.columns.route[person] = Route[kind];
}

function serve(world: World, queue: Queue, service: Service): void {
  const { people } = world.crowd;
  for (let place = queue.serving.length - 1; place >= 0; place--) {
    const person = people.personInSlot[queue.serving[place]];
    if (people.columns.secondsLeft[person] > 1) people.columns.secondsLeft[person]--;
    else finishServing(world, person, service.kind);
  }
  while (queue.serving.length < SERVICES[service.kind].places && callNext(world, queue, service));
  dressLine(world, queue, service);
}

/** Each facility takes its turn once a second. */
export function serveQueues(world: World): void {
  const { queues } = world.festival;
  for (let index = 0; index < queues.length; index++) {
    const queue = queues[index];
    if ((queue.id + world.ticks) % TICKS_PER_MINUTE !== 0) continue;
    const service = world.venues.serviceById.get(queue.id);
    if (service) serve(world, queue, service);
  }
}
