/** The `puzzle` subcommand, which plays the solutions stored in level files. */

import { playOut } from '#main/simulation/supply/run';
import { decodeLevel } from '#main/storage/level-file';
import { readInput } from './input';
import { ExitCode, printJson, printTable } from './output';

/** A level with no solution is played with an empty board. */
export async function puzzleCommand(files: readonly string[], json: boolean): Promise<number> {
  const results = [];
  for (const file of files) {
    const level = await readInput(file, decodeLevel);
    const { outcome, turn, delivered, haulers } = playOut(level, level.solution);
    results.push({
      file,
      outcome,
      turn,
      delivered,
      destroyed: haulers.filter(({ isDestroyed }) => isDestroyed).length,
    });
    if (json) printJson(results.at(-1));
  }
  const rows = results.map((result) => Object.values(result).map((value) => [value].flat().join(', ')));
  if (!json) printTable([['File', 'Outcome', 'Turn', 'Delivered', 'Destroyed'], ...rows]);
  return ExitCode.done;
}
