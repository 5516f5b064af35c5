/**
 * Questions about who is where. Each takes at most one pass over the town, so the cost of a year grows only in step
 * with its size.
 */

import { BLUEPRINTS, type Trade, TRADES } from '#shared/content/town-buildings';
import { groupBy, leastBy } from '#shared/maths';
import type { Message } from '#shared/text/message';
import { AGES, type Household, type Resident } from '#shared/town/people';
import type { TownBuilding, TownRecords } from '#shared/town/town';

/**
 * An index for each list, in which `places[id]` is that item's position plus one, or 0 if it is absent. A typed array
 * stays fast in a large town, where a search or a `Map` keeps missing the processor's cache.
 */
const indexes = new WeakMap<readonly { id: number }[], { length: number; places: Int32Array }>();

/**
 * Brings a list's index up to date. The town's lists are in order of id and are only ever appended to or replaced
 * whole, so only the items added since the last call need indexing.
 */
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

export const homeOfResident = (town: TownRecords, resident: Resident): TownBuilding =>
  homeOf(town, householdOf(town, resident));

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

/** A burnt home counts as having no beds. An unfinished lodge has all of its own, because settlers camp beside it. */
export function bedsOf(town: TownRecords, household: Household): number {
  const { kind, constructionState } = homeOf(town, household);
  return constructionState === 'damaged' ? 0 : BLUEPRINTS[kind].beds;
}

/** A job that someone holds. */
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

/** Several households can share a family name, so one is known by its eldest. */
export const headOf = (members: readonly Resident[]): Resident | undefined => leastBy(members, ({ age }) => -age);
