/** In the pseudo-locale every letter from the catalogue is accented, so a plain word on screen has missed it. */

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { button, expect, runtime, test } from '../support/app';
import { ROOT } from '../support/cli';
import { tour } from '../support/tour';

test.use({ flags: ['--language=pseudo'], fillsPixels: false });

/** People, artists and places are named from lists in the simulation, each a string of capitalised words. */
function properNames() {
  const folder = join(ROOT, 'main', 'simulation');
  const sources = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  const lists = sources.join('\n').match(/(?<=')(?:[A-Z][a-z]+ ){3,}[A-Za-z]*(?=')/g);
  return lists.flatMap((list) => list.trim().split(' '));
}

const NAME = `(?:${properNames().join('|')})\\b`;
/** A scenario names its own artists. */
const ARTISTS = [...BUILT_IN_SCENARIOS.values()].flatMap(({ plan }) =>
  plan.days.flatMap(({ lineup }) => lineup.map(({ name }) => name.replace(/\W/g, '.'))),
);
const ALLOWED = new RegExp(
  [
    ...ARTISTS,
    // A start's code.
    '\\b[0-9A-Z]{4}(?:-[0-9A-Z]{1,4})+\\b',
    `\\b(?:The |the )?${NAME}`,
    // The gamepad's shoulder buttons, triggers and sticks.
    '\\b[LR][BTS]\\b',
    // The code by which a save names its run.
    '\\b[0-9A-F]{4}\\b',
  ].join('|'),
  'g',
);

/** A single letter is a key cap. */
const plainAmong = (texts) => [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(ALLOWED, '')));

/** Runs in the page. It includes what only a tooltip or a screen reader would give. */
function textsInPage() {
  const ATTRIBUTES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  return [...document.body.querySelectorAll('*')].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
    element.matches('input[type=text]') ? element.value : '',
  ]);
}

/** Runs in the main process. macOS writes the menus with these roles itself. */
function labelsInMenu({ Menu }) {
  const labelsOf = (menu) =>
    (menu?.items ?? []).flatMap(({ role, label, submenu }) =>
      /^(app|edit)menu$/i.test(role) ? [] : [label, ...labelsOf(submenu)],
    );
  return labelsOf(Menu.getApplicationMenu());
}

test('no screen and no native menu has a word that missed the catalogue', async ({ game }) => {
  const { page, electron } = game;
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  const labels = await electron.evaluate(labelsInMenu);
  expect(labels.length).toBeGreaterThan(10);
  expect.soft(plainAmong(labels), 'the native menu').toEqual([]);

  await tour(game, async (name) => {
    expect.soft(plainAmong(await page.evaluate(textsInPage)), name).toEqual([]);
    // Set this to see how the screens cope with longer words.
    if (process.env.PSEUDO_SCREENSHOTS) await game.screenshot(`pseudo-${name}`);
  });

  await button(page, 'Quit').evaluate((quit) => Object.assign(quit, { title: 'Leave' }).append(' now'));
  expect(plainAmong(await page.evaluate(textsInPage)), 'the check can fail').toEqual([' now', 'Leave']);
});

test('an unknown language is refused, with the ones that there are', () => {
  const { executable, flags } = runtime();
  const args = [ROOT, ...flags, '--test-mode', '--language=klingon'];
  const { status, stderr } = spawnSync(executable, args, { encoding: 'utf8', timeout: 60_000 });
  expect(stderr).toContain('There is no language "klingon". Use --language=NAME with one of: en, pseudo');
  expect(status).toBe(2);
});
