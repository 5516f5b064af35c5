/** One year in the settlements: production, deliveries, building, making kit, and then selling what is left over. */

import { passYear } from '#main/simulation/town/year';
import { noGoods } from '#shared/campaign/realm';
import type { GameEvent } from '#shared/protocol/events';
import type { FestivalSummary } from '#shared/town/records';
import type { Campaign } from '../state';
import { deliver, raiseBuildings, workDaysOf } from './construction';
import { suppliesOf } from './haulage';
import { fillOrders, neededForOrders } from './orders';
import { distribute, produce } from './production';

export function workRealm({ town, realm }: Pick<Campaign, 'town' | 'realm'>, attendance: number): GameEvent[] {
  for (const settlement of realm.coveredSettlements)
    Object.assign(settlement, { made: noGoods(), delivered: noGoods() });
  produce(town, realm);
  for (const settlement of realm.coveredSettlements) {
    for (const haulage of suppliesOf(settlement)) deliver(town, realm, settlement, haulage);
  }
  const finished = [...raiseBuildings(town, realm), ...fillOrders({ town, realm })];
  distribute(town, realm, attendance, neededForOrders(realm, 'food'));
  return finished;
}

/** The realm works first, so that the town's year finds its new buildings and its food. */
export function passRealmYear(campaign: Campaign, festival: FestivalSummary): GameEvent[] {
  const { town, realm } = campaign;
  const finished = workRealm(campaign, festival.attendance);
  const passed = passYear(town, festival);
  realm.workDays = Math.floor(workDaysOf(town).value);
  return [...finished, ...passed];
}
