import { mkdirSync } from 'node:fs';
import { createCampaign } from '#main/simulation/game/world';
import { button, expect, test } from '../support/app';
import { at } from '../support/cells';
import { layoutFaults } from '../support/layout';

test.use({ fillsPixels: false });

test('a school is built, the morning’s report is read, the town hall is put to use, and a lost day is taken back', async ({
  game,
}) => {
  const { page } = game;
  const [hint, hall] = [page.getByLabel('Hint', { exact: true }), page.getByRole('dialog')];
  await button(page, 'Campaign').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Open the gates').click();
  await expect(hall).toContainText(/Act 1: First People.*five carts.*The inspector allows 1,000 tickets/);
  await expect(hall.locator('.face')).toHaveCount(3);
  await button(hall, 'Carry on').click();
  await button(page, 'Skip this').click();
  await expect(button(page, 'Pause'), 'the clock waits for a beginner').toHaveAttribute('aria-pressed', 'true');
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
  await expect(hall, 'good news waits behind a button').not.toContainText('students at school');
  await button(hall, /^\d+ more/).click();
  await expect(hall).toContainText(/(\d\d) of \1 students at school/);
  await expect(hall).toContainText(/no bed to spare.*Build 4 homes/);
  const turnTo = (name) => button(hall.locator('.hall-tabs'), name).click();

  await expect(button(hall, 'Run it as before')).toContainText('would get no answer');
  await expect(hint).toContainText('Answer a petition');
  await button(hall, /asks about/).click();
  const refusing = hall.locator('.reply').last();
  await expect(refusing).toContainText(/Now.*(Next year|In \d years)/);
  const answer = await refusing.getByRole('button').innerText();
  await refusing.getByRole('button').click();
  await expect(hall).toContainText(new RegExp(`Earlier petitions.*${answer}To come in year \\d`));

  await expect(hint).toContainText('Make room for children');

  await turnTo('Tickets');
  await expect(hall.locator('.tightest')).toContainText('Your ticket capThe limit100');

  await turnTo('Kit');
  for (const kit of ['Six signposts', 'Eight shade sails']) {
    await button(hall.getByLabel('What can be made'), kit).click();
    await button(hall, 'Order').click();
  }
  await button(hall, 'Make first: Eight shade sails').click();
  await expect(hall.locator('.queue strong').last()).toHaveText('Six signposts');
  await button(hall, 'Cancel, for 140 coins back').click();
  await expect(hall.locator('.queue li')).toHaveText(['Six signpostsReady at dawn. ']);

  await turnTo('Crew');
  const name = (await button(hall, 'Excuse').first().getAttribute('aria-label')).replace('Excuse ', '');
  const row = hall.getByRole('row').filter({ hasText: name });
  await expect(row).toContainText('Team 1');
  await button(row, 'Excuse').click();
  await expect(row).toContainText('You have let them off');
  await button(row, 'Recall').click();
  await expect(row).toContainText('Team 1');

  await button(hall, 'Run it as before').click();
  await expect(hall).toContainText('year 2');
  await turnTo('Report');
  await expect(hall).toContainText(/Morning report: year 2.*Ready for the grounds: Six signposts/);

  await turnTo('Residents');
  await page.getByRole('textbox', { name: 'Search' }).fill('teach');
  await expect(page.getByRole('list', { name: 'Residents' }).getByRole('button')).toHaveCount(2);
  await page.getByRole('list', { name: 'Residents' }).getByRole('button').last().click();
  await expect(page.getByLabel('Life story')).toContainText(/Teacher.*[Ww]ish: .*Age 0Born.*Became a teacher/);
  await button(hall, 'On with the show').click();

  await game.run('set_tax 55\nset_speed 1x\nwait 300\nset_death_count 10');
  await button(page, 'Back to this morning').click();
  await expect(page.locator('.clock')).toHaveText(/Day 3.*10:00/);
  await game.run('assert_game_status running\nassert_year eq 2\nassert_town_buildings school eq 1');
});

test('dawn discards the forecast, and the keyboard lands on something useful in the town hall', async ({ game }) => {
  const { page } = game;
  const hall = page.getByRole('dialog');
  const tab = (name) => button(hall.locator('.hall-tabs'), name);
  await game.overrideSettings({ showHints: false });
  await game.run('reset_game campaign\nset_ticket_cap 100\nset_speed 1x\nwait 9000\nset_speed paused');
  await button(page, 'Rehearse tonight').click();
  await expect(page.locator('.rehearse [data-call]')).toBeVisible({ timeout: 60_000 });
  await game.run('set_speed 1x\nwait 2000\nset_speed paused');
  await game.useRealTime();
  await button(page, 'Skip to morning').press('Enter');
  await expect(hall).toContainText('Morning report: year 1');
  await expect(page.locator('.rehearse')).toContainText('Rehearse tonight');
  await expect(hall.locator('.finding > .button, .petition-call').first()).toBeFocused();

  // The second `down` is a repeat, as from a key that is held.
  await button(hall, /asks about/).focus();
  await page.keyboard.down('Enter');
  const granting = hall.locator('.reply').first().getByRole('button');
  await expect(granting).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await game.settle();
  await expect(granting, 'a held key gives no answer').toBeFocused();
  await page.keyboard.press('Enter');
  await expect(hall).toContainText('Earlier petitions');
  await expect(tab('Petitions')).toBeFocused();

  for (const [name, control] of [
    ['Tickets', hall.getByRole('slider', { name: 'Ticket cap' })],
    ['Crew', button(hall, 'Excuse').first()],
    ['Kit', hall.getByLabel('What can be made').getByRole('button').first()],
    ['Saga', button(hall, 'See the opening scene again')],
    ['Budget', hall.getByRole('slider', { name: 'Tax' })],
    ['Charts', tab('Charts')],
    ['Residents', hall.getByRole('list', { name: 'Residents' }).getByRole('button').first()],
  ]) {
    await tab(name).press('Enter');
    await expect(control, name).toBeFocused();
  }
  await hall.getByLabel('Life story').locator('.link').first().press('Enter');
  await expect(hall.locator('.roll [aria-pressed=true]')).toBeFocused();

  // A gamepad's shoulder button clicks the next tab, and then gives it the focus.
  await tab('Crew').evaluate((next) => (next.click(), next.focus()));
  await expect(button(hall, 'Excuse').first()).toBeFocused();
});

test('the last concert has to be played, and the ending is told over its crowd', async ({ game }, { outputDir }) => {
  const { page } = game;
  const dialog = page.getByRole('dialog');
  const world = createCampaign(1, { size: 'small' });
  world.campaign.config.finale = { minPopulation: 1, minBanners: 0, minAttendees: 20 };
  mkdirSync(outputDir, { recursive: true });
  await game.loadWorld(world, outputDir);
  await game.overrideSettings({ showHints: false });
  await game.run('set_ticket_cap 100\nset_act 4\nset_speed paused');
  await button(page, 'Realm').click();
  await button(page, 'Gangs of builders: more').click();
  await expect(page.getByText('Up to 200 more days')).toBeVisible();
  await page.keyboard.press('j');
  await expect(button(dialog, 'Run it as before')).toBeDisabled();
  await expect(button(dialog, 'Run it as before')).toContainText('This is a closing night');
  await button(dialog, 'On with the show').click();
  await game.settle();

  await game.run('set_speed 1x\nwait 7200');
  const { attendees } = await game.hud();
  expect(attendees).toBeGreaterThan(20);
  await page.evaluate(() => {
    const { crowd } = encoreProbe.picture().parts;
    const show = crowd.show.bind(crowd);
    crowd.show = (people, ...rest) => ((window.drawnCrowd = people), show(people, ...rest));
  });
  // To two minutes before dawn, when the field is empty.
  await game.run('wait 4780\nset_speed paused');
  await game.useRealTime();
  await button(page, '1×').click();
  await expect(dialog).toContainText(/Encore!.*first people.*nobody died at the festival/);
  const isConcertDrawn = () =>
    page.evaluate(() => window.drawnCrowd === encoreProbe.town.getState().lastConcert?.crowd);
  await expect.poll(isConcertDrawn).toBe(true);
  expect(await page.evaluate(() => encoreProbe.town.getState().lastConcert.shown.hud.attendees)).toBeGreaterThanOrEqual(
    attendees,
  );
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  await button(dialog, 'Play on').click();
  await button(dialog, 'On with the show').click();
  await expect(button(page, 'Realm')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(isConcertDrawn).toBe(false);
});
