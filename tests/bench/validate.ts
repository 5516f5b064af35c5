import { writeFileSync } from 'node:fs';
import { ExitCode, printJson, printTable, showProgress } from '#main/tools/cli/output';
import { rounded } from './figures';
import { listOf, measuring, numberList } from './options';
import { checks } from './validation/checks';
import { speedPlot } from './validation/plot';

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const options = measuring('validate')
  .description('Runs the checks of the crowd model.')
  .option('--quick', 'one seed, shorter runs, and without check 9')
  .option('--seeds <list>', 'instead of 1-3', numberList)
  .option('--only <checks>', 'such as 1,4', listOf(ALL))
  .option('--plot <file>', 'also draw speed against density, as SVG')
  .parse()
  .opts();
const seeds = options.seeds ?? (options.quick ? [1] : [1, 2, 3]);

const rows = [['Check', 'Measure', 'Expected', `Seeds ${seeds.join(', ')}`, '']];
for (const check of options.only ?? (options.quick ? ALL.filter((each) => each !== 9) : ALL)) {
  const measured = {};
  let passed = true;
  for (const [name, measure, { expected, holds }] of checks(options.quick)[check - 1]) {
    showProgress(`Check ${check}: ${name}`);
    const values = seeds.map((seed) => measure(seed));
    measured[name] = values.map((value) => rounded(value, Math.abs(value) < 0.1 ? 3 : 2));
    passed &&= values.every(holds);
    rows.push([
      String(check),
      name,
      expected,
      measured[name].map(String).join(', '),
      values.every(holds) ? 'passed' : 'FAILED',
    ]);
  }
  showProgress('');
  if (options.json) printJson({ check, passed, measured });
  if (!passed) process.exitCode = ExitCode.checkFailed;
}
if (!options.json) printTable(rows);
if (options.plot) writeFileSync(options.plot, speedPlot(seeds));
