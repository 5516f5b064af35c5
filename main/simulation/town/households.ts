/** Who lives with whom, and where. */

import { vacantHomes } from '#shared/campaign/lots';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import { groupBy, leastBy } from '#shared/maths';
import { message } from '#shared/text/message';
import type { Household, Resident } from '#shared/town/people';
import type { TownBuilding } from '#shared/town/town';
import { bedsOf, familiesOf, homeOf, householdOf, isAdult, tell } from './lookups';
import { collect, pay } from './money';
import type { Town } from './state';

export type Families = Map<Household, Resident[]>;

export const spareBeds = (town: Town, families: Families, household: Household): number =>
  bedsOf(town, household) - (families.get(household)?.length ?? 0);

export function foundHousehold(town: Town, name: string, home: TownBuilding): Household {
  const household = { id: town.nextId++, name, homeId: home.id, coins: 0, isHungry: false, grudge: null };
  town.households.push(household);
  return household;
}

/** Whoever moves takes their share of any savings with them, and leaves any debts behind. */
export function moveInto(town: Town, families: Families, resident: Resident, to: Household): void {
  const from = householdOf(town, resident);
  const left = families.get(from) ?? [];
  pay(from, to, Math.max(0, from.coins) / left.length);
  families.set(
    from,
    left.filter((member) => member !== resident),
  );
  families.set(to, [...(families.get(to) ?? []), resident]);
  resident.householdId = to.id;
}

export function rehouse(town: Town, household: Household, members: readonly Resident[], home: TownBuilding): void {
  household.homeId = home.id;
  for (const member of members) tell(town, member, message('story.movedHouse', { home: home.kind }));
}

/** Orphans go to kin if they have any, and otherwise to whoever has most room. With no adult left they stay put. */
function takeInOrphans(town: Town, families: Families): void {
  const guardians = [...families].filter(([, members]) => members.some(isAdult));
  const orphaned = [...families.values()].filter((members) => members.length > 0 && !members.some(isAdult));
  for (const orphans of orphaned) {
    const ancestors = new Set(orphans.flatMap(({ ancestorIds }) => ancestorIds));
    const isKin = (other: Resident): boolean => [other.id, ...other.parentIds].some((id) => ancestors.has(id));
    const kin = guardians.filter(([, members]) => members.some(isKin));
    const guardian = leastBy(kin.length > 0 ? kin : guardians, ([each]) => -spareBeds(town, families, each))?.[0];
    if (!guardian) return;
    for (const orphan of orphans) {
      moveInto(town, families, orphan, guardian);
      tell(town, orphan, message('story.takenIn', { household: guardian.name }));
    }
  }
}

/**
 * Money belongs to the household, so there is an estate to settle only when its last member has gone. The treasury then
 * takes over its savings or its debts.
 */
function settleEstates(town: Town, families: Families): void {
  for (const [household, members] of families) {
    if (members.length > 0) continue;
    collect(town, 'estates', household, household.coins);
    families.delete(household);
  }
  town.households = town.households.filter((household) => families.has(household));
}

/** Homes that nobody lives in, the smallest first. */
export class Vacancies {
  private readonly bySize: [number, TownBuilding[]][];

  constructor(town: Town) {
    this.bySize = [...groupBy(vacantHomes(town).toReversed(), ({ kind }) => BLUEPRINTS[kind].beds)].toSorted(
      ([a], [b]) => a - b,
    );
  }

  get isEmpty(): boolean {
    return this.bySize.every(([, homes]) => homes.length === 0);
  }

  /** Hands out the smallest home with enough beds, which is then no longer on offer. */
  take(leastBeds: number): TownBuilding | undefined {
    return this.bySize.find(([beds, homes]) => beds >= leastBeds && homes.length > 0)?.[1].pop();
  }
}

/** Tidies up after deaths, moves or fires: places orphans, winds up empty households, and rehouses the burnt out. */
export function settleHouseholds(town: Town, families: Families = familiesOf(town)): void {
  takeInOrphans(town, families);
  settleEstates(town, families);
  const vacancies = new Vacancies(town);
  for (const household of town.households) {
    const members = families.get(household) ?? [];
    const home = homeOf(town, household).constructionState === 'damaged' && vacancies.take(members.length);
    if (home) rehouse(town, household, members, home);
  }
}
