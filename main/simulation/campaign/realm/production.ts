/** What the outposts' workplaces do in a year: make goods, train adults, and rest the tired. Kit is in `orders.ts`. */

import { base, percent, resolve, times } from '#main/simulation/core/channels';
import { DEFICIT_STRENGTH } from '#main/simulation/town/conditions';
import { isOfWorkingAge, staffOf, tell } from '#main/simulation/town/lookups';
import { collect } from '#main/simulation/town/money';
import { study } from '#main/simulation/town/services/education';
import { cure } from '#main/simulation/town/services/health';
import type { Town } from '#main/simulation/town/state';
import { buildingsOf, type Good, GOODS, type Realm, type Settlement } from '#shared/campaign/realm';
import type { TownKind } from '#shared/content/town-buildings';
import { countOf, sumOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import { message, type Message } from '#shared/text/message';
import { CREWING_COSTS_PERCENT, EDUCATION, levelOf } from '#shared/town/people';
import { DISTRICT_FAVOUR_PERCENT, isInDeficit, type TownBuilding } from '#shared/town/town';
import { receive, storesOf, take } from './stock';

const PRODUCTION = {
  riverFarmPercent: 50,
  schoolYearsPerCourse: 4,
  /** A recovery house cures one ill resident for every so many that it can rest. */
  restsPerCure: 4,
  /** A settlement's stock of any one good beyond this is sold. */
  storeCrates: 80,
  /** The festival's stalls buy one portion of food for this many visitors. */
  visitorsPerPortion: 100,
  /** What each good sells for. */
  coins: { wood: 4, stone: 4, grain: 2, food: 6, stallPortion: 16 },
} as const;

interface Works {
  town: Town;
  realm: Realm;
  settlement: Settlement;
}

/** The work of a building that makes a good, using up one of `from` for each if it has an ingredient. */
function making(good: Good, from?: Good) {
  return ({ realm, settlement }: Works, output: number): void => {
    const count = from
      ? take(realm, storesOf(realm, settlement), 'used', from, Math.floor(output))
      : Math.floor(output);
    receive(realm, settlement, 'made', good, count);
  };
}

/** Those who lack a secondary education go first, and of them, the nearest to it. */
function train({ town }: Works, places: number): void {
  const learners = town.residents
    .filter((resident) => isOfWorkingAge(resident) && levelOf(resident) < EDUCATION.length - 1)
    .toSorted((a, b) => Number(levelOf(a) > 1) - Number(levelOf(b) > 1) || b.schoolYears - a.schoolYears);
  for (const learner of learners.slice(0, places)) {
    tell(town, learner, message('story.tookCourse'));
    study(town, learner, PRODUCTION.schoolYearsPerCourse);
    town.thisYear.tally.trained++;
  }
}

function recover({ town }: Works, places: number): void {
  const ill = town.residents.filter(({ isIll }) => isIll);
  for (const patient of ill.slice(0, places / PRODUCTION.restsPerCure))
    cure(town, patient, message('story.recoveredInCare'));
  for (const guest of town.residents.toSorted((a, b) => b.exhaustion - a.exhaustion).slice(0, places)) {
    guest.isRested = true;
    town.thisYear.tally.rested++;
  }
}

interface Workplace {
  /** The name under which its yearly output is shown. */
  makes: Message;
  perWorker: number;
  work?: (works: Works, output: number) => void;
}

/** In the order in which they work, so that each finds what those before it made. */
const WORKPLACES: Partial<Record<TownKind, Workplace>> = {
  sawmill: { makes: message('realm.output.wood'), perWorker: 20, work: making('wood') },
  quarry: { makes: message('realm.output.stone'), perWorker: 18, work: making('stone') },
  farm: { makes: message('realm.output.grain'), perWorker: 25, work: making('grain') },
  kitchen: { makes: message('realm.output.food'), perWorker: 25, work: making('food', 'grain') },
  trainingHall: { makes: message('realm.output.trained'), perWorker: 3, work: train },
  recoveryHouse: { makes: message('realm.output.rested'), perWorker: 12, work: recover },
  workshop: { makes: message('realm.output.gear'), perWorker: 10 },
};

/** Null for a building that makes nothing. */
export function outputOf(town: Town, building: TownBuilding): Resolved | null {
  const workplace = WORKPLACES[building.kind];
  if (!workplace) return null;
  const staff = staffOf(town).get(building) ?? [];
  const crewed = countOf(staff, ({ worker }) => worker.hasCrewed);
  return resolve(workplace.makes, 'number', [
    base(message('channel.cause.workers', { count: staff.length }), staff.length * workplace.perWorker),
    crewed > 0 && percent(message('channel.cause.crewing'), (-CREWING_COSTS_PERCENT * crewed) / staff.length),
    building.kind === 'farm' &&
      building.isByRiver &&
      percent(message('channel.cause.river'), PRODUCTION.riverFarmPercent),
    building.isFavoured && percent(message('channel.cause.district'), DISTRICT_FAVOUR_PERCENT),
    isInDeficit(town) && times(message('channel.cause.deficit'), DEFICIT_STRENGTH),
  ]);
}

export function produce(town: Town, realm: Realm): void {
  for (const [kind, { work }] of Object.entries(WORKPLACES)) {
    for (const settlement of realm.coveredSettlements) {
      for (const building of buildingsOf(town, settlement).filter((each) => each.kind === kind)) {
        work?.({ town, realm, settlement }, outputOf(town, building)?.value ?? 0);
      }
    }
  }
}

/**
 * Of the food that no order is waiting for, half is offered to the festival's stalls and the rest to residents. What no
 * store can hold is sold.
 */
export function distribute(town: Town, realm: Realm, attendance: number, keptFood: number): void {
  const { coins, storeCrates, visitorsPerPortion } = PRODUCTION;
  const stores = realm.coveredSettlements;
  const linked = stores.filter(({ isCutOff }) => !isCutOff);
  const spare = Math.max(0, sumOf(linked, ({ stock }) => stock.food) - keptFood);
  const forStalls = Math.min(spare / 2, attendance / visitorsPerPortion);
  realm.stallFood = take(realm, linked, 'sold', 'food', Math.floor(forStalls));
  town.rations = take(realm, linked, 'used', 'food', Math.min(spare - realm.stallFood, town.residents.length));
  let takings = realm.stallFood * coins.stallPortion;
  for (const store of stores) {
    for (const good of GOODS)
      takings += coins[good] * take(realm, [store], 'sold', good, Math.max(0, store.stock[good] - storeCrates));
  }
  collect(town, 'produce', town.outside, takings);
}
