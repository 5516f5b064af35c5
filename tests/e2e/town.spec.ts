import { at, button, expect, test } from '../support/app';

test.use({ fillsPixels: false });

test('a school is built, the morning’s report is read, a resident is opened, and a lost day is taken back', async ({
  game,
}) => {
  const { page } = game;
  const [hint, hall] = [page.getByLabel('Hint', { exact: true }), page.getByRole('dialog')];
  await button(page, 'Campaign').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Open the gates').click();
  await button(page, 'Skip this').click();
  await button(page, 'Pause').click();
  await expect(page.locator('.population')).toHaveText('48 peopleGrowth');
  await expect(hint).toContainText('Meet the town');
  await button(page, 'Town$').click();

  await expect(hint).toContainText('Build a school');
  await page.keyboard.press('5');
  await game.input.hover(at(12, -6));
  await expect(page.locator('.pointer-hint')).toHaveText('The street is in the way');
  await game.input.hover(at(5, -6));
  await expect(page.locator('.pointer-hint')).toHaveText('School: 500 coins');
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.locator('.treasury strong')).toHaveText('1,900');
  await expect(hint).toContainText('Make room for children');
  await page.keyboard.press('Escape');
  await page.getByRole('slider', { name: 'Ticket cap' }).fill('1');

  await game.run('assert_town_buildings school eq 1\nset_speed 1x\nwait 11000\nset_speed paused');
  await game.useRealTime();
  await button(page, 'Skip to morning').click();
  await expect(hall).toContainText('Morning report: year 1');
  await expect(hall).toContainText(/(\d\d) of \1 students at school/);
  await expect(hall).toContainText(/no bed to spare.*Build 4 homes/);
  await button(hall, 'Run it as before').click();
  await expect(hall).toContainText('Morning report: year 2');

  await button(hall, 'Residents').click();
  await page.getByRole('textbox', { name: 'Search' }).fill('teach');
  await expect(page.getByRole('list', { name: 'Residents' }).getByRole('button')).toHaveCount(2);
  await page.getByRole('list', { name: 'Residents' }).getByRole('button').last().click();
  await expect(page.getByLabel('Life story')).toContainText(/Teacher.*Age 0Born.*Became a teacher/);
  await button(hall, 'On with the show').click();

  await game.run('set_tax 55\nset_speed 1x\nwait 300\nset_death_count 10');
  await button(page, 'Back to this morning').click();
  await expect(page.locator('.clock')).toHaveText(/Day 3.*10:00/);
  await game.run('assert_game_status running\nassert_year eq 2\nassert_town_buildings school eq 1');
});
