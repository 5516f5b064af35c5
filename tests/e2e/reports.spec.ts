import { button, expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

const BIG_NIGHT =
  'reset_game\nset_max_attendees 1900\nset_time 3 0\nskip_to_morning\nplace_gate 0 20\nplace_gate 0 32\nset_time 18 0';

test('a rehearsal can be cancelled, forecasts a crush, and never touches the game; the night bears it out', async ({
  game,
}) => {
  const { page } = game;
  await game.run(BIG_NIGHT);
  const hash = await game.simulation('hash');
  await button(page, 'Rehearse tonight').click();
  await button(page, 'Cancel').click();
  await button(page, 'Rehearse tonight').click();
  await expect(page.getByLabel('Rehearsal').first()).toContainText(/Rehearsing… [1-9]/);
  await expect(button(page, 'See the forecast')).toContainText('at Oak Stage; add barriers', { timeout: 120_000 });
  await button(page, 'See the forecast').click();
  await expect(page.getByRole('dialog')).toContainText(/would die.*At Oak Stage.*A crush at 2\d:\d\d/s);
  await expect(button(page, 'Show it on the grounds')).toBeFocused();
  await game.screenshot('forecast');
  await button(page, 'Show it on the grounds').click();
  expect(await game.shareOfPixels(at(28, 26), (red, green) => red > green + 25)).toBeGreaterThan(0.4);
  await expect(page.getByLabel('Legend')).toContainText('Forecast');
  await game.run('key Escape');
  await expect(page.getByLabel('Legend')).toHaveCount(0);
  expect(await game.simulation('hash')).toBe(hash);
  await game.run('expect_no_text "your changes"\ndraw_path_rect 2 2 2 2\nexpect_text "from before your changes"');

  await game.run('wait 3600\nassert_game_status gameover\nscreenshot shut_down');
  await expect(page.getByRole('dialog')).toContainText(/At Oak Stage: 10 dead.*Lay barriers.*A crush at 2\d:\d\d/s);
});

test('the flow and queue overlays show, and each morning brings a summary with charts', async ({ game }) => {
  const { page } = game;
  const isArrow = (red, green, blue) => blue > 180 && red < 60 && green < 120;
  await game.run('reset_game\nwait 300');
  expect(await game.shareOfPixels(at(7, 27), isArrow, 120)).toBe(0);
  await button(page, 'Flow').click();
  expect(await game.shareOfPixels(at(7, 27), isArrow, 120)).toBeGreaterThan(0.01);
  await game.screenshot('flow');

  await game.run('wait 6300\nkey o\nscreenshot queues');
  await expect(page.locator('.scene-label').first()).toHaveText(/\d+ waiting, \d+ min/);

  await game.run('wait 3700\nset_speed paused');
  await game.useRealTime();
  await button(page, 'Rehearse tonight').click();
  await button(page, 'Skip to morning').click();
  const summary = page.getByRole('dialog', { name: 'Day 1' });
  await expect(summary).toContainText(/Peak\s*[34]\d\d\s*Saw their act\s*(9\d|100)%/);
  await button(summary, 'Crowd').click();
  await expect(summary.locator('canvas')).toHaveCount(2);
  await game.screenshot('day_summary');
  await button(summary, 'On with the show').click();
  await expect(button(page, 'Rehearse tonight'), 'yesterday’s rehearsal is gone').toBeVisible();
  await page.locator('.score').click();
  await expect(summary).toBeVisible();
});

test('the harder sites can be chosen, and the quality preset changes what is drawn', async ({ game }) => {
  const { page } = game;
  await button(page, 'New festival').click();
  await game.screenshot('new_game');
  await button(page, 'Woodland').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('-3');
  await expect(page.getByRole('dialog')).toContainText('A seed is a whole number');
  await expect(button(page, 'Open the gates')).toBeDisabled();
  await page.getByRole('textbox', { name: 'Seed' }).fill(' 12,345');
  await page.keyboard.press('Enter');
  await expect
    .poll(() =>
      page.evaluate(() => {
        const { location, seed } = encoreProbe.store.getState().shown;
        return [location, seed];
      }),
    )
    .toEqual(['woodland', 12_345]);
  await game.run('reset_game 1 woodland\nwait 900\nkey -\nkey -\nscreenshot woodland');

  await game.run(
    'reset_game 1 lakeside\nwait 900\nselect_tool path\nhover_grid 22 3\nexpect_text "Water or trees are in the way"\nkey Escape',
  );
  expect(await game.shareOfPixels(at(22, 3), (red, green, blue) => blue > red + 40)).toBeGreaterThan(0.9);

  const triangles = async () => (await game.settle(), (await page.evaluate(() => encoreProbe.drawn())).triangles);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();

  await page.getByLabel('Graphics quality').selectOption('low');
  const low = await triangles();
  await page.getByLabel('Graphics quality').selectOption('high');
  expect(await triangles()).toBeGreaterThan(1.5 * low);
});
