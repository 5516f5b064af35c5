/** Pairing off, setting up home, and having children. */

import { base, percent, resolve, within } from '#main/simulation/core/channels';
import { chance } from '#main/simulation/core/random';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
import { type Household, nameOf, type Resident } from '#shared/town/people';
import type { BirthObstacle } from '#shared/town/records';
import { favourOf, type TownRecords } from '#shared/town/town';
import { type Families, foundHousehold, moveInto, rehouse, spareBeds, Vacancies } from './households';
import { addResident, childOf } from './lives';
import { homeOf, householdOf, isAdult, partnerOf, tell } from './lookups';
import { isGettingBy, spend } from './money';
import type { Town } from './state';

const COUPLES = {
  /** A single adult's chance each year of looking for a partner. They consider the next `candidates` singles in age. */
  courtingChance: 0.6,
  candidates: 8,
  mostYearsApart: 10,
  /** A couple can have children until the younger of them is past this age. */
  oldestParent: 44,
  /**
   * A couple's chance of a child in a year, if they have room and enough to live on. It is multiplied by `perChild` for
   * each child of theirs who lives with them.
   */
  birthChance: 0.45,
  perChild: 0.8,
  /** A family grant of this many coins doubles that chance. */
  grantToDouble: 400,
} as const;

type Couple = [Resident, Resident];

const areKin = (a: Resident, b: Resident): boolean =>
  [a.id, ...a.ancestorIds].some((id) => id === b.id || b.ancestorIds.includes(id));

export function pairOff(town: Town): void {
  const singles = town.residents.filter((each) => isAdult(each) && !each.partnerId).toSorted((a, b) => a.age - b.age);
  singles.forEach((one, place) => {
    if (one.partnerId || !chance(town.random.aging, COUPLES.courtingChance)) return;
    const other = singles
      .slice(place + 1, place + 1 + COUPLES.candidates)
      .find((each) => !each.partnerId && each.age - one.age <= COUPLES.mostYearsApart && !areKin(one, each));
    if (!other) return;
    [one.partnerId, other.partnerId] = [other.id, one.id];
    tell(town, one, message('story.pairedOff', { partner: nameOf(other) }));
    tell(town, other, message('story.pairedOff', { partner: nameOf(one) }));
  });
}

/** The couples who are young enough for children, each listed once. */
export function youngCouples(town: Town): Couple[] {
  return town.residents.flatMap((one): Couple[] => {
    const other = one.partnerId > one.id ? partnerOf(town, one) : undefined;
    return other && Math.min(one.age, other.age) <= COUPLES.oldestParent ? [[one, other]] : [];
  });
}

const isChildOf = (resident: Resident, couple: readonly Resident[]): boolean =>
  couple.some(({ id }) => resident.parentIds.includes(id));

/** Who moves when a couple does: the two of them, and their children who are not yet adults. */
export function broodOf(town: Town, families: Families, couple: readonly Resident[]): Resident[] {
  const households = new Set(couple.map((each) => householdOf(town, each)));
  const housemates = [...households].flatMap((household) => families.get(household) ?? []);
  return housemates.filter((each) => couple.includes(each) || (!isAdult(each) && isChildOf(each, couple)));
}

/** For a couple who found no vacant home: one joins the other's household, if either has the beds. */
function moveInTogether(town: Town, families: Families, brood: readonly Resident[], households: Household[]): void {
  const moversTo = (to: Household): Resident[] => brood.filter(({ householdId }) => householdId !== to.id);
  const roomy = households.find((each) => spareBeds(town, families, each) >= moversTo(each).length);
  if (!roomy) return;
  for (const mover of moversTo(roomy)) {
    moveInto(town, families, mover, roomy);
    tell(town, mover, message('story.movedIn', { household: roomy.name }));
  }
}

/** A couple who live apart, or have no bed for a baby, take the smallest vacant home with a bed to spare. */
export function setUpHomes(town: Town, families: Families, couples: readonly Couple[]): void {
  const vacancies = new Vacancies(town);
  for (const couple of couples) {
    const households = couple.map((each) => householdOf(town, each));
    const isApart = households[0] !== households[1];
    if (!isApart && (vacancies.isEmpty || spareBeds(town, families, households[0]) > 0)) continue;
    const brood = broodOf(town, families, couple);
    const hasItToThemselves = !isApart && families.get(households[0])?.length === brood.length;

    const home = vacancies.take(brood.length + 1);
    if (home && hasItToThemselves) rehouse(town, households[0], brood, home);
    else if (home) {
      const household = foundHousehold(town, couple[0].familyName, home);
      town.thisYear.tally.newHouseholds++;
      for (const mover of brood) {
        moveInto(town, families, mover, household);
        tell(town, mover, message(isAdult(mover) ? 'story.setUpHome' : 'story.movedWithParents'));
      }
    } else if (isApart) moveInTogether(town, families, brood, households);
  }
}

function obstacleFor(town: Town, families: Families, [one, other]: Couple): BirthObstacle | null {
  if (one.householdId !== other.householdId) return 'livingApart';
  const household = householdOf(town, one);
  if (spareBeds(town, families, household) < 1) return 'noRoom';
  return isGettingBy(household) ? null : 'notGettingBy';
}

/** A couple's chance of a first child in a year. `petitionsPercent` is what answered petitions add. */
export const birthChanceOf = ({ familyGrant }: TownRecords, petitionsPercent: number): Resolved =>
  resolve(message('channel.births'), 'share', [
    base(message('channel.cause.anyCouple'), COUPLES.birthChance),
    percent(message('channel.cause.familyGrant'), (100 * familyGrant) / COUPLES.grantToDouble),
    percent(message('channel.cause.petitions'), petitionsPercent),
    within(message('channel.cause.atMost'), 0, 1),
  ]);

export function haveChildren(town: Town, families: Families, couples: readonly Couple[], birthChance: number): void {
  const { tally } = town.thisYear;
  for (const couple of couples) {
    tally.couples++;
    const obstacle = obstacleFor(town, families, couple);
    if (obstacle) {
      tally[obstacle]++;
      continue;
    }
    const household = householdOf(town, couple[0]);
    const housemates = families.get(household) ?? [];
    const odds = housemates
      .filter((each) => isChildOf(each, couple))
      .reduce<number>((so) => so * COUPLES.perChild, birthChance * favourOf(homeOf(town, household)));
    if (!chance(town.random.aging, odds)) continue;
    const { familyName, householdId } = couple[0];
    const baby = addResident(town, housemates, { familyName, householdId, ...childOf(couple) });
    tell(town, baby, message('story.bornTo', { parents: couple.map(nameOf) }));
    for (const parent of couple) tell(town, parent, message('story.welcomedChild', { child: baby.givenName }));
    spend(town, 'familyGrants', household, town.familyGrant);
    tally.births++;
  }
}
