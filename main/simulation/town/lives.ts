/** Adding residents and burying them: the only two ways in which the population changes. */

import { fraction } from '#main/simulation/core/random';
import { message } from '#shared/text/message';
import { nameOf, type Resident } from '#shared/town/people';
import { partnerOf, tell } from './lookups';
import type { Town } from './state';

const DEPARTED_KEPT = 100;

const GIVEN_NAMES = (
  'Abel Agnes Alba Alfie Amina Arlo Asha Aubrey Basil Bess Bruno Carys Cato Chidi Clem Cora Dara Davi Delia Dilys ' +
  'Eben Effie Elio Elke Esme Ezra Fern Flora Folu Freya Gil Greta Hal Hester Hiro Ida Imre Ira Isla Jago Jess Joss ' +
  'Kaya Keir Kezia Lalo Leif Lila Linus Lowri Mae Malik Maren Moss Nalin Nat Nia Niko Odile Olin Oona Osei Pax Perla ' +
  'Petra Rahul Remy Rhea Robin Rufus Sabe Selma Seth Sunny Tariq Tess Tilly Tobit Ulla Una Vera Vida Wilf Wyn Yuki Zed'
).split(' ');

/** How many of the newest residents a baby's name is checked against. In any town that can be played, that is everyone. */
const NAMESAKES_CHECKED = 400;

/**
 * A name that nobody has at home or in the family. If every one is taken, the family is so large that names have to
 * repeat.
 */
function givenName(town: Town, housemates: readonly Resident[], familyName: string): string {
  const kin = town.residents.slice(-NAMESAKES_CHECKED).filter((other) => other.familyName === familyName);
  const taken = new Set([...housemates, ...kin].map((other) => other.givenName));
  const first = Math.floor(fraction(town.random.aging) * GIVEN_NAMES.length);
  return [...GIVEN_NAMES.slice(first), ...GIVEN_NAMES].find((name) => !taken.has(name)) ?? GIVEN_NAMES[first];
}

/** Adds the newcomer to the town, and also to `housemates`. */
export function addResident(
  town: Town,
  housemates: Resident[],
  details: Pick<Resident, 'familyName' | 'householdId'> & Partial<Resident>,
): Resident {
  const resident: Resident = {
    id: town.nextId++,
    givenName: givenName(town, housemates, details.familyName),
    age: 0,
    partnerId: 0,
    parentIds: [],
    ancestorIds: [],
    schoolYears: 0,
    schoolId: 0,
    job: null,
    exhaustion: 0,
    isRested: false,
    isIll: false,
    wish: null,
    nights: 0,
    rescues: 0,
    hasCrewed: false,
    isExcused: false,
    fame: 0,
    story: [],
    ...details,
  };
  town.residents.push(resident);
  housemates.push(resident);
  return resident;
}

/** The family ties that a child of these parents is born with. */
export const childOf = (parents: readonly Resident[]): Pick<Resident, 'parentIds' | 'ancestorIds'> => ({
  parentIds: parents.map(({ id }) => id),
  ancestorIds: parents.flatMap(({ id, parentIds }) => [id, ...parentIds]),
});

/** Removes the dead from the town. Call `settleHouseholds` afterwards, to deal with their estates and orphans. */
export function bury(town: Town, dead: readonly Resident[], cause: 'Age' | 'Illness'): void {
  for (const resident of dead) {
    const partner = partnerOf(town, resident);
    if (partner) {
      partner.partnerId = 0;
      tell(town, partner, message('story.lostPartner', { partner: nameOf(resident) }));
    }
    tell(town, resident, message(`story.diedOf${cause}`, { age: resident.age }));
    Object.assign(resident, { job: null, partnerId: 0, schoolId: 0, isIll: false });
  }
  const gone = new Set(dead);
  town.thisYear.tally[`deathsOf${cause}`] += dead.length;
  town.residents = town.residents.filter((resident) => !gone.has(resident));
  town.departed = [...town.departed, ...dead].slice(-DEPARTED_KEPT);
}
