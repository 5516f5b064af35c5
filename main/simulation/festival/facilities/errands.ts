/** Getting to a facility: following a need's route until a door is near, and then joining its queue. */

import { isClearLine } from '#main/simulation/crowd/floor';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { sourceAhead } from '#main/simulation/crowd/routes';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TILE_METRES, WORLD_TILES } from '#shared/grid';
import { serves, type Service } from '../grounds/venues';
import { isClosed } from '../incidents/effects';
import { Activity, Goal } from '../people/columns';
import { followRoute, setGoal } from '../people/steering';
import { routeOfNeed } from '../routes';
import type { FestivalWorld } from '../world';
import { joinQueue, waitSecondsAt } from './queues';

/** People join a queue from this many steps along their route. */
const JOIN_TILES = 5;
const SIDES = [-1, 1, -WORLD_TILES, WORLD_TILES];

export function canSeeDoor(
  { crowd }: FestivalWorld,
  person: number,
  { front, out }: Service,
  floor = crowd.floor,
): boolean {
  const { x, z } = crowd.people.columns;
  return isClearLine(floor, x[person], z[person], front.x + out.x, front.z + out.z);
}

export function serviceWithinReach(world: FestivalWorld, person: number, need: number): Service | undefined {
  const { people, floor, routes } = world.crowd;
  const here = tileOfPerson(people, person);
  const door = sourceAhead(routes.fields[routeOfNeed(need)], floor, here, JOIN_TILES);
  if (door < 0) return undefined;
  for (const step of SIDES) {
    const service = world.venues.serviceById.get(world.grounds.buildingIds[door + step]);
    if (!service || !serves(service, need) || !service.approach.includes(door) || isClosed(world, service)) continue;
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

/** The wait at a facility, and however much longer a visit takes there than at the quickest kind that stands. */
export function lostSecondsAt(world: FestivalWorld, service: Service, need: number): number {
  return waitSecondsAt(world, service) + service.visitSeconds[need] - world.venues.quickestSecondsByNeed[need];
}

/**
 * Where a need's route leads. Time counts as the distance that could be walked in it, so people pass a long queue, or a
 * slow kind of facility, for a better one further on.
 */
export function offerServices(world: FestivalWorld, need: number, offer: (tile: number, cost: number) => void): void {
  for (const service of world.venues.servicesByNeed[need]) {
    if (isClosed(world, service)) continue;
    const tiles = Math.round((lostSecondsAt(world, service, need) * WALKING.freeMetresPerSecond) / TILE_METRES);
    for (let index = 0; index < service.approach.length; index++) offer(service.approach[index], tiles);
  }
}
