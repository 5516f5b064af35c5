/** Checks that a town read from a save is consistent, before the simulation relies on it. */

import { findById } from '#main/simulation/core/find-by-id';
import { BLUEPRINTS, isHome, lotOf, TRADES } from '#shared/content/town-buildings';
import { cellsOf, inWorld, tileAt } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { AGES, levelOf, type Resident } from '#shared/town/people';
import { isWorking } from '#shared/town/town';
import { familiesOf, isOfWorkingAge, partnerOf } from './lookups';
import type { Town } from './state';

const hasRepeats = (keys: readonly unknown[]): boolean => new Set(keys).size < keys.length;

function holdsJobRightly(town: Town, resident: Resident): boolean {
  if (!resident.job) return true;
  const workplace = findById(town.buildings, resident.job.buildingId);
  const trade = workplace && isWorking(workplace) && BLUEPRINTS[workplace.kind].jobs.at(resident.job.seat);
  return Boolean(trade && isOfWorkingAge(resident) && levelOf(resident) >= TRADES[trade].level);
}

/** Says why no game could have led to this town, or returns null if one could. */
export function townProblem(town: Town): string | null {
  const { residents, households, buildings } = town;
  for (const items of [residents, households, buildings]) {
    if (items.some(({ id }, index) => id >= (items[index + 1]?.id ?? town.nextId))) return 'its town is out of order';
  }
  const accounts = [town.treasury, town.outside, ...households, ...buildings];
  if (sumOf(accounts, ({ coins }) => coins) !== 0) return 'its money does not add up';
  if (town.pastYears.length !== town.year + 1) return 'its town’s years do not add up';

  const cells = buildings.flatMap((building) => [...cellsOf(lotOf(building))]);
  if (cells.some(({ x, z }) => !inWorld(x, z))) return 'a town building is outside the valley';
  if (hasRepeats(cells.map(({ x, z }) => tileAt(x, z)))) return 'two town buildings overlap';

  const homes = households.map(({ homeId }) => findById(buildings, homeId));
  if (hasRepeats(homes) || homes.some((home) => !home || !isHome(home.kind)))
    return 'a household has no home of its own';
  if (residents.some(({ householdId }) => !findById(households, householdId))) return 'someone has no household';
  if ([...familiesOf(town).values()].some((members) => members.length === 0)) return 'a household has nobody in it';
  if (residents.some(({ age }) => age >= AGES.death)) return 'someone is impossibly old';
  if (residents.some((each) => each.partnerId && partnerOf(town, each)?.partnerId !== each.id)) {
    return 'someone’s partner is not theirs';
  }
  if (hasRepeats(residents.flatMap(({ job }) => (job ? `${job.buildingId} ${job.seat}` : []))))
    return 'two people hold one job';
  return residents.every((each) => holdsJobRightly(town, each)) ? null : 'someone holds a job that they cannot';
}
