import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROWS_IN_TASK } from '#main/simulation/crowd/task-board';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { hashOf } from '#main/storage/world-bytes';
import { ThreadPool, threadsFor } from '#main/worker/thread-pool';
import { timeOn } from '#shared/clock';
import { benchWorld } from '../bench/scenes';
import { cli, ROOT } from '../support/cli';
import { sealed } from '../support/saves';
import { scratchFolder } from '../support/scratch';
import { run } from '../support/worlds';

const HELPER = join(ROOT, 'out', 'main', 'helper.cjs');

it('ends in the same state on any number of threads, as the pool moves from one crowd to the next', async () => {
  const endOf = (world) => {
    run(world, 120);
    return [hashOf(world), Buffer.from(new CrowdPacker().pack(world).crowd).toString('base64')];
  };
  const pool = new ThreadPool(HELPER, 3);
  for (const scene of ['headliner', 'exodus']) {
    const helped = benchWorld(scene, 10_000);
    pool.helpWith(helped.crowd);
    // Only a helper can do this task, so once it is done one has joined.
    const { board, scratch } = helped.crowd.kernels;
    board.share('packRows', 2 * ROWS_IN_TASK);
    await expect.poll(() => scratch.records.some(Boolean), { timeout: 30_000 }).toBe(true);
    board.finish();
    expect(endOf(helped)).toEqual(endOf(benchWorld(scene, 10_000)));
  }
  pool.dismiss();
});

it('gives the same lines from play, with --threads or without', () => {
  const file = join(scratchFolder(), 'leaving.evsave');
  const world = benchWorld('exodus', 2000);
  world.time = timeOn(1, 8);
  writeFileSync(file, sealed(world));
  const play = (...args) => cli('play', '--json', '--load', file, ...args).lines();
  const alone = play();
  expect(alone.at(-1)).toMatchObject({ day: 2 });
  expect(play('--threads', '2')).toEqual(alone);
});

it('leaves a core to the renderer where there are more than two', () => {
  expect([1, 2, 3, 4, 8, 64].map((cores) => threadsFor(cores))).toEqual([1, 2, 2, 3, 7, 8]);
});
