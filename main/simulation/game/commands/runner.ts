import { judgeGate } from '#main/simulation/campaign/acts/acts';
import { runAsBefore } from '#main/simulation/campaign/as-before';
import type { Command, CommandOf } from '#shared/protocol/commands';
import { type Refusal, refuse } from '#shared/text/refusals';
import type { World } from '../world';
import type { Action } from './action';
import { build, redo, undo } from './build';
import { inRealm, inTown, setTicketCap } from './campaign';
import { holdGates, stopShow } from './emergency';
import { chooseHeadliner, chooseHeadlinerStage } from './headliner';
import { skipToMorning } from './skip';

const ACTIONS: { [Type in Command['type']]: Action<CommandOf<Type>> } = {
  drawPath: build,
  drawFence: build,
  place: build,
  demolish: build,
  move: build,
  paste: build,
  annex: build,
  undo,
  redo,
  chooseHeadliner,
  chooseHeadlinerStage,
  holdGates,
  stopShow,
  skipToMorning,
  buildInTown: inTown('buildInTown'),
  repair: inTown('repair'),
  demolishInTown: inTown('demolishInTown'),
  setTax: inTown('setTax'),
  setBasicIncome: inTown('setBasicIncome'),
  setPriority: inTown('setPriority'),
  stakeOut: inRealm('stakeOut'),
  claim: inRealm('claim'),
  sendSettlers: inRealm('sendSettlers'),
  abandon: inRealm('abandon'),
  layOutRun: inRealm('layOutRun'),
  runSupplies: inRealm('runSupplies'),
  hireHaulers: inRealm('hireHaulers'),
  paintDistrict: inRealm('paintDistrict'),
  raiseBanner: inRealm('raiseBanner'),
  setTicketCap,
  runAsBefore,
};

export interface RecordedCommand {
  /** The ticks that had run when it was applied. */
  ticks: number;
  command: Command;
}

export function checkCommand<Type extends Command['type']>(world: World, command: CommandOf<Type>): Refusal | null {
  return world.festival.shutDown ? refuse('shutDown') : ACTIONS[command.type as Type].check(world, command);
}

/** The one way in which players, bots, scripts and replays change a world: check, apply, record. Between ticks only. */
export function runCommand<Type extends Command['type']>(
  world: World,
  command: CommandOf<Type>,
  record: RecordedCommand[] = [],
): Refusal | null {
  const refusal = checkCommand(world, command);
  if (refusal) return refusal;
  ACTIONS[command.type as Type].apply(world, command);
  record.push({ ticks: world.ticks, command });
  judgeGate(world);
  return null;
}
