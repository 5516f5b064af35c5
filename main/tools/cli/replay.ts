import { runCommand } from '#main/simulation/game/commands/runner';
import { tick } from '#main/simulation/game/tick';
import { decodeReplayFile } from '#main/storage/replay-file';
import { hashOf } from '#main/storage/world-bytes';
import { readInput } from './input';
import { ExitCode, printRecord, showProgress } from './output';

const PROGRESS_EVERY_TICKS = 500;

export async function replayCommand(file: string, json: boolean): Promise<number> {
  const { world, commands, endTicks, hash: recordedHash } = await readInput(file, decodeReplayFile);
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
  printRecord({ ticks: world.ticks - startTicks, hash, matches: hash === recordedHash }, json);
  return hash === recordedHash ? ExitCode.done : ExitCode.checkFailed;
}
