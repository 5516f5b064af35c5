/**
 * Every input loads and is usable, or is refused with its cause, within the sandbox's caps. Each file in `parsers/` exports:
 *
 * - `samples()`, sound inputs by name, and `mutate(sample, dice, story)`, which makes one input from one of them;
 * - `runs`, how many such inputs the quick form tries, and `extremes`, makers of the costliest inputs, of which it
 *   tries the first;
 * - `load(bytes)`, which may throw a `PlayerError` or else the file's own `Refusal`, and `exercise(loaded)`, which may not throw;
 * - `problemOf(loaded)`, if the parser returns its complaints.
 */

import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { diceFrom } from '../support/fuzz/dice';
import { buildSandbox, CAPS, FUZZ_FOLDER, Sandbox } from '../support/fuzz/sandbox';

const PARSERS = Object.entries(import.meta.glob('./parsers/*.ts', { eager: true })).map(([path, parser]) => [
  basename(path, '.ts'),
  parser,
]);

const IS_LONG = import.meta.env.MODE === 'fuzz';
const LONG_TIMES = 30;
const { FUZZ_SEED, FUZZ_RUNS } = process.env;
/** The quick form always has the same one, since with so few inputs another might by chance reach only one outcome. */
const seed = Number(FUZZ_SEED || (IS_LONG ? Date.now() % 1e9 : 1));

const sandbox = new Sandbox();
beforeAll(buildSandbox, 120_000);
afterAll(() => sandbox.close());

/** An input that meets a fault is kept, so that it can be opened by hand. */
async function outcomeOf(name, input, story) {
  try {
    return await sandbox.outcomeOf(name, Buffer.from(input));
  } catch (cause) {
    const path = join(FUZZ_FOLDER, `${name}.failed`);
    writeFileSync(path, input);
    throw new Error(`${story.join('; ')} (kept as ${path})\n${cause.message}`, { cause });
  }
}

// The sandbox times each input, so the tests need no limit of their own.
describe.each(PARSERS)('%s', { timeout: 0 }, (name, parser) => {
  const numRuns = Number(FUZZ_RUNS || parser.runs * (IS_LONG ? LONG_TIMES : 1));
  let samples;
  beforeAll(() => void (samples = parser.samples()), 120_000);

  it(`load or are refused, after ${numRuns} mutations from seed ${seed}`, async () => {
    const counts = { loaded: 0, refused: 0 };
    await fc.assert(
      fc.asyncProperty(fc.gen(), async (draw) => {
        const dice = diceFrom(draw);
        const story = [dice.pick(Object.keys(samples))];
        counts[await outcomeOf(name, parser.mutate(samples[story[0]], dice, story), story)]++;
      }),
      // An input is only a few changes from a sound one, so there is little to shrink, and a hang would be slow to.
      { seed, numRuns, endOnFailure: true },
    );
    if (IS_LONG) console.log(`${name}, seed ${seed}: ${counts.loaded} loaded, ${counts.refused} refused`);
    expect(
      Object.keys(counts).filter((outcome) => counts[outcome] === 0),
      'outcomes never reached',
    ).toEqual([]);
  });

  it.each(Object.keys(parser.extremes).slice(0, IS_LONG ? undefined : 1))(
    'at the limit of their size: %s',
    async (extreme) => {
      const input = parser.extremes[extreme](Object.values(samples).at(-1));
      await expect(outcomeOf(name, input, [extreme])).resolves.toMatch(/loaded|refused/);
    },
  );
});

describe('the sandbox', () => {
  it.each([
    ['slip', {}, 'TypeError'],
    ['hang', { seconds: 0.2 }, 'It took over 0.2 s'],
    ['heap', { heapMegabytes: 32 }, 'its heap passes 32 MB'],
    ['buffer', { megabytes: 200 }, 'It took over 200 MB'],
  ])('catches a %s', async (fault, caps, said) => {
    const own = new Sandbox({ ...CAPS, ...caps, seconds: CAPS.seconds });
    onTestFinished(() => own.close());
    // Starting up is not to count as the hang.
    expect(await own.outcomeOf('faulty', Buffer.from('none'))).toBe('loaded');
    Object.assign(own.caps, caps);
    await expect(own.outcomeOf('faulty', Buffer.from(fault))).rejects.toThrow(said);
  });
});
