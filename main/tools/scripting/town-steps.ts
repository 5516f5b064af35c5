/** The script words that set up and check the campaign's town. */

import { noteTownChange } from '#main/simulation/campaign/calendar';
import { resolveDay } from '#main/simulation/campaign/resolve-day';
import { scaledDay } from '#main/simulation/campaign/scaled-day';
import { surveyOf, townShareOf } from '#main/simulation/campaign/ways/survey';
import { blankDay } from '#main/simulation/festival/state';
import type { World } from '#main/simulation/game/world';
import { staffOf } from '#main/simulation/town/lookups';
import { pay } from '#main/simulation/town/money';
import { burn } from '#main/simulation/town/services/fire';
import type { Town } from '#main/simulation/town/state';
import { type Milestone, milestoneAt, milestoneName, MILESTONES } from '#shared/content/milestones';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { ALL_KINDS } from '#shared/content/town-buildings';
import { countOf } from '#shared/maths';
import { inEnglish } from '#shared/text/translate';
import { TALLIES } from '#shared/town/records';
import { CONSTRUCTION_STATES } from '#shared/town/town';
import { campaignOf, townBuildingOn } from './addresses';
import { being, counting } from './game-assertions';
import type { GameStep } from './scripted-session';
import type { Vocabulary } from './words';

const MAX_YEARS = 1000;
const MAX_COINS = 1e9;

const townOf = (world: World): Town => campaignOf(world).town;

/** A script names a milestone as the English game does. */
const milestoneWord = (milestone: Milestone): string => inEnglish(milestoneName(milestone));

export const TOWN_STEPS: Vocabulary<GameStep> = {
  pass_years(words) {
    const years = words.whole('the years', 0, MAX_YEARS);
    const admitted = words.whole('the attendance', 0, MAX_ATTENDEES);
    const record = { ...blankDay(0), ticketHolders: admitted, admitted, sawTheirAct: admitted, peak: admitted };
    return ({ world }) => {
      const campaign = campaignOf(world);
      for (let year = 0; year < years; year++) {
        const passersBy = Math.round(admitted * townShareOf(surveyOf(campaign, world.grounds)));
        const share = Math.min(1, campaign.ticketCap / Math.max(1, admitted));
        resolveDay(world, campaign, scaledDay({ ...record, passersBy }, share), false);
      }
    };
  },
  set_treasury(words) {
    const coins = words.whole('the coins', -MAX_COINS, MAX_COINS);
    return ({ world }) => {
      const { outside, treasury } = townOf(world);
      pay(outside, treasury, coins - treasury.coins);
      noteTownChange(world, campaignOf(world));
    };
  },
  start_fire(words) {
    const cell = words.cell();
    return ({ world }) => {
      burn(townOf(world), [townBuildingOn(world, cell)], 0);
      noteTownChange(world, campaignOf(world));
    };
  },

  assert_population: counting('the population', (world) => townOf(world).residents.length),
  assert_households: counting('the households', (world) => townOf(world).households.length),
  assert_treasury: counting('the treasury', (world) => townOf(world).treasury.coins),
  assert_year: counting('the year', (world) => townOf(world).year),
  assert_milestone: (words) =>
    being('the milestone', words.oneOf(MILESTONES.map(milestoneWord)), (world) =>
      milestoneWord(milestoneAt(townOf(world).residents.length)),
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
    return counting(
      'the staff',
      (world) => staffOf(townOf(world)).get(townBuildingOn(world, cell))?.length ?? 0,
    )(words);
  },
  assert_town_building(words) {
    const cell = words.cell();
    return being(
      'the building',
      words.oneOf(CONSTRUCTION_STATES),
      (world) => townBuildingOn(world, cell).constructionState,
    );
  },
};
