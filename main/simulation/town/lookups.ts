/** Questions about who is where. Each takes one pass over the town at most, which keeps a year linear in its size. */

import { BLUEPRINTS, type Trade, TRADES } from '#shared/content/town-buildings';
import { groupBy } from '#shared/maths';
import type { Message } from '#shared/text/message';
import { AGES, type Household, type Resident } from '#shared/town/people';
import type { TownBuilding, TownRecords } from '#shared/town/town';

/** For each list: one more than the place of each id in it. Unlike a search or a map, this stays quick as a town outgrows the cache. */
const indexes = new WeakMap<readonly { id: number }[], { length: number; places: Int32Array }>();

/** The town's lists are in order of id, and are only ever added to or replaced. */
function placesIn(items: readonly { id: number }[]): Int32Array {
  let index = indexes.get(items);
  if (index?.length !== items.length) {
    const size = (items.at(-1)?.id ?? 0) + 1;
    if (!index || index.places.length < size)
      indexes.set(items, (index = { length: 0, places: new Int32Array(2 * size) }));
    for (; index.length < items.length; index.length++) index.places[items[index.length].id] = index.length + 1;
  }
  return index.places;
}

export function lookUp<T extends { id: number }>(items: readonly T[], id: number): T | undefined {
  const place = placesIn(items)[id];
  return place ? items[place - 1] : undefined;
}

function required<T extends { id: number }>(items: readonly T[], id: number): T {
  const item = lookUp(items, id);
  if (!item) throw new Error(`Nothing in town has the id ${id}`);
  return item;
}

export const householdOf = (town: TownRecords, { householdId }: Resident): Household =>
  required(town.households, householdId);

export const homeOf = (town: TownRecords, { homeId }: Household): TownBuilding => required(town.buildings, homeId);

export const partnerOf = (town: TownRecords, { partnerId }: Resident): Resident | undefined =>
  lookUp(town.residents, partnerId);

export const isAdult = ({ age }: Resident): boolean => age >= AGES.worker;

export const isOfWorkingAge = (resident: Resident): boolean => isAdult(resident) && resident.age < AGES.retiree;

export const isJobless = (resident: Resident): boolean => isOfWorkingAge(resident) && !resident.job;

/** Everyone, by household. */
export function familiesOf({ households, residents }: TownRecords): Map<Household, Resident[]> {
  const [places, members] = [placesIn(households), households.map((): Resident[] => [])];
  for (const resident of residents) members[places[resident.householdId] - 1].push(resident);
  return new Map(households.map((household, place) => [household, members[place]]));
}

/** A burnt home has no bed to spare. Settlers camp beside a lodge while it goes up. */
export function bedsOf(town: TownRecords, household: Household): number {
  const { kind, constructionState } = homeOf(town, household);
  return constructionState === 'damaged' ? 0 : BLUEPRINTS[kind].beds;
}

export interface Post {
  worker: Resident;
  workplace: TownBuilding;
  trade: Trade;
  wage: number;
}

export function postOf(town: TownRecords, worker: Resident): Post | undefined {
  if (!worker.job) return undefined;
  const workplace = required(town.buildings, worker.job.buildingId);
  const trade = BLUEPRINTS[workplace.kind].jobs[worker.job.seat];
  return { worker, workplace, trade, wage: TRADES[trade].wage };
}

export const filledPosts = (town: TownRecords): Post[] =>
  town.residents.map((each) => postOf(town, each)).filter((post) => post !== undefined);

export const staffOf = (town: TownRecords): Map<TownBuilding, Post[]> =>
  groupBy(filledPosts(town), ({ workplace }) => workplace);

/** Adds to someone's life story. */
export function tell(town: TownRecords, resident: Resident, text: Message): void {
  resident.story.push({ year: town.year, text });
}
