/** The town that a campaign starts with: five households of four generations, and a few businesses. */

import { between, createRandom, fraction } from '#main/simulation/core/random';
import type { TownSite } from '#shared/content/town-buildings';
import { TOWN_AREA } from '#shared/grounds/valley';
import { message } from '#shared/text/message';
import { AGES, EDUCATION, type Household, levelOf, nameOf, type Resident } from '#shared/town/people';
import { blankYear } from '#shared/town/records';
import type { TownBuilding } from '#shared/town/town';
import { foundHousehold } from './households';
import { addResident, childOf } from './lives';
import { pay } from './money';
import { labour } from './services/labour';
import { type Town, TOWN_STREAMS } from './state';
import { closeBooks } from './year';

const FOUNDING = { treasury: 2400, savings: 350, taxPercent: 30, basicIncome: 8 };

const FAMILY_NAMES = (
  'Alder Barrow Cobb Dace Ellery Fenn Garrick Hale Ibarra Joyner Kestrel Lacey Marsh Nakai Oduya Pell Rook Sayer ' +
  'Tiwari Underhill Voss Wick Yarrow'
).split(' ');

/** Tiles are counted from the town's corner. The houses come first, one for each of `FAMILIES` in turn. */
const SITES: TownSite[] = [
  { kind: 'house', x: 7, z: 7, facing: 'south' },
  { kind: 'house', x: 1, z: 7, facing: 'south' },
  { kind: 'house', x: 15, z: 1, facing: 'west' },
  { kind: 'house', x: 27, z: 7, facing: 'south' },
  { kind: 'house', x: 33, z: 7, facing: 'south' },
  { kind: 'inn', x: 15, z: 7, facing: 'south' },
  { kind: 'shop', x: 21, z: 8, facing: 'south' },
  { kind: 'shop', x: 15, z: 15, facing: 'west' },
  { kind: 'inn', x: 41, z: 7, facing: 'south' },
];

/**
 * Each household's ages: a grandparent's (0 for none), the couple's and their children's. `levels` is the couple's
 * education.
 */
const FAMILIES = [
  { elder: 88, couple: [44, 43], levels: [2, 1], children: [22, 20, 18, 15, 12, 8, 4] },
  { elder: 84, couple: [63, 61], levels: [3, 1], children: [30, 27, 25, 23, 21, 19] },
  { elder: 77, couple: [42, 40], levels: [2, 0], children: [21, 19, 16, 13, 10, 6, 2] },
  { elder: 0, couple: [47, 44], levels: [1, 2], children: [24, 22, 19, 17, 14, 11, 9, 5] },
  { elder: 64, couple: [39, 38], levels: [2, 1], children: [18, 16, 13, 10, 7, 3] },
];

export function addBuilding(town: Town, site: TownSite): TownBuilding {
  const { kind, x, z, facing } = site;
  const building: TownBuilding = {
    id: town.nextId++,
    kind,
    x,
    z,
    facing,
    constructionState: 'functioning',
    needs: { wood: 0, stone: 0, days: 0 },
    isFavoured: false,
    cutOffIn: 0,
    isByRiver: false,
    coins: 0,
    profit: 0,
    isClosed: false,
    builtInYear: town.year,
    burntInYear: null,
    dutyMinutes: 0,
  };
  town.buildings.push(building);
  return building;
}

/** Fills a household from a row of `FAMILIES`, and backdates each life story to before the first year. */
export function addFamily(town: Town, household: Household, family: number): void {
  const { elder, couple, levels, children } = FAMILIES[family % FAMILIES.length];
  const members: Resident[] = [];
  const add = (age: number, level: number, parents: Resident[]): Resident => {
    const details = { age, schoolYears: EDUCATION[level].years, ...childOf(parents) };
    const resident = addResident(town, members, { familyName: household.name, householdId: household.id, ...details });
    const born =
      parents.length > 0 ? message('story.bornTo', { parents: parents.map(nameOf) }) : message('story.bornAway');
    resident.story.push({ year: -age, text: born });
    if (levelOf(resident) > 0) {
      const text = message('story.finishedEducation', { level: EDUCATION[level].key });
      resident.story.push({ year: AGES.student + resident.schoolYears - 1 - age, text });
    }
    resident.story.push({ year: 0, text: message('story.cameFirst') });
    return resident;
  };
  const elders = elder ? [add(elder, 0, [])] : [];
  const parents = [add(couple[0], levels[0], elders), add(couple[1], levels[1], [])];
  [parents[0].partnerId, parents[1].partnerId] = [parents[1].id, parents[0].id];
  for (const age of children) {
    add(age, age >= AGES.worker ? Math.floor(between(town.random.aging, 0, 2.6)) : 0, parents);
  }
  pay(town.outside, household, FOUNDING.savings);
}

/** No people, no buildings and no money. */
export const emptyTown = (seed: number): Town => ({
  year: 0,
  residents: [],
  departed: [],
  households: [],
  buildings: [],
  treasury: { coins: 0 },
  outside: { coins: 0 },
  taxPercent: FOUNDING.taxPercent,
  basicIncome: FOUNDING.basicIncome,
  familyGrant: 0,
  priorities: { chains: 'normal', training: 'normal', recovery: 'normal', workshops: 'normal' },
  rations: 0,
  crimePressure: 0,
  thisYear: blankYear(0),
  pastYears: [],
  nextId: 1,
  random: Object.fromEntries(TOWN_STREAMS.map((name) => [name, createRandom(seed, name)])) as Town['random'],
});

export function foundTown(seed: number, moreCoins = 0): Town {
  const town = emptyTown(seed);
  const names = [...FAMILY_NAMES];
  for (const site of SITES) {
    addBuilding(town, { ...site, x: TOWN_AREA.x + site.x, z: TOWN_AREA.z + site.z }).builtInYear = -1;
  }
  for (const family of FAMILIES.keys()) {
    const [name] = names.splice(Math.floor(fraction(town.random.aging) * names.length), 1);
    addFamily(town, foundHousehold(town, name, town.buildings[family]), family);
  }
  pay(town.outside, town.treasury, FOUNDING.treasury + moreCoins);
  labour(town);
  closeBooks(town);
  return town;
}
