import { timeOfMove } from '#main/simulation/game/tour/moves';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { TICKS_PER_DAY } from '#shared/clock';
import { codeOf } from '#shared/player/starts';
import { button, expect, test } from '../support/app';
import { sceneShare } from '../support/layout';

test.use({ fillsPixels: false });

test('a new player is led through the first festival, whose stars bring kit; a code and the sandbox work', async ({
  game,
}) => {
  const { page, electron } = game;
  const dialog = page.getByRole('dialog');
  const { plan } = BUILT_IN_SCENARIOS.get('1');
  await game.overrideSettings({ quality: 'low' });

  await test.step('Enter, twice, reaches the grounds, which have only what the first day teaches', async () => {
    for (const name of ['The Tour', 'Play']) {
      await expect(button(page, name)).toBeFocused();
      if (name !== 'The Tour') await expect(dialog).toContainText(plan.brief);
      await page.keyboard.press('Enter');
    }
    await expect(page.locator('.clock')).toContainText(`Day 1 of ${plan.days.length}`);
    await expect(page.getByLabel('Hint', { exact: true })).toContainText(`${plan.lessons.length - 1} more`);
    await expect(page.getByLabel('Hint', { exact: true })).toContainText('Lay a path');
    await expect(page.locator('[data-tool=annex]')).toHaveCount(0);
    const later = page.locator('.emergency, .rehearse, .open-board, [data-tool=copy], [data-control=flow]');
    await expect(later).toHaveCount(0);
    await page.keyboard.press('1');
    await game.pointAt({ x: 110, z: 130 });
    await page.mouse.down();
    await game.pointAt({ x: 119, z: 131 });
    await expect(page.locator('.pointer-hint')).toHaveText('20 tiles, making 20 of the 80 allowed');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await page.keyboard.press('Escape');
    await button(page, 'Skip this').click();
    await expect(page.getByLabel('Hint', { exact: true })).toContainText('Get to know the grounds');
    await button(page, 'Skip this').click();
    await expect(page.getByLabel('Hint', { exact: true })).toContainText('Pick tonight’s headliner');
    await expect(button(page, /% eager/)).toHaveCount(2);
    await game.run('set_speed 1x');
    await game.overrideSettings({ showHints: false });
    await expect(later).toHaveCount(5);
    expect(await page.evaluate(sceneShare), 'the scene’s share, with the checklist open').toBeGreaterThan(0.7);
  });

  await test.step('its solution earns three stars', async () => {
    let time = (await game.hud()).time;
    for (const move of plan.solution) {
      if (timeOfMove(move) > time) await game.runGameLine(`wait ${timeOfMove(move) - time}`);
      await page.evaluate((command) => encore.requests.command(command), move.command);
      time = move.command.type === 'skipToMorning' ? move.day * TICKS_PER_DAY : Math.max(time, timeOfMove(move));
    }
    await game.run(`wait ${plan.days.length * TICKS_PER_DAY - time}`);
    await expect(dialog).toContainText(/a triumph.*New: the Harvest style.*Village fête starting kit/s);
    await expect(button(dialog, 'Next festival')).toBeFocused();
    await expect(page.getByText('shut down')).toHaveCount(0);
    await button(dialog, 'The Tour').click();
    await expect(dialog).toContainText('3 of 36 stars');
    await expect(button(dialog, '2. ')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('Escape');
    await button(dialog, 'Try day 1 again').click();
    await page.locator('[data-tool=dressing]').click();
    await expect(page.getByLabel('Style').getByRole('button')).toHaveText(['Plain', 'Harvest']);
  });

  await test.step('a code lends its kit, and is given back by the menu', async () => {
    const variant = { difficulty: 'hard', twists: ['washout', 'railway'], starterKit: 'arena' };
    const code = codeOf({ seed: 77, location: 'farm', variant });
    await page.evaluate(() => encore.requests.leaveGame());
    await button(page, 'New festival').click();
    await button(dialog, 'Starting kit').click();
    await expect(button(dialog, 'Village fête')).toBeEnabled();
    await expect(button(dialog, 'Arena')).toBeDisabled();
    await button(dialog, 'Code').click();
    await page.getByLabel('Enter a code').fill(code.slice(1));
    await expect(dialog).toContainText('not a whole code');
    await expect(button(dialog, 'Open the gates')).toBeDisabled();
    await page.getByLabel('Enter a code').fill(code.toLowerCase());
    await button(dialog, 'Open the gates').click();
    await expect(page.locator('.timeline')).toContainText('Next train');
    expect((await game.hud()).variant).toEqual(variant);
    await button(page, 'Menu').click();
    await button(dialog, 'Code').click();
    expect(await electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(code);
  });

  await test.step('the sandbox takes those grounds, and a crowd on demand', async () => {
    await button(dialog, 'Copy these grounds').click();
    await page.getByLabel('How many to summon').selectOption('2000');
    await button(page, 'Summon').click();
    await expect(page.locator('.attendees strong')).toHaveText('2,000');
    await button(page, 'Clear the grounds').click();
    await expect(page.locator('.attendees strong')).toHaveText('0');
  });
});
