import { chance } from '#main/simulation/core/random';
import { sumOf } from '#shared/maths';
import { message, type Message } from '#shared/text/message';
import { traitOf } from '#shared/town/character';
import { AGES, nameOf, type Resident } from '#shared/town/people';
import type { FestivalSummary } from '#shared/town/records';
import { isRuin } from '#shared/town/town';
import { conditionsOf } from '../conditions';
import { settleHouseholds } from '../households';
import { bury } from '../lives';
import { homeOf, householdOf, isOfWorkingAge, tell } from '../lookups';
import { illnessOnset, RATES, visitorsFelt } from '../rates';
import type { Town } from '../state';

const HEALTH = {
  /**
   * With this many visitors in the streets for each resident, a festival leaves workers half exhausted. Children and the
   * retired tire half as much.
   */
  tiringVisitorsPerResident: 60,
  /** A night on the crew adds this much. The hardy take half of it, and light sleepers twice the strain of the crowd. */
  crewing: 0.25,
  /** A year undoes the share `rest` of someone's exhaustion, and living in a burnt home adds `inRuins` to it. */
  rest: 0.7,
  inRuins: 0.3,
  patientsPerDoctor: 4,
  /** The chances for someone who goes a year untreated. The retired are twice as likely to die. */
  recoveryChance: 0.4,
  deathChance: 0.1,
  /** A household that has lost someone to untreated illness stays off the festival's crew for this long. */
  grudgeYears: 6,
} as const;

function tire(town: Town, festival: FestivalSummary): void {
  const visitors = visitorsFelt(festival);
  const strain = visitors / Math.max(1, visitors + HEALTH.tiringVisitorsPerResident * town.residents.length);
  const inRuins = new Set(town.households.filter((each) => isRuin(homeOf(town, each))).map(({ id }) => id));
  for (const resident of town.residents) {
    const isInRuins = inRuins.has(resident.householdId);
    const trait = traitOf(resident);
    const fromCrowd = strain * (isOfWorkingAge(resident) ? 1 : 0.5) * (trait === 'lightSleeper' ? 2 : 1);
    const fromCrew = resident.hasCrewed ? HEALTH.crewing * (trait === 'hardy' ? 0.5 : 1) : 0;
    const added = fromCrowd + fromCrew + (isInRuins ? HEALTH.inRuins : 0);
    resident.exhaustion = resident.isRested ? 0 : Math.min(1, resident.exhaustion * (1 - HEALTH.rest) + added);
    resident.isRested = false;
  }
}

/** `rate` is the town's average chance. The hungry and the exhausted bear more of it, and everyone else less. */
function fallIll(town: Town, rate: number): void {
  const { anyone, hungry, exhausted } = RATES.illness;
  const frailtyOf = (resident: Resident): number =>
    anyone + (householdOf(town, resident).isHungry ? hungry : 0) + resident.exhaustion * exhausted;
  const perFrailty = (rate * town.residents.length) / sumOf(town.residents, frailtyOf);
  for (const resident of town.residents) {
    if (!chance(town.random.health, frailtyOf(resident) * perFrailty) || resident.isIll) continue;
    resident.isIll = true;
    town.thisYear.tally.illnesses++;
    tell(town, resident, message(householdOf(town, resident).isHungry ? 'story.fellIllOfHunger' : 'story.fellIll'));
  }
}

export function cure(town: Town, patient: Resident, how: Message): void {
  patient.isIll = false;
  tell(town, patient, how);
}

/** Illness sets in, and the hospital treats those who have been in town longest first. */
export function health(town: Town, festival: FestivalSummary): void {
  const { tally } = town.thisYear;
  const random = town.random.health;
  tire(town, festival);
  const conditions = conditionsOf(town);
  fallIll(town, illnessOnset(conditions, festival).value);

  const ill = town.residents.filter(({ isIll }) => isIll);
  const treated = ill.splice(0, Math.floor(conditions.staff.hospital * HEALTH.patientsPerDoctor));
  for (const patient of treated) cure(town, patient, message('story.curedInHospital'));
  tally.treated += treated.length;
  tally.untreated += ill.length;
  const dead = ill.filter((patient) => {
    if (chance(random, HEALTH.deathChance * (patient.age >= AGES.retiree ? 2 : 1))) return true;
    if (chance(random, HEALTH.recoveryChance)) cure(town, patient, message('story.recoveredAtHome'));
    return false;
  });
  for (const patient of dead) {
    const about = message('grudge.untreated', { name: nameOf(patient) });
    householdOf(town, patient).grudge = { about, untilYear: town.year + HEALTH.grudgeYears };
  }
  bury(town, dead, 'Illness');
  settleHouseholds(town);
}
