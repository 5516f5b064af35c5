import axe from 'axe-core';
import { PLAYERS_LANGUAGES } from '#shared/text/languages';
import { button, expect, test } from '../support/app';
import { at } from '../support/cells';
import { layoutFaults, shortenedTexts } from '../support/layout';
import { plainAmong, textsInPage } from '../support/plain-words';
import { visitEveryScreen } from '../support/screens';

test.use({ fillsPixels: false });

const seriousViolations = async () => {
  const { violations, passes } = await window.axe.run();
  if (!passes.some(({ id }) => id === 'color-contrast')) return ['no contrast could be judged'];
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
};

/** Runs in the page. Lists the tools, cards and figures that do not lead to an entry in the handbook. */
function deadEnds() {
  const ids = encoreProbe.handbook().flatMap(({ entries }) => entries.map(({ id }) => id));
  return [...document.querySelectorAll('[data-entry], [data-tool], [data-variant], .kit-card, .stat, .explained')]
    .filter((element) => !ids.includes(element.closest('[data-entry]')?.dataset.entry))
    .map(({ textContent }) => textContent);
}

// Reaching the screens takes most of the time, so one visit to each serves every check.
test('every screen fits 1280 × 720 in every language, changes language at once, links to the handbook and passes axe', async ({
  game,
}) => {
  test.slow();
  const { page } = game;
  expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
  await page.evaluate(axe.source);
  await visitEveryScreen(game, async (name) => {
    expect.soft(await page.evaluate(seriousViolations), name).toEqual([]);
    expect.soft(await page.evaluate(deadEnds), `${name}: links`).toEqual([]);
    await game.showLanguage('pseudo');
    expect.soft(plainAmong(await page.evaluate(textsInPage)), `${name}: English left behind`).toEqual([]);
    for (const language of PLAYERS_LANGUAGES.toReversed()) {
      await game.showLanguage(language);
      await game.overrideSettings({ uiScale: 200 });
      expect.soft(await page.evaluate(layoutFaults), `${name} in ${language} at 200%`).toEqual([]);
      await game.overrideSettings({ uiScale: 100 });
      const faults = [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(shortenedTexts))];
      expect.soft(faults, `${name} in ${language}`).toEqual([]);
      if (process.env.PICTURES_IN === language) await game.screenshot(`${language}-${name}`);
    }
  });

  await game.showLanguage('pseudo');
  await page.locator('.title > p').evaluate((line) => Object.assign(line, { title: 'Leave' }).append(' now'));
  expect(plainAmong(await page.evaluate(textsInPage)), 'the checks can fail').toEqual([' now', 'Leave']);
  await game.showLanguage('en');
  await page.locator('.title > p').evaluate((line) => (line.dataset.entry = 'facility.moat'));
  expect(await page.evaluate(deadEnds), 'the checks can fail').toHaveLength(1);

  await button(page, 'Campaign').evaluate((each) => (each.style.color = '#555'));
  expect(await page.evaluate(seriousViolations), 'the checks can fail').toEqual([
    expect.stringContaining('color-contrast'),
  ]);
  await button(page, 'Campaign').evaluate((each) => (each.style.translate = '0 -30px'));
  expect(await page.evaluate(layoutFaults), 'the checks can fail').toEqual([expect.stringContaining('overlaps')]);
});

test('reduced motion and no flashing are obeyed, and the panels can be hidden', async ({ game }) => {
  const { page } = game;
  const bursts = () => page.evaluate(() => encoreProbe.picture().parts.particles.live.map(({ kind }) => kind));
  const pulse = () => page.evaluate(() => encoreProbe.picture().parts.rain.material.uniforms.uPulse.value);
  await expect.poll(bursts, 'the title has fireworks').toContain('firework');
  expect(await pulse()).toBe(1);
  await button(page, 'Settings').click();
  await page.getByLabel('No flashing').check();
  await expect.poll(bursts).toEqual([]);
  expect(await pulse()).toBe(0);
  await button(page, 'Done').click();

  await game.run('reset_game\nselect_tool path');
  const paved = page.waitForFunction(() =>
    encoreProbe.picture().parts.particles.live.some(({ kind }) => kind === 'dust'),
  );
  await game.input.drag(at(10, 30), at(12, 30));
  await paved;
  await expect.poll(bursts).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.input.drag(at(10, 32), at(12, 32));
  expect(await bursts()).toEqual([]);
  const yaws = await page.evaluate(async () => {
    encoreProbe.view.rotate(1);
    await new Promise(requestAnimationFrame);
    return [encoreProbe.view.yaw, encoreProbe.view.wantedYaw];
  });
  expect(yaws).toEqual([Math.PI / 2, Math.PI / 2]);

  await game.run('key b\nexpect_text "The gates are held"\nkey x\nexpect_text "only during an alert"');
  await game.run('key h\nexpect_no_text "attendees"\nkey Escape\nexpect_text "attendees"');
});
