/** Choosing a language. `screens.spec.ts` looks at every screen in each. */

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, PLAYERS_LANGUAGES } from '#shared/text/languages';
import { readCatalogue } from '../../build/text/catalogue.js';
import { button, expect, launch, runtime, test } from '../support/app';
import { ROOT } from '../support/cli';
import { plainAmong } from '../support/plain-words';

test.use({ flags: ['--language=pseudo'], fillsPixels: false });

const said = (language, id) => readCatalogue(language).get(id).source;

/** Runs in the main process. */
function labelsInMenu({ Menu }) {
  const labelsOf = (menu) => (menu?.items ?? []).flatMap(({ label, submenu }) => [label, ...labelsOf(submenu)]);
  return labelsOf(Menu.getApplicationMenu());
}

// Only Linux lets a test say what the system's language is.
const ON_A_GERMAN_SYSTEM = { env: { LANGUAGE: 'nl_NL:de_AT' } };

test('the system’s language comes first, and the player’s choice is obeyed at once and kept', async ({ folder }) => {
  const args = [`--data-dir=${folder}`];
  const { electron, page, errors } = await launch(args, ON_A_GERMAN_SYSTEM);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await button(page, said('de', 'settings.title')).click();
  const list = page.getByRole('combobox', { name: said('de', 'settings.language') });
  await list.focus();
  await list.selectOption({ label: 'Français' });
  await expect(page.getByRole('dialog')).toHaveAccessibleName(said('fr', 'settings.title'));
  await expect(page.getByRole('combobox', { name: said('fr', 'settings.language') })).toBeFocused();
  expect(await electron.evaluate(labelsInMenu)).toContain(said('fr', 'appMenu.savesFolder'));
  await electron.close();
  expect(errors).toEqual([]);
  expect(JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8')).language).toBe('fr');

  const again = await launch(args, ON_A_GERMAN_SYSTEM);
  await expect(again.page.locator('.title > p')).toHaveText(said('fr', 'title.tagline'));
  await again.electron.close();
});

test('the native menu is all from the catalogue, and the game’s own fonts have every letter', async ({ game }) => {
  const { page, electron } = game;
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  const labels = await electron.evaluate(labelsInMenu);
  expect(labels.length).toBeGreaterThan(10);
  expect(plainAmong(labels)).toEqual([]);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('DOM.enable');
  await devTools.send('CSS.enable');
  async function systemFontsFor(text) {
    await page.locator('.title > p').evaluate(async (line, letters) => {
      line.textContent = letters;
      await document.fonts.load(getComputedStyle(line).font, letters);
      await new Promise(requestAnimationFrame);
    }, text);
    const { root } = await devTools.send('DOM.getDocument');
    const { nodeId } = await devTools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.title > p' });
    const { fonts } = await devTools.send('CSS.getPlatformFontsForNode', { nodeId });
    return fonts.filter(({ isCustomFont }) => !isCustomFont);
  }
  for (const language of PLAYERS_LANGUAGES) {
    const words = Array.from(readCatalogue(language).values(), ({ source }) => source);
    const letters = new Set(words.join('') + (1234.5).toLocaleString(language));
    expect(await systemFontsFor([...letters].join('')), language).toEqual([]);
  }
  expect(await systemFontsFor('مرحبا'), 'the check can fail').not.toEqual([]);
});

test('an unknown language is refused, with the ones that there are', () => {
  const { executable, flags } = runtime();
  const args = [ROOT, ...flags, '--test-mode', '--language=klingon'];
  const { status, stderr } = spawnSync(executable, args, { encoding: 'utf8', timeout: 60_000 });
  expect(stderr).toContain(`There is no language "klingon". Use --language=NAME with one of: ${LANGUAGES.join(', ')}`);
  expect(status).toBe(2);
});
