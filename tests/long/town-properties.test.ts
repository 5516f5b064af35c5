import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { campaignView } from '#main/simulation/game/views/campaign';
import { hudOf } from '#main/simulation/game/views/hud';
import { morningReport } from '#main/simulation/game/views/morning-report';
import { createCampaign } from '#main/simulation/game/world';
import { foundTown } from '#main/simulation/town/founding';
import { settleHouseholds } from '#main/simulation/town/households';
import { bury } from '#main/simulation/town/lives';
import { townProblem } from '#main/simulation/town/problems';
import { townSchema } from '#main/simulation/town/state';
import { passYear } from '#main/simulation/town/year';
import { decodeDocument, encodeDocument } from '#main/storage/document';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { bannersFor } from '#shared/hud/banners';
import { sumOf } from '#shared/maths';
import { deathsIn, NO_FESTIVAL } from '#shared/town/records';
import { festivalOf, grant } from '../support/large-town';
import { readOut } from '../support/read-out';
import { tampered } from '../support/saves';
import { anyTownCommand, command, lastYear, years } from '../support/towns';
import { script } from '../support/worlds';

const anyYear = fc.record({
  commands: fc.array(anyTownCommand, { maxLength: 4 }),
  festival: fc.tuple(fc.nat(3000), fc.nat(20)).map(([attendance, injuries]) => festivalOf(attendance, injuries)),
});
const anyHistory = (length) => fc.array(anyYear, { minLength: length, maxLength: length });

function live(town, { commands, festival }) {
  for (const commandFor of commands) command(town, commandFor(town));
  passYear(town, festival);
}

describe('over 200 years of random commands', { timeout: 120_000 }, () => {
  it('money is conserved, only births and deaths change the population, and everyone has one home and one job at most', () => {
    fc.assert(
      fc.property(fc.nat(), anyHistory(200), (seed, history) => {
        const town = foundTown(seed);
        for (const year of history) {
          const [before, treasury, { nextId }] = [new Set(town.residents), town.treasury.coins, town];
          live(town, year);
          const record = lastYear(town);
          const accounts = [town.treasury, town.outside, ...town.households, ...town.buildings];
          expect(accounts.every(({ coins }) => Number.isInteger(coins))).toBe(true);
          expect(sumOf(accounts, ({ coins }) => coins)).toBe(0);
          expect(sumOf(Object.values(record.budget), Number)).toBe(town.treasury.coins - treasury);
          expect(town.residents.length).toBe(before.size + record.tally.births - deathsIn(record));
          const newcomers = town.residents.filter((resident) => !before.has(resident));
          expect(newcomers.every(({ id, age, parentIds }) => id >= nextId && age === 0 && parentIds.length === 2)).toBe(
            true,
          );
          expect(townProblem(town)).toBeNull();
          expect(JSON.stringify(readOut(morningReport(town)))).not.toMatch(/undefined|NaN|Infinity|"\."/);
        }
      }),
      { numRuns: 12 },
    );
  });

  it('saving and loading changes nothing', () => {
    fc.assert(
      fc.property(fc.nat(), anyHistory(200), fc.nat(199), (seed, history, savedAfter) => {
        const straight = foundTown(seed);
        let reloaded = foundTown(seed);
        history.forEach((year, index) => {
          live(straight, year);
          live(reloaded, year);
          if (index % 20 === savedAfter % 20) reloaded = townSchema.parse(decodeDocument(encodeDocument(reloaded)));
        });
        expect(JSON.stringify(townSchema.parse(reloaded))).toBe(JSON.stringify(townSchema.parse(straight)));
      }),
      { numRuns: 5 },
    );
  });
});

it('any deficit can be repaid, whatever led to it', () => {
  fc.assert(
    fc.property(fc.nat(), anyHistory(25), fc.nat(50_000), (seed, history, debt) => {
      const town = foundTown(seed);
      for (const year of history) live(town, year);
      grant(town, -debt - 1 - town.treasury.coins);
      command(town, { type: 'setBasicIncome', coins: 0 });
      for (const { id, kind } of town.buildings)
        if (/school|police|hospital|fire/.test(kind)) command(town, { type: 'demolishInTown', buildingId: id });
      while (town.treasury.coins < 0 && town.year < 125) passYear(town, NO_FESTIVAL);
      expect(town.treasury.coins).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 15 },
  );
});

describe('when people die', () => {
  function loseAll(town, isLost) {
    bury(town, town.residents.filter(isLost), 'Illness');
    settleHouseholds(town);
    expect(townProblem(town)).toBeNull();
  }

  it('orphans are taken in, with their inheritance, and their home falls vacant', () => {
    const town = foundTown(1);
    const [household] = town.households;
    const orphans = town.residents.filter(({ householdId, age }) => householdId === household.id && age < 18);
    loseAll(town, ({ householdId, age }) => householdId === household.id && age >= 18);
    expect(town.households).not.toContain(household);
    expect(town.households.find(({ id }) => id === orphans[0].householdId).coins).toBe(700);
    expect(orphans.map(({ story }) => readOut(story.at(-1).text))).toEqual(
      Array(4).fill(expect.stringContaining('Was taken in')),
    );
  });

  it('children with no adult left grow up where they are', () => {
    const town = foundTown(1);
    loseAll(town, ({ age }) => age >= 15);
    expect(years(town, 8).residents.some(({ job }) => job)).toBe(true);
    expect(townProblem(town)).toBeNull();
  });

  it('a town that dies out leaves its estates to the treasury, says so, and can be played and saved', () => {
    const world = createCampaign(1);
    loseAll(world.campaign.town, () => true);
    expect(world.campaign.town.treasury.coins).toBe(2400 + 5 * 350);
    script(world, 'pass_years 3 400\nassert_population eq 0\nassert_milestone founding\nwait 100');
    expect(bannersFor(hudOf(world))).toContain('The town has died out');
    expect(campaignView(world, world.campaign).rates.illness.value).toBeGreaterThan(0);
    expect(hashOf(decodeWorld(encodeWorld(world)))).toBe(hashOf(world));
  });
});

it.each([
  ['its money does not add up', (town) => town.treasury.coins++],
  ['someone has no household', (town) => (town.residents[0].householdId = 999)],
  ['a household has no home of its own', (town) => (town.households[0].homeId = town.households[1].homeId)],
  ['two people hold one job', (town) => (town.residents[0].job = town.residents.findLast(({ job }) => job).job)],
  ['two town buildings overlap', (town) => Object.assign(town.buildings[0], { x: town.buildings[1].x })],
  ['disagree on the year', (town) => (town.year = 9)],
])('a save is refused if %s', (message, tamper) => {
  expect(() => decodeWorld(tampered(createCampaign(1), ({ campaign }) => tamper(campaign.town)))).toThrow(message);
});
