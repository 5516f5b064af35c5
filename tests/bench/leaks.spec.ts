/** Part of `npm run bench:app`. Models are made when they are first seen, so each trial is done twice and the ends compared. */

import { printTable } from '#main/tools/cli/output';
import { button, expect, test } from '../support/app';
import { rounded } from './figures';

/** The heap's own bookkeeping, such as compiled code, moves by about this much. */
const HEAP_SLACK_MB = 2;

async function holdings(game) {
  const { page } = game;
  await game.settle();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return {
    ...(await page.evaluate(() => ({ ...encoreProbe.painter.renderer.info.memory }))),
    heapMb: usedSize / 2 ** 20,
  };
}

const TRIALS = {
  async 'Twenty changes of mode, and of preset'(game) {
    const { page } = game;
    for (const quality of ['high', 'low', 'medium', 'low']) {
      await game.run('reset_game\nwait 100\nkey F2');
      await game.overrideSettings({ quality });
      await game.settle();
      await game.overrideSettings({ quality: 'low' });
      await game.run('reset_game campaign\nkey f');
      await page.evaluate(() => encore.requests.leaveGame());
      await button(page, 'Supply runs').click();
      await button(page, '1. First Load').click();
      await game.settle();
    }
  },
  async 'Five days, which is an hour at 1×, drawn every two hours of the clock'(game) {
    for (let day = 0; day < 5; day++) {
      await game.run(`reset_game ${day + 1}\nset_max_attendees 300`);
      for (let stretch = 0; stretch < 12; stretch++) await game.run('wait 1200');
    }
  },
};

for (const [name, trial] of Object.entries(TRIALS)) {
  test(`nothing grows: ${name}`, async ({ game }) => {
    await game.overrideSettings({ showHints: false });
    const [first, second] = [(await trial(game), await holdings(game)), (await trial(game), await holdings(game))];
    printTable([
      [name, 'Once', 'Twice'],
      ...Object.keys(first).map((key) => [key, String(rounded(first[key])), String(rounded(second[key]))]),
    ]);
    expect(second.geometries).toBeLessThanOrEqual(first.geometries);
    expect(second.textures).toBeLessThanOrEqual(first.textures);
    expect(second.heapMb).toBeLessThan(first.heapMb + HEAP_SLACK_MB);
  });
}
