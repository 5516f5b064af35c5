/** Everything that a player, bot, script or replay can ask of the simulation. A command's key here is its `type`. */

import { abandon } from '#main/simulation/campaign/commands/abandon';
import { buildInTown } from '#main/simulation/campaign/commands/build-in-town';
import { claim } from '#main/simulation/campaign/commands/claim';
import { claimAndAnnex } from '#main/simulation/campaign/commands/claim-and-annex';
import { demolishInTown } from '#main/simulation/campaign/commands/demolish-in-town';
import { hireHaulers } from '#main/simulation/campaign/commands/hire-haulers';
import { layOutRun } from '#main/simulation/campaign/commands/lay-out-run';
import { paintDistrict } from '#main/simulation/campaign/commands/paint-district';
import { raiseBanner } from '#main/simulation/campaign/commands/raise-banner';
import { repair } from '#main/simulation/campaign/commands/repair';
import { runAsBefore } from '#main/simulation/campaign/commands/run-as-before';
import { runSupplies } from '#main/simulation/campaign/commands/run-supplies';
import { sendSettlers } from '#main/simulation/campaign/commands/send-settlers';
import { setBasicIncome } from '#main/simulation/campaign/commands/set-basic-income';
import { setPriority } from '#main/simulation/campaign/commands/set-priority';
import { setTax } from '#main/simulation/campaign/commands/set-tax';
import { setTicketCap } from '#main/simulation/campaign/commands/set-ticket-cap';
import { stakeOut } from '#main/simulation/campaign/commands/stake-out';
import { commandRunner } from '#main/simulation/core/commands';
import { BUILD_COMMANDS } from '#main/simulation/festival/commands/build';
import { chooseHeadliner } from '#main/simulation/festival/commands/choose-headliner';
import { chooseHeadlinerStage } from '#main/simulation/festival/commands/choose-headliner-stage';
import { holdGates } from '#main/simulation/festival/commands/hold-gates';
import { skipToMorning } from '#main/simulation/festival/commands/skip-to-morning';
import { stopShow } from '#main/simulation/festival/commands/stop-show';
import { redo, undo } from '#main/simulation/festival/commands/undo';
import { judgeObjectives } from '#main/simulation/festival/world';
import type { CommandIn } from '#shared/command-table';
import { refuse } from '#shared/text/refusals';
import type { World } from './world';

export const COMMAND_RULES = {
  ...BUILD_COMMANDS,
  undo,
  redo,
  chooseHeadliner,
  chooseHeadlinerStage,
  holdGates,
  stopShow,
  skipToMorning,

  setTicketCap,
  runAsBefore,
  buildInTown,
  repair,
  demolishInTown,
  setTax,
  setBasicIncome,
  setPriority,

  stakeOut,
  claim,
  claimAndAnnex,
  sendSettlers,
  abandon,
  layOutRun,
  runSupplies,
  hireHaulers,
  paintDistrict,
  raiseBanner,
};

export type Command = CommandIn<typeof COMMAND_RULES>;

const runner = commandRunner<World, typeof COMMAND_RULES>(COMMAND_RULES, {
  checkAny: ({ festival }) => (festival.shutDown ? refuse('shutDown') : null),
  // The player may be paused, so an objective cannot wait for the next tick.
  afterEach: judgeObjectives,
});

export const commandSchema = runner.commandSchema;
export const checkCommand = runner.checkCommand;
export const runCommand = runner.runCommand;
