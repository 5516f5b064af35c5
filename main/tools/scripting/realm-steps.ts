/** The script commands for settlements and acts. */

import { openGate } from '#main/simulation/campaign/acts/acts';
import { noteTownChange } from '#main/simulation/campaign/calendar';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import type { World } from '#main/simulation/game/world';
import { isWon } from '#shared/campaign/acts';
import { DISTRICT_KINDS } from '#shared/campaign/districts';
import { GOODS, MOST_CREWS, type Settlement, settlementAt } from '#shared/campaign/realm';
import { PRIORITIES, PURSUIT_KEYS } from '#shared/content/town-buildings';
import { type Cell, plotAt } from '#shared/grid';
import type { RealmCommand } from '#shared/protocol/commands';
import { StepFailure } from './errors';
import { type GameStep, playing } from './game-actions';
import { being, counting } from './game-assertions';
import { campaignOf } from './town-steps';
import type { Vocabulary, Words } from './words';

function settlementOf(world: World, cell: Cell): Settlement {
  const settlement = settlementAt(campaignOf(world).realm, cell);
  if (!settlement) throw new StepFailure('no settlement has claimed that tile');
  return settlement;
}

function plotIn(words: Words): number {
  const { x, z } = words.cell();
  return plotAt(x, z);
}

function forSettlement(cell: Cell, ...commandsFor: ((settlementId: number, world: World) => RealmCommand)[]): GameStep {
  return (session) => {
    const { id } = settlementOf(session.world, cell);
    for (const commandFor of commandsFor) session.command(commandFor(id, session.world));
  };
}

const simply = (type: 'sendSettlers' | 'abandon' | 'raiseBanner') => (words: Words) =>
  forSettlement(words.cell(), (settlementId) => ({ type, settlementId }));

export const REALM_STEPS: Vocabulary<GameStep> = {
  stake_out: (words) => playing({ type: 'stakeOut', plot: plotIn(words) }),
  claim_for_grounds: (words) => playing({ type: 'claim', plot: plotIn(words), settlementId: null }),
  claim_for(words) {
    const [cell, plot] = [words.cell(), plotIn(words)];
    return forSettlement(cell, (settlementId) => ({ type: 'claim', plot, settlementId }));
  },
  send_settlers: simply('sendSettlers'),
  abandon_outpost: simply('abandon'),
  raise_banner: simply('raiseBanner'),
  hire_haulers(words) {
    const [cell, crews] = [words.cell(), words.whole('the crews', 0, MOST_CREWS)];
    return forSettlement(cell, (settlementId) => ({ type: 'hireHaulers', settlementId, crews }));
  },
  win_supply_run(words) {
    const cell = words.cell();
    return forSettlement(
      cell,
      (settlementId, world) => {
        const { solution: pieces } = boardOf(world.seed, world.grounds.terrain, settlementOf(world, cell));
        return { type: 'layOutRun', settlementId, pieces };
      },
      (settlementId) => ({ type: 'runSupplies', settlementId }),
    );
  },
  paint_district(words) {
    const [at, kind] = [words.cell(), words.oneOf([...DISTRICT_KINDS, 'none'])];
    return playing({ type: 'paintDistrict', at, kind: kind === 'none' ? null : kind });
  },
  set_priority: (words) =>
    playing({ type: 'setPriority', pursuit: words.oneOf(PURSUIT_KEYS), priority: words.oneOf(PRIORITIES) }),

  set_act(words) {
    const act = words.whole('the act', 1, 4);
    return ({ world }) => {
      const { actState, realm, town } = campaignOf(world);
      if (act < actState.currentAct) throw new StepFailure('an act never goes back');
      while (actState.currentAct < act) openGate(world);
      realm.workDays = Math.floor(workDaysOf(town).value);
      noteTownChange(world);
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
