/** `npm run levels`: solves the game's own supply runs, and checks or rewrites their pars and solutions. */

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLevel, encodeLevel } from '#main/storage/level-file';
import { solve } from '#main/tools/bots/haulage/solver';
import { ExitCode, printJson, printTable, showProgress } from '#main/tools/cli/output';
import { median } from './figures';
import { listOf, measuring, numberList } from './options';

const FOLDER = join('assets', 'levels');
/** The second set's boards are small, so they need fewer. */
const nodesFor = (number) => (number <= 8 ? 30_000 : 9000);
const TRIALS = { seeds: 41, nodes: 500 };
const FILES = readdirSync(FOLDER).toSorted((a, b) => parseInt(a) - parseInt(b));
const ALL = FILES.map((_, index) => index + 1);

const options = measuring('levels')
  .description('Solves the supply runs, and exits 1 if a stored par is not the best that it finds.')
  .option('--only <levels>', 'such as 1,4,9-16', (text) => listOf(ALL)(numberList(text).join()), ALL)
  .option('--write', 'store the pars and solutions that it finds')
  .parse()
  .opts();

const rows = [['Level', 'Turns', 'Pieces', 'Cells', 'Nodes to a first win', '']];
for (const number of options.only) {
  const path = join(FOLDER, FILES[number - 1]);
  const level = decodeLevel(readFileSync(path));
  showProgress(level.name);
  const { par, solution } = solve(level, nodesFor(number));
  const trials = Array.from(
    { length: TRIALS.seeds },
    (_, seed) => solve(level, TRIALS.nodes, seed, true)?.nodesToWin ?? Infinity,
  );
  const nodesToWin = median(trials);
  const matches = JSON.stringify(par) === JSON.stringify(level.par);
  if (options.write) writeFileSync(path, encodeLevel({ ...level, solution, par }));
  else if (!matches) process.exitCode = ExitCode.checkFailed;
  showProgress('');
  if (options.json) printJson({ level: number, par, nodesToWin, matches });
  rows.push([
    level.name,
    ...[...Object.values(par), nodesToWin].map(String),
    matches ? 'as stored' : options.write ? 'written' : 'DIFFERS',
  ]);
}
if (!options.json) printTable(rows);
