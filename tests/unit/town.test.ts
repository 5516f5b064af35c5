import { describe, expect, it } from 'vitest';
import { morningReport } from '#main/simulation/game/views/morning-report';
import { conditionsOf } from '#main/simulation/town/conditions';
import { foundTown } from '#main/simulation/town/founding';
import { settleHouseholds } from '#main/simulation/town/households';
import { bury } from '#main/simulation/town/lives';
import { filledPosts } from '#main/simulation/town/lookups';
import { townProblem } from '#main/simulation/town/problems';
import { crimePressure } from '#main/simulation/town/rates';
import { aging } from '#main/simulation/town/services/aging';
import { education } from '#main/simulation/town/services/education';
import { burn } from '#main/simulation/town/services/fire';
import { labour } from '#main/simulation/town/services/labour';
import { passYear } from '#main/simulation/town/year';
import { milestoneAt, milestoneName } from '#shared/content/milestones';
import { toastsAfter } from '#shared/hud/toasts';
import { sumOf } from '#shared/maths';
import { nameOf, stageAt } from '#shared/town/people';
import { at } from '../support/cells';
import { festivalOf, grant, largeTown } from '../support/large-town';
import { readOut } from '../support/read-out';
import { build, command, lastYear, lotFor, years } from '../support/towns';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ofKind = (town, kind) => town.buildings.find((building) => building.kind === kind);
const findingOn = (town, topic) => readOut(morningReport(town)).find((finding) => finding.topic === topic);

describe('edges', () => {
  it.each([
    [30, 'Founding', 1],
    [31, 'Growth', 1.5],
    [60, 'Growth', 1.5],
    [61, 'Maturation', 2],
    [100, 'Maturation', 2],
    [101, 'Flourishing', 3],
  ])('a town of %i is in %s, at ×%d', (population, name, multiplier) => {
    const milestone = milestoneAt(population);
    expect([readOut(milestoneName(milestone)), milestone.multiplier]).toEqual([name, multiplier]);
    const { working } = readOut(crimePressure({ ...conditionsOf(foundTown(1)), population }, 0));
    expect(working.find(({ cause }) => cause.includes(name))?.amount ?? 1).toBe(multiplier);
  });

  it.each([
    [31, 'Growth', 'Founding'],
    [61, 'Maturation', 'Growth'],
    [101, 'Flourishing', 'Maturation'],
  ])('a town that falls from %i leaves %s for %s, with one event and a toast', (population, from, to) => {
    const town = largeTown(120);
    bury(town, town.residents.slice(population), 'Age');
    settleHouseholds(town);
    for (const resident of town.residents) Object.assign(resident, { age: 66, job: null });
    town.residents[0].age = 89;
    const changes = passYear(town, festivalOf(0)).filter(({ type }) => type === 'milestoneChanged');
    expect(changes).toMatchObject([{ from: { key: from.toLowerCase() }, to: { key: to.toLowerCase() } }]);
    expect(toastsAfter([], changes[0], 0)[0].text).toBe(`The town has shrunk back to ${to}`);
  });

  it('announces each milestone once on the way up', () => {
    const town = build(foundTown(1), 'school', 'hospital', 'inn', 'inn', 'works', ...Array(6).fill('house'));
    const changes = [];
    while (town.residents.length <= 60 && town.year < 20) changes.push(...passYear(town, festivalOf(1000)).slice(1));
    expect(changes.map((event) => toastsAfter([], event, 0)[0].text)).toEqual([
      'Milestone: Maturation! Troubles are now ×2',
    ]);
  });

  it.each([
    [6, 'child', false, false],
    [7, 'student', true, false],
    [17, 'student', true, false],
    [18, 'worker', false, true],
    [64, 'worker', false, true],
    [65, 'retiree', false, false],
    [89, 'retiree', false, false],
  ])('on turning %i someone is a %s', (age, stage, isAtSchool, hasJob) => {
    const town = build(foundTown(1), 'school', ...Array(8).fill('shop'));
    const resident = town.residents.find(({ job }) => job && job.buildingId !== ofKind(town, 'school').id);
    Object.assign(resident, { age: age - 1, job: age > 18 && age <= 65 ? resident.job : null });
    for (const service of [aging, education, labour]) service(town, festivalOf(0));
    expect(town.residents).toContain(resident);
    expect([stageAt(resident.age), resident.schoolId !== 0, resident.job !== null]).toEqual([
      stage,
      isAtSchool,
      hasJob,
    ]);
  });

  it('on turning 90 someone dies, and their story can still be read', () => {
    const town = foundTown(1);
    const elder = town.residents.find(({ age }) => age === 88);
    years(town, 1);
    expect(town.residents).toContain(elder);
    years(town, 1);
    expect(town.residents).not.toContain(elder);
    expect(readOut(town.departed.find(({ id }) => id === elder.id).story.at(-1).text)).toBe('Died peacefully, aged 90');
    expect(findingOn(town, 'deaths').what).toContain(nameOf(elder));
    expect(morningReport(town)[0].tone, 'a death of old age does not lead the report').toBe('bad');
  });

  it.each([
    [6, []],
    [7, ['doctor', 'engineer', 'teacher']],
    [11, ['chiefEngineer', 'doctor', 'engineer', 'teacher']],
  ])('workers with %i years of school can be: %j', (schoolYears, trades) => {
    const town = foundTown(1);
    for (const resident of town.residents) Object.assign(resident, { schoolYears, job: null });
    build(town, 'school', 'hospital', 'works');
    const held = new Set(filledPosts(town).map(({ trade }) => trade));
    expect([...held].filter((name) => /doctor|engineer|teacher/i.test(name)).toSorted()).toEqual(trades);
    expect(held).toContain('shopkeeper');
  });
});

describe('the player’s commands', () => {
  it('refuse what does not fit or cannot be paid for, and change nothing', () => {
    const town = foundTown(1);
    const before = structuredClone(town);
    const school = (x, z) =>
      command(town, { type: 'buildInTown', site: { kind: 'school', ...at(x, z), facing: 'south' } });
    expect([school(5, 5), school(48, -8), school(10, -8), school(6, -20)]).toEqual([
      'outsideTown',
      'outsideTown',
      'onStreet',
      'occupied',
    ]);
    expect(command(town, { type: 'repair', buildingId: 1 })).toBe('notDamaged');
    expect(command(town, { type: 'demolishInTown', buildingId: 1 })).toBe('nowhereToGo');
    expect(command(town, { type: 'demolishInTown', buildingId: 999 })).toBe('noSuchBuilding');
    expect(town).toEqual(before);
    grant(town, 499 - town.treasury.coins);
    expect(school(3, -8)).toBe('noMoney');
    grant(town, 1);
    expect([school(3, -8), town.treasury.coins]).toEqual([undefined, 0]);
  });

  it('refund a building whole in its own year and by a quarter later, rehouse its people, and keep one business', () => {
    const town = build(foundTown(1), 'school', 'police', 'house');
    const refundFor = (building) => {
      const before = town.treasury.coins;
      return command(town, { type: 'demolishInTown', buildingId: building.id }) ?? town.treasury.coins - before;
    };
    expect(refundFor(ofKind(town, 'school'))).toBe(500);
    expect(refundFor(town.buildings[0])).toBe(80);
    expect(town.households[0].homeId).toBe(town.buildings.at(-1).id);
    years(town, 1);
    expect(refundFor(ofKind(town, 'police'))).toBe(100);
    expect(['inn', 'inn', 'shop', 'shop'].map((kind) => refundFor(ofKind(town, kind)))).toEqual([
      65,
      65,
      40,
      'lastBusiness',
    ]);
    expect(townProblem(town)).toBeNull();
  });

  it('in a deficit build nothing, but repair; and services work at half strength', () => {
    const town = build(foundTown(1), 'police', 'school');
    burn(town, [ofKind(town, 'inn')], 0);
    grant(town, -1 - town.treasury.coins);
    expect(command(town, { type: 'buildInTown', site: lotFor(town, 'cottage') })).toBe('deficit');
    expect(conditionsOf(town).staff).toMatchObject({ police: 1, school: 1 });
    expect(command(town, { type: 'repair', buildingId: ofKind(town, 'inn').id })).toBeUndefined();
    expect(town.treasury.coins).toBe(-105);
  });
});

describe('a fire', () => {
  it('stops a building working until it is repaired', () => {
    const town = build(foundTown(1), 'school');
    const school = ofKind(town, 'school');
    burn(town, [school], 0);
    expect(lastYear(years(town, 1)).tally).toMatchObject({ pupils: 0, ruins: expect.toSatisfy((ruins) => ruins > 0) });
    expect(findingOn(town, 'school').help).toBe('Repair the school.');
    command(town, { type: 'repair', buildingId: school.id });
    expect(lastYear(years(town, 1)).tally.pupils).toBeGreaterThan(10);
  });

  it('spreads between buildings that touch, never across a gap, and not if it is put out', () => {
    const ruinsAfter = (gap, putOutChance) =>
      sumOf(SEEDS, (seed) => {
        const town = foundTown(seed);
        for (const x of [1, 4 + gap])
          command(town, { type: 'buildInTown', site: { kind: 'shop', ...at(x, -6), facing: 'north' } });
        burn(town, [town.buildings.at(-1)], putOutChance);
        return town.thisYear.tally.burntDown;
      });
    expect(ruinsAfter(0, 0)).toBeGreaterThan(10);
    expect([ruinsAfter(1, 0), ruinsAfter(0, 1)]).toEqual([10, 0]);
  });
});

describe('the morning report', () => {
  it('says what holds births back and what would help, and stops asking once it is built', () => {
    const town = years(foundTown(1), 1);
    expect(findingOn(town, 'births')).toMatchObject({
      why: expect.stringContaining('no bed to spare'),
      build: 'cottage',
    });
    expect(findingOn(town, 'school')).toMatchObject({ tone: 'bad', help: 'Build a school.', build: 'school' });
    expect(findingOn(town, 'crime').why).toMatch(/unemployment/);
    build(town, 'school', ...Array(8).fill('cottage'));
    expect([findingOn(town, 'births').build, findingOn(town, 'school').build]).toEqual([null, null]);
  });
});
