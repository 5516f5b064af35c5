import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { ExitCode, printJson, printTable, showProgress } from '#main/tools/cli/output';
import { listOf, measuring, numberList } from './options';
import { campaignJobs, campaignRows, runCampaign } from './pacing/campaign';
import { depthRows } from './pacing/depth';
import { kitJobs, kitRows, runKitTrial } from './pacing/kit';
import { runFestival, VARIANTS } from './pacing/run';
import { STRATEGIES } from './pacing/strategies';
import { pacingTable } from './pacing/table';
import { runTown, townJobs, townRows } from './pacing/town';

const BOT_DAYS = { planner: 8, builder: 12, idle: 12, paver: 8 };
const USUAL_PARTS = [...Object.keys(BOT_DAYS), 'variants', 'kit', 'town', 'campaign'];
const PARTS = [...USUAL_PARTS, 'strategies', 'growth'];

function jobsFor(part, seeds) {
  if (part === 'town') return townJobs(seeds);
  if (part === 'campaign') return campaignJobs(seeds);
  if (part === 'kit') return kitJobs(seeds);
  if (part === 'variants')
    return Object.keys(VARIANTS).flatMap((player) => seeds.map((seed) => ({ player, seed, days: BOT_DAYS.planner })));
  if (part === 'growth')
    return [{ player: 'planner', seed: seeds[0], days: 30, liftsDeathLimit: true, isGrowth: true }];
  const players = part === 'strategies' ? Object.keys(STRATEGIES) : [part];
  return players.flatMap((player) => seeds.map((seed) => ({ player, seed, days: BOT_DAYS[player] ?? 12 })));
}

async function main() {
  const options = measuring('pacing')
    .description('Has the bots play, and prints the pacing table against its targets.')
    .option('--seeds <list>', 'such as 1-3 or 2,5', numberList, numberList('1-10'))
    .option('--only <parts>', `some of ${PARTS.join(',')}`, listOf(PARTS), USUAL_PARTS)
    .option('--verbose', 'print every day of every run on standard error')
    .parse()
    .opts();

  const jobs = options.only.flatMap((part) => jobsFor(part, options.seeds));
  const [count, runs] = [jobs.length, []];
  async function work() {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      showProgress(`${runs.length} of ${count} runs`);
      const worker = new Worker(new URL(import.meta.url), { workerData: { job, isVerbose: options.verbose } });
      runs.push({ ...job, ...(await once(worker, 'message'))[0] });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  showProgress('');

  const of = (wanted) => runs.filter(({ part }) => part === wanted);
  const rows = [
    ...pacingTable(of(undefined)),
    ...depthRows(of(undefined)),
    ...kitRows(of('kit')),
    ...townRows(of('town')),
    ...campaignRows(of('campaign')),
  ];
  if (options.json) rows.forEach(printJson);
  else
    printTable([
      ['Target', 'Measured', ''],
      ...rows.map(({ target, measured, passed }) => [
        target,
        measured,
        passed === null ? '' : passed ? 'met' : 'MISSED',
      ]),
    ]);
  if (rows.some(({ passed }) => passed === false)) process.exitCode = ExitCode.checkFailed;
}

if (isMainThread) await main();
else {
  const { job, isVerbose } = workerData;
  // A worker's standard error waits for its event loop, which a run never yields to.
  const report = (record) => isVerbose && writeSync(2, `${job.player}, seed ${job.seed}: ${JSON.stringify(record)}\n`);
  parentPort.postMessage(
    ({ town: runTown, campaign: runCampaign, kit: runKitTrial }[job.part] ?? runFestival)(job, report),
  );
}
