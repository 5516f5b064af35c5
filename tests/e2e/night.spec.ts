/** Booking, kit, crew, incidents and blueprints, each by real input. */

import { button, expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

test('artists are dragged onto the board, with their flows on the map, and placed by keyboard too', async ({
  game,
}) => {
  const { page } = game;
  await game.run('reset_game\nset_max_attendees 1000\nplace_building stage 42 6\nkey p');
  const before = (await game.hud()).board;
  const billed = async () => (await game.hud()).board.slots.filter(({ offer }) => offer !== null);
  const offer = (index) => page.getByLabel('Artists on offer').getByRole('button').nth(index);

  await offer(1).hover();
  await page.mouse.down();
  await button(page, 'Willow Stage, 21:00').hover();
  await expect(page.getByText(/^\d+ at 21:00$/)).not.toHaveCount(0);
  await expect(page.getByTitle(/torn/)).toHaveCount(2);
  expect(await billed()).toHaveLength(3);
  await page.mouse.up();
  await expect.poll(billed).toHaveLength(4);
  expect((await game.hud()).board.tickets).toBeGreaterThan(before.tickets);
  await game.run('key Escape\nexpect_text "Bathroom"\nkey p');

  await offer(2).press('Enter');
  await expect(page.locator('.board-grid .slot:focus'), 'the focus goes on to the grid').toHaveCount(1);
  await button(page, 'Willow Stage, 13:45').press('Enter');
  await expect.poll(billed).toContainEqual(expect.objectContaining({ offer: 2, showtime: 1 }));
  await offer(3).press('Enter');
  await button(page, 'Take off the bill').click();
  await expect.poll(billed).toHaveLength(3);
  await game.run('key Escape\nexpect_text "Bathroom"');
});

test('a record day ends in a verdict and a pick, and kit shows only once it is owned', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game\nwait 10800\nskip_to_morning');
  await expect(page.locator('[data-tool=kit]')).toHaveCount(0);
  await page.locator('.score').click();
  await expect(page.getByRole('dialog')).toContainText(/Where joy was lost.*A bare site.*What they said.*Joy \d+/s);
  await button(page.getByRole('dialog'), 'Pick your kit').click();
  const { offer } = (await game.hud()).kit;
  await page.locator('.kit-card').last().click();
  await expect.poll(async () => (await game.hud()).kit.cards).toEqual([offer[2]]);

  await game.run('give_kit screens\nselect_tool kit');
  await page.locator('[data-variant=videoScreen]').click();
  await game.run('click_grid 24 20\nassert_tile_type 24 20 videoScreen');
});

test('crew are posted, a thought is followed, and an incident ends a skip and is answered', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game\nwait 1200\nkey u');
  await page.getByLabel('What people think').getByRole('button').first().click();
  await expect(page.locator('.thought')).toContainText('“');
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');

  await game.run('key Escape\nkey u\nkey u');
  await page.getByTitle('Post team 3: By day').click();
  await button(page.locator('.tool-use'), 'Gates').click();
  await game.run('hover_grid 20 30');
  await expect(page.locator('.pointer-hint.refused')).toContainText('gate');
  await button(page.locator('.tool-use'), 'Stewards').click();
  await game.run('click_grid 20 30');
  expect((await game.hud()).teams[2]).toMatchObject({ job: 'stewards', isAtWork: false });

  await game.run(
    'set_max_attendees 1000\nplace_building gate 0 44\nplace_building gate 44 0\nplace_building gate 0 6\nwait 20',
  );
  await page.getByTitle('Post team 3: By day').click();
  await game.run('click_grid 2 44');
  expect((await game.hud()).teams[2].job, 'a team that is sent to an unchecked gate checks it').toBe('tickets');

  await game.run('trigger_incident powerCut 30');
  await button(page.getByLabel('Incident'), 'Run on the backup').click();
  await expect(page.getByLabel('Incident')).toBeHidden();
  await game.useRealTime();
  await page.keyboard.press('/');
  await expect.poll(async () => (await game.hud()).incidents[0].endsAt).not.toBeNull();
  await expect(button(page, '1×')).toHaveAttribute('aria-pressed', 'true');
});

test('a blueprint is kept from one game to the next, and is pasted mirrored', async ({ game }) => {
  const { page, electron } = game;
  await game.run('reset_game\ndraw_path_rect 10 34 12 34\nplace_building shadeTree 10 35\nselect_tool copy');
  await game.input.drag(at(10, 34), at(12, 35));
  await button(page, 'Blueprints').click();
  await page.getByRole('textbox').fill('<b>Nook</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Use').waitFor();
  expect(await electron.evaluate(() => encoreTest.stores.blueprints.value.blueprints[0].rows)).toEqual(['###']);

  await page.reload();
  await page.getByRole('main').waitFor();
  await game.run('reset_game\nselect_tool paste');
  await button(page, 'Blueprints').click();
  await expect(page.getByRole('dialog')).toContainText('<b>Nook</b>');
  await button(page, 'Use').click();
  await button(page, 'Mirror').click();
  await game.run('click_grid 20 36\nassert_tile_type 20 36 path\nassert_tile_type 22 37 shadeTree');
  await game.run('select_tool pick\nclick_grid 22 37\nclick_grid 24 32\nassert_tile_type 24 32 shadeTree');
});
