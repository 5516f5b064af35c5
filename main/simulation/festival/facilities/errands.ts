/** Getting to a facility: following a need's route until a door is near, and then joining its queue. */

import { isClearLine } from '#main/simulation/crowd/floor';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { sourceAhead } from '#main/simulation/crowd/routes';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import { serves, type Service } from '../grounds/venues';
import { Activity, Goal } from '../people/columns';
import { followRoute, setGoal } from '../people/steering';
import { routeOfNeed } from '../routes';
import type { FestivalWorld } from '../world';
import { joinQueue, queueAt, waitSecondsAt } from './queues';

/** People join a queue from this many steps along their route. */
const JOIN_TILES = 5;
const SIDES = [-1, 1, -WORLD_TILES, WORLD_TILES];

export function canSeeDoor({ crowd }: FestivalWorld, person: number, { front, out }: Service): boolean {
  const { x, z } = crowd.people.columns;
  return isClearLine(crowd.floor, x[person], z[person], front.x + out.x, front.z + out.z);
}

function serviceWithinReach(world: FestivalWorld, person: number, need: number): Service | undefined {
  const { people, floor, routes } = world.crowd;
  const here = tileOfPerson(people, person);
  const door = sourceAhead(routes.fields[routeOfNeed(need)], floor, here, JOIN_TILES);
  if (door < 0) return undefined;
  for (const step of SIDES) {
    const service = world.venues.serviceById.get(world.grounds.buildingIds[door + step]);
    if (!service || !serves(service, need) || !service.approach.includes(door)) continue;
    if (door === here || canSeeDoor(world, person, service)) return service;
  }
  return undefined;
}

export function startErrand(world: FestivalWorld, person: number, need: number): void {
  const { columns } = world.crowd.people;
  if (columns.goal[person] === Goal.errand && columns.need[person] === need) return;
  setGoal(world, person, Goal.errand);
  columns.need[person] = need;
}

export function headForService(world: FestivalWorld, person: number): void {
  const { activity, need } = world.crowd.people.columns;
  if (activity[person] === Activity.queueing) return;
  followRoute(world, person, routeOfNeed(need[person]));
  const service = serviceWithinReach(world, person, need[person]);
  if (service) joinQueue(world, person, service);
}

/**
 * Where a need's route leads. Time counts as the distance that could be walked in it, so people pass a long queue, or a
 * slow kind of facility, for a better one further on.
 */
export function offerServices(world: FestivalWorld, need: number, offer: (tile: number, cost: number) => void): void {
  const services = world.venues.servicesByNeed[need];
  const quickest = leastBy(services, ({ visitSeconds }) => visitSeconds[need])?.visitSeconds[need] ?? 0;
  for (const service of services) {
    const lostSeconds = waitSecondsAt(world, service) + service.visitSeconds[need] - quickest;
    const tiles = Math.round((lostSeconds * WALKING.freeMetresPerSecond) / TILE_METRES);
    for (const tile of service.approach) offer(tile, tiles);
  }
}

/** Sends away everyone at buildings that have been moved or demolished. */
export function dismissQueues(world: FestivalWorld, buildings: readonly Building[]): void {
  for (const { id } of buildings) {
    const queue = queueAt(world, id);
    for (const handle of queue ? [...queue.waiting, ...queue.serving] : []) {
      setGoal(world, world.crowd.people.personByHandle[handle], Goal.roam);
    }
  }
  world.festival.queues = world.festival.queues.filter(({ id }) => world.venues.serviceById.has(id));
}
