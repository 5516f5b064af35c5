import { GCProfiler, getHeapStatistics } from 'node:v8';
import { isMainThread, workerData } from 'node:worker_threads';
import { MOST_THREADS } from '#main/simulation/crowd/start-kernels';
import { ExitCode, printError, printJson, printTable, showProgress } from '#main/tools/cli/output';
import { serveAsHelper, ThreadPool } from '#main/worker/thread-pool';
import { mean, rounded, total } from './figures';
import { listOf, measuring } from './options';
import { PEER_AGENTS, serveAsPeer, startPeer } from './peer';
import { benchScene, SCENES } from './scenes';
import { measureTowns } from './town';

const CROWDS = [1000, 10_000, 100_000];
const THREAD_COUNTS = Array.from({ length: MOST_THREADS }, (_, index) => index + 1);
const TARGETS = { peerRatio: 25, speedUp: 1.5, costOver10k: 12, megabytes: 300, bytesPerTick: 4096 };
const AT_LEAST = new Set(['peerRatio', 'speedUp']);
/** Linear is 1, and the rest is for noise. */
const MOST_TOWN_GROWTH = 1.25;
/** The two take turns, so that a noisy spell on the machine falls on both. */
const ROUNDS = { count: 10, peerTicks: 2 };

async function timeOf(work) {
  const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { cpuMs: (user + system) / 1000, wallMs: performance.now() - wallBefore };
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** All that the heap grows by, and all that the collector takes back meanwhile, over 100 calls. */
function bytesPerCall(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let call = 0; call < 100; call++) work();
  const growth = getHeapStatistics().used_heap_size - before;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return Math.round((growth + total(collected)) / 100);
}

function liveMegabytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** With more than one thread, a twin of the scene runs on one in the same rounds, and `speedUp` compares their clocks. */
async function measure(scene, people, threads, peer) {
  const megabytesBefore = liveMegabytes();
  const ours = benchScene(scene, people);
  const pool = new ThreadPool(new URL(import.meta.url), threads);
  pool.helpWith(ours.crowds[0]);
  for (let done = 0; done < ours.warmUpTicks; done++) ours.tick();
  // The crowds' WebAssembly memory is counted through their arenas' ballast, which is the same size.
  const megabytes = liveMegabytes() - megabytesBefore;
  const twin = threads > 1 ? benchScene(scene, people) : undefined;
  for (let done = 0; done < twin?.warmUpTicks; done++) twin.tick();

  const times = { ours: [], twin: [], peer: [] };
  let personTicks = 0;
  for (let round = 0; round < ROUNDS.count; round++) {
    for (let done = 0; done < ROUNDS.peerTicks; done++) times.peer.push(await timeOf(peer.tick));
    for (let done = 0; done < ours.roundTicks; done++) {
      times.ours.push(await timeOf(ours.tick));
      personTicks += ours.crowds[0].people.count;
    }
    for (let done = 0; done < twin?.roundTicks; done++) times.twin.push(await timeOf(twin.tick));
  }
  const [cpuMs, wallMs] = ['cpuMs', 'wallMs'].map((key) => (whose) => times[whose].map((time) => time[key]));
  const bytesPerTick = bytesPerCall(ours.tick);
  pool.dismiss();
  return {
    scene,
    people,
    threads,
    cpuMsPerTick: mean(cpuMs('ours')),
    wallMsPerTick: mean(wallMs('ours')),
    p99Ms: quantile(cpuMs('ours'), 0.99),
    peerRatio: mean(cpuMs('peer')) / PEER_AGENTS / (total(cpuMs('ours')) / personTicks),
    speedUp: twin ? mean(wallMs('twin')) / mean(wallMs('ours')) : 1,
    bytesPerTick,
    megabytes,
  };
}

function reportMisses(results) {
  for (const large of results.filter(({ people }) => people === 100_000)) {
    const medium = results.find(({ scene, people }) => scene === large.scene && people === 10_000);
    const figures = { ...large, costOver10k: medium ? large.cpuMsPerTick / medium.cpuMsPerTick : 0 };
    for (const [name, target] of Object.entries(TARGETS)) {
      // The peer is compared with one thread, and only more than one can speed anything up.
      if (name === (large.threads > 1 ? 'peerRatio' : 'speedUp')) continue;
      if (AT_LEAST.has(name) ? figures[name] >= target : figures[name] <= target) continue;
      printError(
        `${large.scene} at 100,000 misses its target for ${name}: ${rounded(figures[name])} against ${target}`,
      );
      process.exitCode = ExitCode.checkFailed;
    }
  }
}

function reportTowns(isJson) {
  const rows = measureTowns().map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)])),
  );
  if (isJson) rows.forEach(printJson);
  else printTable([Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))]);
  if (rows.at(-1).growth <= MOST_TOWN_GROWTH) return;
  printError(`A town's year grows faster than linearly: ${rows.at(-1).growth} against ${MOST_TOWN_GROWTH}`);
  process.exitCode = ExitCode.checkFailed;
}

async function main() {
  const options = measuring('bench')
    .description('Measures the whole tick, snapshot packing included, against DetourCrowd.')
    .option('--scenes <list>', 'some of the scenes, or town', listOf([...SCENES, 'town']), SCENES)
    .option('--people <list>', 'some of the crowd sizes', listOf(CROWDS), CROWDS)
    .option('--threads <number>', 'how many move the crowd', (text) => listOf(THREAD_COUNTS)(text)[0], 1)
    .parse()
    .opts();

  const results = [];
  for (const scene of options.scenes.filter((each) => each !== 'town')) {
    for (const people of scene === 'sameWork' ? [PEER_AGENTS] : options.people) {
      showProgress(`${scene}, ${people} people`);
      // A fresh peer each time, so that its agents have not yet bunched up at their goal.
      const peer = await startPeer(new URL(import.meta.url));
      const result = await measure(scene, people, options.threads, peer);
      await peer.stop();
      results.push(result);
      const { threads, cpuMsPerTick, wallMsPerTick, p99Ms, peerRatio } = result;
      showProgress('');
      if (options.json)
        printJson({
          scene,
          people,
          cpuMsPerTick: rounded(cpuMsPerTick),
          p99Ms: rounded(p99Ms),
          peerRatio: rounded(peerRatio, 1),
          threads,
          wallMsPerTick: rounded(wallMsPerTick),
        });
    }
  }
  if (!options.json && results.length > 0) {
    const columns = Object.keys(results[0]);
    printTable([columns, ...results.map((result) => columns.map((column) => String(rounded(result[column]))))]);
  }

  reportMisses(results);
  if (options.scenes.includes('town')) reportTowns(options.json);
}

if (isMainThread) await main();
else if (workerData) serveAsHelper();
else await serveAsPeer();
