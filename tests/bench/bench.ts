import { GCProfiler, getHeapStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { tick } from '#main/simulation/game/tick';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { ExitCode, printError, printJson, printTable, showProgress } from '#main/tools/cli/output';
import { listOf, measuring, rounded } from './options';
import { PEER_AGENTS, serveAsPeer, startPeer } from './peer';
import { benchWorld, SCENES } from './scenes';
import { measureTowns } from './town';

const CROWDS = [1000, 10_000, 100_000];
const TARGETS = { peerRatio: 20, costOver10k: 12, megabytes: 300, bytesPerTick: 4096 };
/** Linear is 1, and the rest is for noise. */
const MOST_TOWN_GROWTH = 1.25;
const WARM_UP_TICKS = 300;
/** The two take turns, so that a noisy spell on the machine falls on both. */
const ROUNDS = { count: 10, ourTicks: 30, peerTicks: 2 };

async function cpuMsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const total = (values) => values.reduce((sum, value) => sum + value, 0);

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

async function measure(scene, people, peer) {
  const megabytesBefore = liveMegabytes();
  const world = benchWorld(scene, people);
  const packer = new CrowdPacker();
  const ourTick = () => {
    // A festival that is shut down stands still, and would cost nothing.
    world.festival.deathCount = 0;
    world.festival.shutDown = null;
    world.events.length = 0;
    tick(world);
    packer.pack(world);
  };
  for (let done = 0; done < WARM_UP_TICKS; done++) ourTick();

  const [ours, peers] = [[], []];
  let personTicks = 0;
  for (let round = 0; round < ROUNDS.count; round++) {
    for (let done = 0; done < ROUNDS.peerTicks; done++) peers.push(await cpuMsOf(peer.tick));
    for (let done = 0; done < ROUNDS.ourTicks; done++) {
      ours.push(await cpuMsOf(ourTick));
      personTicks += world.crowd.people.count;
    }
  }
  const peerRatio = total(peers) / (peers.length * PEER_AGENTS) / (total(ours) / personTicks);
  const figures = { cpuMsPerTick: total(ours) / ours.length, p99Ms: quantile(ours, 0.99), peerRatio };
  return {
    scene,
    people,
    ...figures,
    bytesPerTick: bytesPerCall(ourTick),
    // Node does not count WebAssembly memory among its array buffers.
    megabytes: liveMegabytes() - megabytesBefore + world.crowd.people.occupancy.buffer.byteLength / 2 ** 20,
  };
}

function reportMisses(results) {
  for (const large of results.filter(({ people }) => people === 100_000)) {
    const medium = results.find(({ scene, people }) => scene === large.scene && people === 10_000);
    const figures = { ...large, costOver10k: medium ? large.cpuMsPerTick / medium.cpuMsPerTick : 0 };
    for (const [name, target] of Object.entries(TARGETS)) {
      if (name === 'peerRatio' ? figures[name] >= target : figures[name] <= target) continue;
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
    .parse()
    .opts();

  const results = [];
  for (const scene of options.scenes.filter((each) => each !== 'town')) {
    for (const people of options.people) {
      showProgress(`${scene}, ${people} people`);
      // A fresh peer each time, so that its agents have not yet bunched up at their goal.
      const peer = await startPeer(new URL(import.meta.url));
      const result = await measure(scene, people, peer);
      await peer.stop();
      results.push(result);
      const { cpuMsPerTick, p99Ms, peerRatio } = result;
      showProgress('');
      if (options.json)
        printJson({
          scene,
          people,
          cpuMsPerTick: rounded(cpuMsPerTick),
          p99Ms: rounded(p99Ms),
          peerRatio: rounded(peerRatio, 1),
        });
    }
  }
  if (!options.json && results.length > 0) {
    const columns = ['scene', 'people', 'cpuMsPerTick', 'p99Ms', 'peerRatio', 'bytesPerTick', 'megabytes'];
    printTable([columns, ...results.map((result) => columns.map((column) => String(rounded(result[column]))))]);
  }

  reportMisses(results);
  if (options.scenes.includes('town')) reportTowns(options.json);
}

await (isMainThread ? main() : serveAsPeer());
