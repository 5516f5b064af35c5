/** How many lanes the valley would gain by a change, or lose if it is negative. A flood is left out, since it is soon over. */

import { type Built, countLanes, groundOf, isOpenOn, type Land, vergeOf } from '#shared/campaign/network';
import type { Realm } from '#shared/campaign/realm';
import { WAYS } from '#shared/campaign/ways';
import { lotOf, type TownSite } from '#shared/content/town-buildings';
import { tilesIn } from '#shared/grid';
import { type Message, message } from '#shared/text/message';
import type { TownBuilding } from '#shared/town/town';

/** A view of the campaign never changes, so its lanes are counted once. */
const counted = new WeakMap<Realm, number>();

function gainBy(valley: Built & Land, change: Partial<Built>): number {
  const before = counted.get(valley.realm) ?? countLanes(valley, valley);
  counted.set(valley.realm, before);
  return countLanes({ ...valley, ...change }, valley) - before;
}

export const lanesGainedByRoads = (valley: Built & Land, roads: number[]): number =>
  gainBy(valley, { realm: { ...valley.realm, roads } });

export function lanesClosedBy(valley: Built & Land, site: TownSite): number {
  const [{ town }, lot] = [valley, lotOf(site)];
  // Only its lot matters here, and a site is not yet a stop.
  const building: TownBuilding = { ...town.buildings[0], ...site, constructionState: 'planned' };
  const ground = groundOf(valley, valley, vergeOf(valley));
  if (!tilesIn(lot).some((tile) => isOpenOn(ground, tile))) return 0;
  return -gainBy(valley, { town: { ...town, buildings: [...town.buildings, building] } });
}

export const warnedOfLanes = (hint: Message, lanes: number): Message =>
  lanes > 0 ? message('townIntent.closesLanes', { hint, lanes, tickets: lanes * WAYS.ticketsPerLane }) : hint;
