import { chance, pick } from '#main/simulation/core/random';
import { message } from '#shared/text/message';
import type { FestivalSummary } from '#shared/town/records';
import { conditionsOf } from '../conditions';
import { householdOf, isAdult, isJobless, tell } from '../lookups';
import { pay } from '../money';
import { coverOf, crimePressure, visitorsFelt } from '../rates';
import type { Town } from '../state';

const CRIME = {
  /** Crime pressure builds up from year to year, and each time it reaches this there is one theft. */
  threshold: 100,
  /** A theft takes this much, even from someone who has to borrow it. */
  coins: 45,
  /** The chance that a theft is solved, when there are enough police for the whole town. */
  resolvedChance: 0.85,
} as const;

/** A solved theft costs its victim nothing. Otherwise the money leaves the town. */
export function crime(town: Town, festival: FestivalSummary): void {
  const { tally } = town.thisYear;
  const random = town.random.crime;
  const conditions = conditionsOf(town);
  const adults = town.residents.filter(isAdult);
  const jobless = adults.filter(isJobless);
  town.crimePressure =
    adults.length > 0 ? town.crimePressure + crimePressure(conditions, visitorsFelt(festival)).value : 0;
  for (; town.crimePressure >= CRIME.threshold; town.crimePressure -= CRIME.threshold) {
    const victim = pick(random, adults);
    tally.crimes++;
    if (chance(random, CRIME.resolvedChance * coverOf(conditions, 'police'))) {
      tally.crimesResolved++;
      tell(town, victim, message('story.robbedAndRepaid'));
      const culprit = pick(random, jobless.length > 0 ? jobless : adults);
      if (culprit !== victim) tell(town, culprit, message('story.caughtStealing'));
    } else {
      tally.stolen += pay(householdOf(town, victim), town.outside, CRIME.coins);
      tell(town, victim, message('story.robbed', { coins: CRIME.coins }));
    }
  }
}
