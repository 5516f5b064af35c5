/** Kit is made to order, by townsfolk at their own benches, the riggers in the outposts' workshops, and spare drivers. */

import { base, plus, resolve } from '#main/simulation/core/channels';
import { type Good, type Goods, GOODS, linkedStores, type Realm } from '#shared/campaign/realm';
import { needsWorkshop, type RecipeId, RECIPES, SPANS_PER_ORDER } from '#shared/content/recipes';
import { sumOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import type { GameEvent } from '#shared/protocol/events';
import { message, type Message } from '#shared/text/message';
import type { Campaign } from '../state';
import { haulageOf } from './haulage';
import { outputOf } from './production';
import { take } from './stock';

const BENCH = { townsfolkMonths: 12 } as const;

type TownAndRealm = Pick<Campaign, 'town' | 'realm'>;

const workshopMonths = ({ town }: TownAndRealm): number =>
  sumOf(
    town.buildings.filter(({ kind, cutOffIn }) => kind === 'workshop' && !cutOffIn),
    (workshop) => outputOf(town, workshop)?.value ?? 0,
  );

export const benchMonthsOf = (valley: TownAndRealm): Resolved =>
  resolve(message('channel.bench'), 'number', [
    base(message('channel.cause.townsfolk'), valley.town.residents.length > 0 ? BENCH.townsfolkMonths : 0),
    plus(message('channel.cause.workshops'), workshopMonths(valley)),
    plus(
      message('channel.cause.spareDrivers'),
      sumOf(linkedStores(valley.realm), ({ run }) => (run ? haulageOf(run).benchMonths : 0)),
    ),
  ]);

const needOf = (id: RecipeId, good: Good): number => {
  const goods: Partial<Goods> = RECIPES[id].goods;
  return goods[good] ?? 0;
};

export const neededForOrders = ({ orders }: Realm, good: Good): number => sumOf(orders, (id) => needOf(id, good));

/** What keeps an order from being finished, besides the work. */
export function lackOf(valley: TownAndRealm, id: RecipeId): Message | null {
  const stores = linkedStores(valley.realm);
  if (needsWorkshop(id) && workshopMonths(valley) === 0) return message('order.lacks.workshop');
  const short = GOODS.flatMap((good) => {
    const count = needOf(id, good) - sumOf(stores, ({ stock }) => stock[good]);
    return count > 0 ? message(`report.realm.goods.${good}`, { count }) : [];
  });
  if (short.length === 0) return null;
  return message(stores.length > 0 ? 'order.lacks.goods' : 'order.lacks.road', { goods: short });
}

/** A year at the benches. An order that lacks something lets those behind it go first. */
export function fillOrders(valley: TownAndRealm): GameEvent[] {
  const { realm } = valley;
  let months = realm.gear + benchMonthsOf(valley).value;
  realm.gear = 0;
  realm.kitMade = [];
  for (const id of realm.orders) {
    if (lackOf(valley, id)) continue;
    if (months < RECIPES[id].months) {
      realm.gear = months;
      break;
    }
    months -= RECIPES[id].months;
    for (const good of GOODS) take(realm, linkedStores(realm), 'used', good, needOf(id, good));
    realm.kitMade.push(id);
    if (id === 'spans') realm.spans += SPANS_PER_ORDER;
  }
  realm.orders = realm.orders.filter((id) => !realm.kitMade.includes(id));
  return realm.kitMade.map((recipe) => ({ type: 'kitMade', recipe }));
}
