/** The `replay` subcommand, which plays a replay and checks that it ends in the recorded state. */

import { runCommand } from '#main/simulation/game/commands';
import { RULES_VERSION, tick } from '#main/simulation/game/tick';
import { decodeReplayFile } from '#main/storage/replay-file';
import { hashOf } from '#main/storage/world-bytes';
import { readInput } from './input';
import { ExitCode, printError, printRecord, showProgress } from './output';

const PROGRESS_EVERY_TICKS = 500;

export async function replayCommand(file: string, json: boolean): Promise<number> {
  const { world, commands, endTicks, hash: recordedHash, rulesVersion } = await readInput(file, decodeReplayFile);
  const startTicks = world.ticks;

  function runUntil(ticks: number): void {
    while (world.ticks < ticks && !world.festival.shutDown) {
      tick(world);
      world.events.length = 0;
      if (world.ticks % PROGRESS_EVERY_TICKS === 0)
        showProgress(`Tick ${world.ticks - startTicks} of ${endTicks - startTicks}`);
    }
  }
  for (const { ticks, command } of commands) {
    runUntil(ticks);
    runCommand(world, command);
  }
  runUntil(endTicks);
  showProgress('');

  const hash = hashOf(world);
  const rulesDiffer = rulesVersion !== RULES_VERSION;
  const matches = !rulesDiffer && hash === recordedHash;
  if (rulesDiffer) {
    printError(
      `${file} was made under rules version ${rulesVersion}, and this game has version ${RULES_VERSION}. ` +
        'It has been played, but the rules differ, so its end cannot be checked.',
    );
  }
  printRecord({ ticks: world.ticks - startTicks, hash, matches, rulesDiffer }, json);
  return matches || rulesDiffer ? ExitCode.done : ExitCode.checkFailed;
}
