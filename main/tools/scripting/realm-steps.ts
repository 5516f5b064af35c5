/** The script words that set up and check settlements and acts. */

import { advanceAct } from '#main/simulation/campaign/acts/acts';
import { noteTownChange } from '#main/simulation/campaign/calendar';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import { isWon } from '#shared/campaign/acts';
import { GOODS } from '#shared/campaign/realm';
import { campaignOf, settlementOf } from './addresses';
import { StepFailure } from './errors';
import { being, counting } from './game-assertions';
import type { GameStep } from './scripted-session';
import type { Vocabulary } from './words';

export const REALM_STEPS: Vocabulary<GameStep> = {
  set_act(words) {
    const act = words.whole('the act', 1, 4);
    return ({ world }) => {
      const campaign = campaignOf(world);
      const { actState, realm, town } = campaign;
      if (act < actState.currentAct) throw new StepFailure('an act never goes back');
      while (actState.currentAct < act) advanceAct(world, campaign);
      realm.workDays = Math.floor(workDaysOf(town).value);
      noteTownChange(world, campaign);
    };
  },

  assert_act: counting('the act', (world) => campaignOf(world).actState.currentAct),
  assert_polity_rank: (words) =>
    being('the rank', words.oneOf(['camp', 'outpost', 'bannerNetwork']), (world) => campaignOf(world).realm.polityRank),
  assert_campaign: (words) =>
    being('the campaign', words.oneOf(['running', 'won']), (world) =>
      isWon(campaignOf(world).actState) ? 'won' : 'running',
    ),
  assert_settlements: counting('the settlements', (world) => campaignOf(world).realm.coveredSettlements.length),
  assert_founding_state(words) {
    const cell = words.cell();
    return being(
      'the settlement',
      words.oneOf(['provisional', 'founded']),
      (world) => settlementOf(world, cell).foundingState,
    );
  },
  assert_claims(words) {
    const cell = words.cell();
    return counting('its claims', (world) => settlementOf(world, cell).claimedTerritories.length)(words);
  },
  assert_stock(words) {
    const [cell, good] = [words.cell(), words.oneOf(GOODS)];
    return counting(`its ${good}`, (world) => settlementOf(world, cell).stock[good])(words);
  },
};
