/** Everything that a player, bot, script or replay can ask of the simulation. A command's key here is its `type`. */

import { abandon } from '#main/simulation/campaign/commands/abandon';
import { answerPetition } from '#main/simulation/campaign/commands/answer-petition';
import { buildInTown } from '#main/simulation/campaign/commands/build-in-town';
import { claim } from '#main/simulation/campaign/commands/claim';
import { claimAndAnnex } from '#main/simulation/campaign/commands/claim-and-annex';
import { demolishInTown } from '#main/simulation/campaign/commands/demolish-in-town';
import { excuseFromCrew } from '#main/simulation/campaign/commands/excuse-from-crew';
import { hireBuilders } from '#main/simulation/campaign/commands/hire-builders';
import { hireHaulers } from '#main/simulation/campaign/commands/hire-haulers';
import { layOutRun } from '#main/simulation/campaign/commands/lay-out-run';
import { cancelOrder, hurryOrder, orderKit } from '#main/simulation/campaign/commands/orders';
import { paintDistrict } from '#main/simulation/campaign/commands/paint-district';
import { raiseBanner } from '#main/simulation/campaign/commands/raise-banner';
import { repair } from '#main/simulation/campaign/commands/repair';
import { layRoad, removeRoad } from '#main/simulation/campaign/commands/roads';
import { runAsBefore } from '#main/simulation/campaign/commands/run-as-before';
import { runSupplies } from '#main/simulation/campaign/commands/run-supplies';
import { sendSettlers } from '#main/simulation/campaign/commands/send-settlers';
import { setBasicIncome } from '#main/simulation/campaign/commands/set-basic-income';
import { setFamilyGrant } from '#main/simulation/campaign/commands/set-family-grant';
import { setPriority } from '#main/simulation/campaign/commands/set-priority';
import { setTax } from '#main/simulation/campaign/commands/set-tax';
import { setTicketCap } from '#main/simulation/campaign/commands/set-ticket-cap';
import { stakeOut } from '#main/simulation/campaign/commands/stake-out';
import { commandRunner } from '#main/simulation/core/commands';
import { announce } from '#main/simulation/festival/commands/announce';
import { answerIncident } from '#main/simulation/festival/commands/answer-incident';
import { bookArtist, dropArtist } from '#main/simulation/festival/commands/book-artist';
import { BUILD_COMMANDS } from '#main/simulation/festival/commands/build';
import { chooseHeadliner } from '#main/simulation/festival/commands/choose-headliner';
import { chooseHeadlinerStage } from '#main/simulation/festival/commands/choose-headliner-stage';
import { holdGates } from '#main/simulation/festival/commands/hold-gates';
import { openExits } from '#main/simulation/festival/commands/open-exits';
import { pauseSet } from '#main/simulation/festival/commands/pause-set';
import { pickCard } from '#main/simulation/festival/commands/pick-card';
import { postCrew } from '#main/simulation/festival/commands/post-crew';
import { setCurfew } from '#main/simulation/festival/commands/set-curfew';
import { skipToMorning } from '#main/simulation/festival/commands/skip-to-morning';
import { stopShow } from '#main/simulation/festival/commands/stop-show';
import { redo, undo } from '#main/simulation/festival/commands/undo';
import { lightStages } from '#main/simulation/festival/lineup/performances';
import { judgeObjectives } from '#main/simulation/festival/world';
import type { CommandIn } from '#shared/command-table';
import { refuse } from '#shared/text/refusals';
import { SANDBOX_COMMANDS } from './sandbox/commands';
import type { World } from './world';

export const COMMAND_RULES = {
  ...BUILD_COMMANDS,
  undo,
  redo,
  chooseHeadliner,
  chooseHeadlinerStage,
  bookArtist,
  dropArtist,
  setCurfew,
  pickCard,
  postCrew,
  announce,
  holdGates,
  openExits,
  pauseSet,
  stopShow,
  answerIncident,
  skipToMorning,

  setTicketCap,
  runAsBefore,
  buildInTown,
  repair,
  demolishInTown,
  setTax,
  setBasicIncome,
  setFamilyGrant,
  answerPetition,
  excuseFromCrew,
  layRoad,
  removeRoad,
  orderKit,
  cancelOrder,
  hurryOrder,
  setPriority,
  stakeOut,
  claim,
  claimAndAnnex,
  sendSettlers,
  abandon,
  layOutRun,
  runSupplies,
  hireHaulers,
  hireBuilders,
  paintDistrict,
  raiseBanner,

  ...SANDBOX_COMMANDS,
};

export type Command = CommandIn<typeof COMMAND_RULES>;

const runner = commandRunner<World, typeof COMMAND_RULES>(COMMAND_RULES, {
  checkAny: ({ festival }) => (festival.shutDown ? refuse('shutDown') : null),
  // The player may be paused, so neither of these can wait for the next tick.
  afterEach(world) {
    lightStages(world);
    judgeObjectives(world);
  },
});

export const commandSchema = runner.commandSchema;
export const checkCommand = runner.checkCommand;
export const runCommand = runner.runCommand;
