/** Questions about who is where. Each takes one pass over the town at most, which keeps a year linear in its size. */
import { groupBy } from '#shared/maths';
import { BLUEPRINTS, type Trade, TRADES } from '#shared/town/buildings';
import { AGES, type Household, type Resident } from '#shared/town/people';
import type { TownBuilding, TownRecords } from '#shared/town/town';

const indexes = new WeakMap<readonly { id: number }[], Map<number, number>>();

/** The town's lists are only ever added to or replaced, so an index of one is only ever extended. */
export function lookUp<T extends { id: number }>(items: readonly T[], id: number): T | undefined {
  let index = indexes.get(items);
  if (!index) indexes.set(items, (index = new Map()));
  for (let place = index.size; place < items.length; place++) index.set(items[place].id, place);
  const place = index.get(id);
  return place === undefined ? undefined : items[place];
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
  const members = groupBy(residents, ({ householdId }) => householdId);
  return new Map(households.map((household) => [household, members.get(household.id) ?? []]));
}

/** A burnt home has no bed to spare. Settlers camp beside a lodge while it goes up. */
export function bedsOf(town: TownRecords, household: Household): number {
  const { kind, constructionState } = homeOf(town, household);
  return constructionState === 'damaged' ? 0 : BLUEPRINTS[kind].beds;
}

export interface Post {
  worker: Resident;
  workplace: TownBuilding;
  trade: (typeof TRADES)[Trade];
}

export function postOf(town: TownRecords, worker: Resident): Post | undefined {
  if (!worker.job) return undefined;
  const workplace = required(town.buildings, worker.job.buildingId);
  return { worker, workplace, trade: TRADES[BLUEPRINTS[workplace.kind].jobs[worker.job.seat]] };
}

export const filledPosts = (town: TownRecords): Post[] =>
  town.residents.map((each) => postOf(town, each)).filter((post) => post !== undefined);

export const staffOf = (town: TownRecords): Map<TownBuilding, Post[]> =>
  groupBy(filledPosts(town), ({ workplace }) => workplace);

/** Adds to someone's life story. */
export function tell(town: TownRecords, resident: Resident, text: string): void {
  resident.story.push({ year: town.year, text });
}
