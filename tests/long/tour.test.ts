/** The small scenarios, through the command. `npm run cli -- scenario --all` plays all twelve. */

import { expect, it } from 'vitest';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { cli } from '../support/cli';
import { EXAMPLE_PATH } from '../support/scenarios';

const [VILLAGE, SQUARE, ISLAND] = [...BUILT_IN_SCENARIOS.values()].map(({ file }) => file);

function played(...args) {
  const { status, stderr, lines } = cli('scenario', '--json', ...args);
  expect([status, stderr]).toEqual([0, '']);
  return lines();
}

it('earns three stars with each stored solution, and two with another crowd', () => {
  const [example, ...results] = played(EXAMPLE_PATH, VILLAGE, SQUARE, ISLAND);
  expect(example).toEqual({
    file: EXAMPLE_PATH,
    stars: 3,
    goals: ['deaths', 'joy', 'dry'].map((id) => ({ id, met: true })),
    deaths: 0,
    score: expect.any(Number),
  });
  expect(results.map(({ stars }) => stars)).toEqual([3, 3, 3]);
  const [other] = played(VILLAGE, '--seed', '2');
  expect([other.stars >= 2, other.score === results[0].score]).toEqual([true, false]);
});

it('gives the idle bot no star after the first scenario, and the paver fewer than three', () => {
  expect(played(SQUARE, '--bot', 'idle')[0].stars).toBe(0);
  expect(played(VILLAGE, '--bot', 'paver')[0].stars).toBeLessThan(3);
});

it('refuses a file that is no scenario before it plays any', () => {
  expect(cli('scenario', VILLAGE, 'assets/levels/1-first-load.json', '--json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('a supply run’s level'),
  });
});
