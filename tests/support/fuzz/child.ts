/** The process in which inputs are tried, so that one which hangs or eats memory takes nothing else with it. */

import assert from 'node:assert/strict';
import { PlayerError } from '#shared/text/errors';

const PARSERS = import.meta.glob(['../../fuzz/parsers/*.ts', './faulty.ts']);

/** On Linux a process starts with its parent's peak. Until it passes that, its present size has to do. */
const inheritedPeak = process.resourceUsage().maxRSS;

function peakBytes() {
  const { maxRSS } = process.resourceUsage();
  return maxRSS > inheritedPeak ? 1024 * maxRSS : process.memoryUsage.rss();
}

async function outcomeOf({ load, exercise, Refusal = PlayerError, problemOf = () => undefined }, bytes) {
  let loaded;
  try {
    loaded = await load(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    assert.match(error.message, /\w+ \w+/, 'A refusal gave no cause');
    return 'refused';
  }
  const problem = problemOf(loaded);
  await exercise(loaded);
  return problem ? 'refused' : 'loaded';
}

process.on('message', async ({ parser, bytes }) => {
  const [, importIt] = Object.entries(PARSERS).find(([path]) => path.endsWith(`/${parser}.ts`));
  try {
    const outcome = await outcomeOf(await importIt(), bytes);
    assert.deepEqual(Object.keys(Object.prototype), [], 'Every object has gained a key');
    process.send({ outcome, megabytes: peakBytes() / 2 ** 20 });
  } catch (error) {
    process.send({ fault: error.stack });
  }
});
