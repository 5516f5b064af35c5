/** Wood and stone are hauled to a settlement, and workers' days turn them into buildings. */

import { base, percent, plus, resolve } from '#main/simulation/core/channels';
import { filledPosts, isJobless } from '#main/simulation/town/lookups';
import { spend } from '#main/simulation/town/money';
import { GANG_DAYS, gangWagesFor } from '#shared/campaign/builders';
import { needsOf } from '#shared/campaign/lots';
import {
  buildingsOf,
  CRATE_COINS,
  linkedStores,
  type Realm,
  type Settlement,
  settlementAt,
} from '#shared/campaign/realm';
import { PRIORITIES } from '#shared/content/town-buildings';
import { countOf, sumOf } from '#shared/maths';
import type { Haulage } from '#shared/protocol/campaign';
import type { Resolved } from '#shared/protocol/channels';
import type { GameEvent } from '#shared/protocol/events';
import { type Cargo, CARGOES } from '#shared/supply/level';
import { message } from '#shared/text/message';
import { isBeingBuilt, isInDeficit, priorityOf, type TownBuilding, type TownRecords } from '#shared/town/town';
import { neededForOrders } from './orders';
import { receive, storesOf, take } from './stock';

const CONSTRUCTION = {
  /**
   * The workers' days in a year: a fixed number from the town as a whole, and more for each worker with a job or
   * without.
   */
  days: { anyone: 100, employed: 10, jobless: 40 },
  percentPerEngineer: 5,
  /** Only so many hands fit on one site in a year. */
  mostDaysPerSite: 300,
  /** Of each cargo, a settlement orders this much beyond what its sites need. */
  spareCrates: 8,
} as const;

export function workDaysOf(town: TownRecords): Resolved {
  const { days, percentPerEngineer } = CONSTRUCTION;
  const posts = filledPosts(town);
  return resolve(message('channel.workDays'), 'number', [
    base(message('channel.cause.oddHands'), town.residents.length > 0 ? days.anyone : 0),
    plus(message('channel.cause.spareTime'), posts.length * days.employed),
    plus(message('channel.cause.jobless'), countOf(town.residents, isJobless) * days.jobless),
    percent(
      message('channel.cause.engineers'),
      countOf(posts, ({ workplace }) => workplace.kind === 'works') * percentPerEngineer,
    ),
  ]);
}

/**
 * How many crates of a cargo a settlement wants: what its sites need and some to spare, less what it can already draw
 * on. With a road to town, it also brings in whatever the orders for kit still lack.
 */
function shortfallOf(town: TownRecords, realm: Realm, settlement: Settlement, cargo: Cargo): number {
  const neededAt = (each: Settlement): number => sumOf(buildingsOf(town, each), ({ needs }) => needs[cargo]);
  const atHand = sumOf(storesOf(realm, settlement), ({ stock }) => stock[cargo]);
  const linked = linkedStores(realm);
  const others = linked.filter((each) => each !== settlement);
  const elsewhere = sumOf(others, (each) => Math.max(0, each.stock[cargo] - neededAt(each)));
  const forOrders = linked.includes(settlement) ? Math.max(0, neededForOrders(realm, cargo) - elsewhere) : 0;
  return Math.max(0, neededAt(settlement) + forOrders + CONSTRUCTION.spareCrates - atHand);
}

/** One year's delivery. The crates are shared between wood and stone by need, and nothing is paid if none is needed. */
export function deliver(town: TownRecords, realm: Realm, settlement: Settlement, haulage: Haulage): void {
  const [wood, stone] = CARGOES.map((cargo) => shortfallOf(town, realm, settlement, cargo));
  const crates = Math.min(haulage.crates, wood + stone);
  if (crates === 0) return;
  const ofWood = Math.round((crates * wood) / (wood + stone));
  receive(realm, settlement, 'bought', 'wood', ofWood);
  receive(realm, settlement, 'bought', 'stone', crates - ofWood);
  spend(town, 'supplies', town.outside, haulage.coins + crates * CRATE_COINS);
}

/** Lodges first, then by the player's priorities, then the oldest. */
function sitesInOrder(town: TownRecords): TownBuilding[] {
  const rankOf = (site: TownBuilding): number =>
    site.kind === 'lodge' ? -1 : PRIORITIES.indexOf(priorityOf(town, site));
  return town.buildings.filter(isBeingBuilt).toSorted((a, b) => rankOf(a) - rankOf(b));
}

/**
 * The days that can be worked at a site now. Building cannot run ahead of the materials, so a site that is waiting for
 * crates leaves the workers free for others.
 */
function daysOfWorkAt(site: TownBuilding): number {
  const [whole, { wood, stone, days }] = [needsOf(site), site.needs];
  return Math.max(0, days - Math.ceil((whole.days * (wood + stone)) / (whole.wood + whole.stone)));
}

/** A year's building: each site in turn takes the crates and the workers' days that it can use. */
export function raiseBuildings(town: TownRecords, realm: Realm): GameEvent[] {
  // No gang works for a town that is in debt.
  const forHire = isInDeficit(town) ? 0 : realm.gangs * GANG_DAYS;
  let daysLeft = realm.workDays + forHire;
  const finished = sitesInOrder(town).flatMap((building): GameEvent[] => {
    const { needs } = building;
    const settlement = settlementAt(realm, building);
    for (const cargo of CARGOES) {
      const crates = settlement ? take(realm, storesOf(realm, settlement), 'used', cargo, needs[cargo]) : 0;
      needs[cargo] -= crates;
      if (crates > 0) building.constructionState = 'underConstruction';
    }
    const days = Math.min(daysOfWorkAt(building), CONSTRUCTION.mostDaysPerSite, daysLeft);
    needs.days -= days;
    daysLeft -= days;
    if (needs.wood + needs.stone + needs.days > 0) return [];
    building.constructionState = 'functioning';
    return [{ type: 'townBuilt', building }];
  });
  realm.workDays = Math.max(0, daysLeft - forHire);
  spend(town, 'hiredBuilders', town.outside, gangWagesFor(Math.max(0, forHire - daysLeft)));
  return finished;
}
