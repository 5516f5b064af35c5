/** A long sitting of random input in every mode, with saves, loads and changes of language. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, pick } from '#main/simulation/core/random';
import { PLAYERS_LANGUAGES } from '#shared/text/languages';
import { readCatalogue } from '../../build/text/catalogue.js';
import { button, expect, test } from '../support/app';
import { heapPartsMb } from './heap';
import { createMonkey } from './monkey';

const MINUTES = Number(process.env.MINUTES ?? 60);
const SEED = Number(process.env.SEED ?? 1);
const MOVES_IN_A_VISIT = 150;
/** How much more memory the second half of the sitting may end with than it began with. */
const MOST_GROWTH = 0.1;

/** The buttons that lead from the title screen to each mode. */
const MODES = {
  endless: ['New festival', 'Open the gates'],
  tour: ['The Tour', 'The twelve', 'Play'],
  campaign: ['Campaign', 'Open the gates'],
  sandbox: ['Sandbox', '500', 'Open the sandbox'],
  'supply run': ['Supply runs', 'The eight runs', '3. '],
  'level editor': ['Supply runs', 'Your levels', 'New level'],
  'scenario editor': ['The Tour', 'Your own', 'New scenario'],
};

const CATALOGUES = PLAYERS_LANGUAGES.map(readCatalogue);
const wordsOf = (id) =>
  CATALOGUES.map((catalogue) => catalogue.get(id).source.replace(/^\{.*?mac \{(.*?)[ (（].*/, '$1'));

test.use({ fillsPixels: false });

/** As the settings screen does. It also puts back what random clicks there have changed. */
async function speak(page, language, settings) {
  await page.evaluate(
    (chosen) => {
      encoreProbe.store.setState({ settings: chosen });
      return encore.requests.setSettings(chosen);
    },
    { ...settings, language },
  );
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
}

async function backToTitle(game) {
  await game.page.evaluate(() => encoreProbe.store.setState({ problem: null, menus: [] }));
  await game.run('reset_game');
  await game.useRealTime();
  await game.page.evaluate(() => encore.requests.leaveGame());
  await game.page.locator('.title').waitFor();
}

/** At the title screen, so that each reading is of the same scene. */
async function memoryOf({ page, electron }, devTools) {
  // The browser holds on to the panels that have just gone until it has laid out a frame, and frees them in two steps.
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(1000);
    await devTools.send('HeapProfiler.collectGarbage');
  }
  const [{ usedSize }, { nodes, jsEventListeners }] = [
    await devTools.send('Runtime.getHeapUsage'),
    await devTools.send('Memory.getDOMCounters'),
  ];
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  return {
    pageHeapMb: Math.round(usedSize / 2 ** 20),
    ...(await heapPartsMb(devTools)),
    allProcessesMb: Math.round(processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 2 ** 10),
    nodes,
    jsEventListeners,
    ...(await page.evaluate(() => ({ ...encoreProbe.painter.renderer.info.memory }))),
  };
}

test(`${MINUTES} minutes from seed ${SEED} bring no error, and no growth in memory`, async ({ game, folder }) => {
  test.setTimeout((MINUTES + 15) * 60_000);
  const { page, electron } = game;
  const random = createRandom(SEED, 'sitting');
  const move = createMonkey(page, random, wordsOf);
  const devTools = await page.context().newCDPSession(page);
  const settings = await page.evaluate(() => encoreProbe.store.getState().settings);
  await game.answerDialogsWith(join(folder, 'exported'));

  const rounds = [];
  for (const end = Date.now() + MINUTES * 60_000; Date.now() < end;) {
    for (const [mode, way] of Object.entries(MODES)) {
      for (const name of way)
        await button(page.getByRole('dialog').or(page.locator('.title')).last(), name)
          .first()
          .click();
      for (let moves = 0; moves < MOVES_IN_A_VISIT; moves++) {
        if (moves % 50 === 0) await speak(page, pick(random, PLAYERS_LANGUAGES), settings);
        if (moves === 60 || moves === 120) await page.keyboard.press(moves === 60 ? 'F5' : 'F9');
        await move();
      }
      const { troubles, shown } = await page.evaluate(() => {
        const store = encoreProbe.store.getState();
        return { troubles: store.troubles, shown: { fault: store.shown.fault } };
      });
      expect({ ...troubles, ...shown }, mode).toEqual({
        autosave: null,
        simulation: null,
        unreadFiles: [],
        fault: null,
      });
      await speak(page, 'en', settings);
      await backToTitle(game);
    }
    rounds.push(await memoryOf(game, devTools));
    console.log(JSON.stringify(rounds.at(-1)));
  }

  const profile = await electron.evaluate(({ app }) => app.getPath('userData'));
  expect(
    readFileSync(join(profile, '..', 'logs', 'main.log'), 'utf8').match(/.*\[error\].*/g),
    'errors in the log',
  ).toBeNull();
  // The first half fills the caches of models, fonts and messages. The least of a few readings is the steadiest.
  const half = Math.floor(rounds.length / 2);
  expect(half, 'a sitting needs four rounds to show a trend').toBeGreaterThan(1);
  const few = Math.max(1, Math.floor(half / 3));
  for (const measure of Object.keys(rounds[0])) {
    const [before, after] = [rounds.slice(half - few, half), rounds.slice(-few)].map((some) =>
      Math.min(...some.map((round) => round[measure])),
    );
    expect.soft(after, measure).toBeLessThanOrEqual(before * (1 + MOST_GROWTH));
  }
});
