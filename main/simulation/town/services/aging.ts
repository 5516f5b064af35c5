import { message } from '#shared/text/message';
import { AGES } from '#shared/town/people';
import type { FestivalSummary } from '#shared/town/records';
import { birthChanceOf, haveChildren, pairOff, setUpHomes, youngCouples } from '../couples';
import { settleHouseholds } from '../households';
import { bury } from '../lives';
import { familiesOf, tell } from '../lookups';
import type { Town } from '../state';

/** Birthdays, retirements and deaths of age; then couples form, move house and have children. */
export function aging(town: Town, { birthPercent }: FestivalSummary): void {
  const { tally } = town.thisYear;
  for (const resident of town.residents) {
    tally.birthdays++;
    if (++resident.age !== AGES.retiree) continue;
    resident.job = null;
    tally.retirements++;
    tell(town, resident, message('story.retired'));
  }
  bury(
    town,
    town.residents.filter(({ age }) => age >= AGES.death),
    'Age',
  );
  const families = familiesOf(town);
  settleHouseholds(town, families);
  pairOff(town);
  const couples = youngCouples(town);
  setUpHomes(town, families, couples);
  settleHouseholds(town, families);
  haveChildren(town, families, couples, birthChanceOf(town, birthPercent).value);
}
