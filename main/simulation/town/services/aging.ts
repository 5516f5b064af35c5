import { AGES } from '#shared/town/people';
import { haveChildren, pairOff, setUpHomes } from '../couples';
import { settleHouseholds } from '../households';
import { bury } from '../lives';
import { tell } from '../lookups';
import type { Town } from '../state';

/** Birthdays, retirements, deaths of age, and births. */
export function aging(town: Town): void {
  const { tally } = town.thisYear;
  for (const resident of town.residents) {
    tally.birthdays++;
    if (++resident.age !== AGES.retiree) continue;
    resident.job = null;
    tally.retirements++;
    tell(town, resident, 'Retired');
  }
  bury(
    town,
    town.residents.filter(({ age }) => age >= AGES.death),
    'Age',
  );
  settleHouseholds(town);
  pairOff(town);
  setUpHomes(town);
  settleHouseholds(town);
  haveChildren(town);
}
