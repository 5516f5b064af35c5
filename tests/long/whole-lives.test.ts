import { describe, expect, it } from 'vitest';
import { createCampaign } from '#main/simulation/game/world';
import { townProblem } from '#main/simulation/town/problems';
import { passYear } from '#main/simulation/town/year';
import { answerPetition } from '#main/tools/bots/campaign/magistrate';
import { playDay } from '#main/tools/bots/play';
import { sumOf } from '#shared/maths';
import { levelOf } from '#shared/town/people';
import { isRuin } from '#shared/town/town';
import { festivalOf } from '../support/large-town';
import { lastYear, lotFor, totalOf } from '../support/towns';
import { must } from '../support/worlds';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

describe('thirty days, with a school and a police station', () => {
  function expectWholeLives(seed, passDay) {
    const world = createCampaign(seed);
    const { town } = world.campaign;
    const first = structuredClone(town);
    expect([town.residents.length, town.households.length, town.treasury.coins]).toEqual([48, 5, 2400]);
    for (const kind of ['school', 'police']) must(world, { type: 'buildInTown', site: lotFor(town, kind) });
    for (let day = 1; day <= 30; day++) passDay(world, town);

    const before = new Map(first.residents.map((resident) => [resident.id, resident]));
    const survivors = town.residents.filter(({ id }) => before.has(id));
    expect(town.year).toBe(30);
    expect(new Set(survivors.map(({ id, age }) => age - before.get(id).age))).toEqual(new Set([30]));
    expect(survivors.some((each) => levelOf(each) > levelOf(before.get(each.id)))).toBe(true);
    const tallies = 'pupils hires crimes crimesResolved residentTrade visitorTrade retirements deathsOfAge births';
    for (const tally of tallies.split(' ')) expect(totalOf(town, tally), tally).toBeGreaterThan(0);
    const budgetOf = (line) => sumOf(town.pastYears, ({ budget }) => budget[line]);
    expect(budgetOf('incomeTax')).toBeGreaterThan(0);
    expect(budgetOf('basicIncome')).toBeLessThan(0);
    expect(new Set(town.pastYears.map(({ treasury }) => treasury)).size).toBeGreaterThan(20);
    expect(townProblem(town)).toBeNull();
  }

  it.each(SEEDS)('on seed %i, with festival summaries fed in', (seed) => {
    expectWholeLives(seed, (_, town) => passYear(town, festivalOf(450)));
  });

  it('with the real crowd, at a cap of 150', { timeout: 120_000 }, () => {
    expectWholeLives(1, (world, town) => {
      must(world, { type: 'setTicketCap', tickets: 150 });
      // The least that a player would do, so that one early fire at the school does not decide thirty years.
      for (const { id } of town.buildings.filter(isRuin)) must(world, { type: 'repair', buildingId: id });
      answerPetition(world, world.campaign);
      const { admitted, gatecrashers } = playDay(world, () => {});
      expect(admitted).toBeGreaterThan(140);
      expect(admitted).toBeLessThanOrEqual(150);
      expect(lastYear(town).festival.attendance).toBe(admitted - gatecrashers);
      expect(gatecrashers).toBeLessThan(0.25 * admitted);
    });
  });
});
