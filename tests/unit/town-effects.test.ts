/** Paired runs: two towns that differ in one thing. */

import { describe, expect, it } from 'vitest';
import { summaryOfDay } from '#main/simulation/campaign/summary';
import { blankDay } from '#main/simulation/festival/state';
import { createCampaign } from '#main/simulation/game/world';
import { conditionsOf } from '#main/simulation/town/conditions';
import { foundTown } from '#main/simulation/town/founding';
import { settleHouseholds } from '#main/simulation/town/households';
import { bury } from '#main/simulation/town/lives';
import { crimePressure, fireIgnition, illnessOnset } from '#main/simulation/town/rates';
import { crime } from '#main/simulation/town/services/crime';
import { fire } from '#main/simulation/town/services/fire';
import { health } from '#main/simulation/town/services/health';
import { PLOT_TILES } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { festivalOf, grant } from '../support/large-town';
import { build, command, lastYear, totalOf, years } from '../support/towns';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe.each([
  [
    'crime',
    'police',
    (conditions) => crimePressure(conditions, 0),
    crime,
    (town) => town.crimePressure + 100 * town.thisYear.tally.crimes,
    1,
  ],
  ['illness', 'hospital', illnessOnset, health, (town) => town.thisYear.tally.illnesses, 500],
  ['fire', 'fireStation', fireIgnition, fire, (town) => town.thisYear.tally.fires, 1200],
])('%s', (_, institution, rateOf, service, harmIn, trials) => {
  /** Runs the service itself, on the same town with many different random streams. */
  function harmAfter(change) {
    const start = foundTown(1);
    change(start);
    const saved = JSON.stringify(start, (key, value) => (key === 'story' ? [] : value));
    return sumOf(seeds(trials), (seed) => {
      const town = JSON.parse(saved);
      for (const stream of Object.values(town.random)) stream.state = seed * 7919;
      service(town, festivalOf(0));
      return harmIn(town);
    });
  }
  const usual = () => {};

  it('scales by the milestone’s multiplier, and by nothing else at its edge', () => {
    const conditions = { ...conditionsOf(foundTown(1)), jobless: 0 };
    const each = (population) => rateOf({ ...conditions, population }).value / (service === crime ? population : 1);
    expect([31, 60, 61, 100, 101].map((population) => each(population) / each(30))).toEqual(
      [1.5, 1.5, 2, 2, 3].map((multiplier) => expect.closeTo(multiplier)),
    );

    const shrunkTo = (population) => (town) => {
      bury(town, town.residents.slice(population), 'Age');
      settleHouseholds(town);
    };
    const ratio = harmAfter(shrunkTo(31)) / harmAfter(shrunkTo(30));
    expect(ratio).toBeGreaterThan(1.3);
    expect(ratio).toBeLessThan(1.8);
  });

  it('rises with density', () => {
    const spreadOut = (town) =>
      town.buildings.slice(0, 5).forEach((home, index) => (home.z -= (index % 3) * PLOT_TILES));
    expect(harmAfter(usual)).toBeGreaterThan(1.05 * harmAfter(spreadOut));
  });

  it('rises with distress', () => {
    const ruined = (town) => town.households.forEach((household) => grant(town, -400, household));
    expect(harmAfter(ruined)).toBeGreaterThan(1.5 * harmAfter(usual));
  });

  it('falls with its institution, but only if that is staffed', () => {
    const staffed = (town) => build(town, institution);
    const empty = (town) => {
      const { id } = staffed(town).buildings.at(-1);
      for (const resident of town.residents) if (resident.job?.buildingId === id) resident.job = null;
    };
    expect(harmAfter(staffed)).toBeLessThan(0.6 * harmAfter(empty));
    expect(harmAfter(empty)).toBeGreaterThanOrEqual(harmAfter(usual));
  });
});

/** With its ruins repaired each year, so that a fire does not decide the comparison. */
function keptUp(town, count) {
  for (let year = 0; year < count; year++) {
    years(town, 1);
    for (const { id } of town.buildings) command(town, { type: 'repair', buildingId: id });
  }
  return town;
}

it.each(seeds(5))('schooling raises the tax take a generation later, on seed %i', (seed) => {
  const taxesWith = (...kinds) => {
    const town = build(foundTown(seed), 'works', 'works', 'works', 'inn', ...Array(6).fill('cottage'), ...kinds);
    grant(town, 1e5);
    const late = keptUp(town, 30).pastYears.slice(21);
    return sumOf(late, ({ budget }) => budget.incomeTax + budget.profitTax + 0.3 * budget.civicWages);
  };
  expect(taxesWith('school'), 'not counting the tax on teachers’ pay').toBeGreaterThan(1.15 * taxesWith());
});

it.each(seeds(5))('building homes raises births, on seed %i', (seed) => {
  const birthsWith = (homes) =>
    totalOf(keptUp(build(foundTown(seed), 'inn', 'inn', 'shop', 'works', ...homes), 10), 'births');
  expect(birthsWith(Array(10).fill('cottage'))).toBeGreaterThan(1.5 * birthsWith([]));
});

describe('the festival', () => {
  const after = (festival) => years(foundTown(1), 1, festival);

  it('brings businesses revenue, and the treasury tax and bills', () => {
    const [small, large, thrifty] = [festivalOf(200), festivalOf(2000), { ...festivalOf(2000), spending: 0 }].map(
      (each) => lastYear(after(each)),
    );
    expect(large.tally.visitorTrade).toBeGreaterThan(9 * small.tally.visitorTrade);
    expect(large.tally.visitorTrade).toBeGreaterThan(1.5 * thrifty.tally.visitorTrade);
    expect(large.budget.profitTax).toBeGreaterThan(5 * small.budget.profitTax);
    expect(large.budget.artistsFees, 'fees keep step with the crowd').toBe(10 * small.budget.artistsFees);
    expect(lastYear(after(festivalOf(2000, 50))).budget.cleanUp).toBe(large.budget.cleanUp - 200);
  });

  it('adds exhaustion and crime pressure on a big night', () => {
    const [small, large] = [200, 8000].map((attendance) => after(festivalOf(attendance)));
    const pressureOf = (town) => town.crimePressure + 100 * lastYear(town).tally.crimes;
    expect(conditionsOf(large).exhaustion).toBeGreaterThan(5 * conditionsOf(small).exhaustion);
    expect(illnessOnset(conditionsOf(large)).value).toBeGreaterThan(1.5 * illnessOnset(conditionsOf(small)).value);
    expect(pressureOf(large)).toBeGreaterThan(pressureOf(small) + 30);
  });

  it('costs money when it flops', () => {
    const day = { ...blankDay(1), ticketHolders: 400, admitted: 400 };
    const { campaign } = createCampaign(1);
    const refundsWith = (sawTheirAct) =>
      lastYear(after(summaryOfDay({ ...day, sawTheirAct }, campaign))).budget.refunds;
    expect([refundsWith(200), refundsWith(199)]).toEqual([0, -804]);
  });
});
