/** The script commands for supply runs. */

import { Table } from '#main/simulation/supply/table';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import type { Session } from '#main/worker/session';
import { KINDS, LIMITS, type Spot } from '#shared/supply/level';
import type { SupplyCommand } from '#shared/supply/run';
import { StepFailure } from './errors';
import type { GameStep } from './scripted-session';
import type { Vocabulary, Words } from './words';

function tableOf({ table }: Session): Table {
  if (!table) throw new StepFailure('no supply run is open: begin with supply_level');
  return table;
}

const spotFrom = (words: Words): Spot => [
  words.whole('x', 0, LIMITS.mostSide - 1),
  words.whole('y', 0, LIMITS.mostSide - 1),
];

const playing =
  (command: SupplyCommand, times = 1): GameStep =>
  (session) => {
    for (let time = 0; time < times; time++) {
      const { refusal } = tableOf(session).command(command);
      session.lastRefusal = refusal;
    }
  };

export const SUPPLY_STEPS: Vocabulary<GameStep> = {
  supply_level(words) {
    const level = [...BUILT_IN_LEVELS.values()][words.whole('the level', 1, BUILT_IN_LEVELS.size) - 1];
    const pieces = words.maybe(['solved']) ? level.solution : [];
    return (session) => void (session.table = new Table(level, pieces));
  },
  supply_place: (words) =>
    playing({ type: 'place', piece: { kind: words.oneOf(KINDS), start: spotFrom(words), end: spotFrom(words) } }),
  supply_remove: (words) => playing({ type: 'remove', start: spotFrom(words) }),
  supply_step: (words) => playing({ type: 'step' }, words.whole('the turns', 1, LIMITS.count)),
  supply_reset: () => playing({ type: 'reset' }),

  assert_supply_outcome(words) {
    const expected = words.oneOf(['running', 'victory', 'defeat']);
    return (session) => {
      const actual = tableOf(session).view.outcome ?? 'running';
      if (actual !== expected) throw new StepFailure(`expected the supply run to be ${expected}, but it is ${actual}`);
    };
  },
  assert_supply_turn(words) {
    const check = words.comparison('the turn');
    return (session) => check(tableOf(session).view.turn);
  },
  assert_supply_delivered(words) {
    const demand = words.whole('the demand', 1, LIMITS.mostSide ** 2);
    const check = words.comparison('the crates delivered');
    return (session) => {
      const delivered = tableOf(session).view.delivered.at(demand - 1);
      if (delivered === undefined) throw new StepFailure(`the level has no demand ${demand}`);
      check(delivered);
    };
  },
};
