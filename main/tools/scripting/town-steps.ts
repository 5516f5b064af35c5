/** The script commands for the campaign's town. */

import { resolveDay } from '#main/simulation/campaign/as-before';
import { noteTownChange } from '#main/simulation/campaign/calendar';
import type { Campaign } from '#main/simulation/campaign/state';
import { blankDay } from '#main/simulation/festival/state';
import type { World } from '#main/simulation/game/world';
import { staffOf } from '#main/simulation/town/lookups';
import { pay } from '#main/simulation/town/money';
import { burn } from '#main/simulation/town/services/fire';
import type { Town } from '#main/simulation/town/state';
import { facingStreet, townBuildingAt } from '#shared/campaign/lots';
import { milestoneAt, MILESTONES } from '#shared/content/milestones';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { ALL_KINDS } from '#shared/content/town-buildings';
import { type Cell, FACINGS } from '#shared/grid';
import { countOf } from '#shared/maths';
import { TALLIES } from '#shared/town/records';
import { CONSTRUCTION_STATES, POLICY_LIMITS, type TownBuilding } from '#shared/town/town';
import { StepFailure } from './errors';
import { type GameStep, playing } from './game-actions';
import { being, counting } from './game-assertions';
import type { Vocabulary, Words } from './words';

const MAX_YEARS = 1000;
const MAX_COINS = 1e9;

export function campaignOf({ campaign }: World): Campaign {
  if (!campaign) throw new StepFailure('only a campaign has a town: begin with reset_game campaign');
  return campaign;
}

const townOf = (world: World): Town => campaignOf(world).town;

function buildingAt(world: World, cell: Cell): TownBuilding {
  const building = townBuildingAt(townOf(world), cell);
  if (!building) throw new StepFailure('no town building stands on that tile');
  return building;
}

function onBuilding(type: 'repair' | 'demolishInTown', words: Words): GameStep {
  const cell = words.cell();
  return (session) => void session.command({ type, buildingId: buildingAt(session.world, cell).id });
}

export const TOWN_STEPS: Vocabulary<GameStep> = {
  town_build(words) {
    const [kind, cell] = [words.oneOf(ALL_KINDS), words.cell()];
    const facing = words.maybe(FACINGS) ?? facingStreet(kind, cell);
    return playing({ type: 'buildInTown', site: { kind, ...cell, facing } });
  },
  town_repair: (words) => onBuilding('repair', words),
  town_demolish: (words) => onBuilding('demolishInTown', words),
  set_tax: (words) => playing({ type: 'setTax', percent: words.whole('the percentage', 0, POLICY_LIMITS.taxPercent) }),
  set_basic_income: (words) =>
    playing({ type: 'setBasicIncome', coins: words.whole('the coins', 0, POLICY_LIMITS.basicIncome) }),
  set_ticket_cap: (words) =>
    playing({ type: 'setTicketCap', tickets: words.whole('the tickets', 0, POLICY_LIMITS.ticketCap) }),
  run_as_before: () => playing({ type: 'runAsBefore' }),

  pass_years(words) {
    const years = words.whole('the years', 0, MAX_YEARS);
    const admitted = words.whole('the attendance', 0, MAX_ATTENDEES);
    const record = { ...blankDay(0), ticketHolders: admitted, admitted, sawTheirAct: admitted, peak: admitted };
    return ({ world }) => {
      for (let year = 0; year < years; year++) resolveDay(world, campaignOf(world), record);
    };
  },
  set_treasury(words) {
    const coins = words.whole('the coins', -MAX_COINS, MAX_COINS);
    return ({ world }) => {
      const { outside, treasury } = townOf(world);
      pay(outside, treasury, coins - treasury.coins);
      noteTownChange(world);
    };
  },
  start_fire(words) {
    const cell = words.cell();
    return ({ world }) => {
      burn(townOf(world), [buildingAt(world, cell)], 0);
      noteTownChange(world);
    };
  },

  assert_population: counting('the population', (world) => townOf(world).residents.length),
  assert_households: counting('the households', (world) => townOf(world).households.length),
  assert_treasury: counting('the treasury', (world) => townOf(world).treasury.coins),
  assert_year: counting('the year', (world) => townOf(world).year),
  assert_milestone: (words) =>
    being(
      'the milestone',
      words.oneOf(MILESTONES.map(({ name }) => name)),
      (world) => milestoneAt(townOf(world).residents.length).name,
    ),
  assert_last_year(words) {
    const tally = words.oneOf(TALLIES);
    return counting(`last year’s ${tally}`, (world) => townOf(world).pastYears[townOf(world).year].tally[tally])(words);
  },
  assert_town_buildings(words) {
    const kind = words.oneOf(ALL_KINDS);
    return counting(`the ${kind} count`, (world) => countOf(townOf(world).buildings, (each) => each.kind === kind))(
      words,
    );
  },
  assert_staff(words) {
    const cell = words.cell();
    return counting('the staff', (world) => staffOf(townOf(world)).get(buildingAt(world, cell))?.length ?? 0)(words);
  },
  assert_town_building(words) {
    const cell = words.cell();
    return being(
      'the building',
      words.oneOf(CONSTRUCTION_STATES),
      (world) => buildingAt(world, cell).constructionState,
    );
  },
};
