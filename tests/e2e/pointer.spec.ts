import { button, expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

/** Runs in the page. Lists those that match the first selector and leave the window, or cover one that matches the second. */
function collisions([floating, solid]) {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return boxesOf(floating)
    .filter(
      ({ element, box }) =>
        box.left < 0 ||
        box.top < 0 ||
        box.right > innerWidth + 1 ||
        box.bottom > innerHeight + 1 ||
        boxesOf(solid).some((other) => other.element !== element && meet(box, other.box)),
    )
    .map(({ element }) => element.textContent);
}

test('the rest of a double click misses what the first click uncovered, and a dragged slider is one command', async ({
  game,
}) => {
  const { page } = game;
  await game.run('reset_game\nselect_tool path');
  await page.locator('[data-tool=path]').blur();
  await page.evaluate(() => encoreProbe.store.setState({ menus: ['pause'] }));
  await game.settle();
  const { x, y, width, height } = await page.getByRole('dialog').getByRole('button').first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByRole('dialog')).toBeHidden();
  await game.act(async () => {
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  });
  expect((await game.hud()).canUndo).toBe(false);
  await game.act(() => page.mouse.click(x + width / 2, y + height / 2));
  expect((await game.hud()).canUndo, 'a click of its own does build there').toBe(true);

  await game.run('key Escape\nforce_artist "Loud" 0 200\nwait 20');
  await game.act(() => button(page, 'Stop the show').dblclick({ delay: 50 }));
  await expect(button(page, 'Really stop it')).toBeVisible();
  expect((await game.hud()).showStopped).toBe(false);

  await game.run('reset_game campaign 1');
  await button(page, 'Town$').click();
  await game.settle();
  await page.evaluate(() => {
    window.given = [];
    encoreProbe.feed.commandListeners.add((command) => given.push(command));
  });
  const slider = await page.getByRole('slider', { name: 'Ticket cap' }).boundingBox();
  await game.act(async () => {
    await page.mouse.move(slider.x + slider.width - 3, slider.y + slider.height / 2);
    await page.mouse.down();
    await page.mouse.move(slider.x, slider.y + slider.height / 2, { steps: 4 });
    await page.mouse.up();
  });
  expect(await page.evaluate(() => given)).toEqual([{ type: 'setTicketCap', tickets: 0 }]);

  for (const number of await page.locator('.explained').all()) {
    await number.hover();
    await expect(number.getByRole('tooltip')).toBeVisible();
    expect(await page.evaluate(collisions, ['.working', '.working'])).toEqual([]);
  }
});

test('the pointer’s hint and the queues’ labels stay in the window and cover nothing', async ({ game }) => {
  const { page } = game;
  await game.resize(1280, 720);
  const gates = [16, 18, 20, 22, 24, 28].map((z) => `place_gate 0 ${z}`).join('\n');
  await game.run(`reset_game\n${gates}\nhold_gates 1\nwait 900`);
  await button(page, 'Queues').click();
  await page.evaluate((cell) => encoreProbe.centreOn(cell), at(0, 22));
  await game.screenshot('queue_labels');
  await expect(page.locator('.scene-label:visible')).toHaveCount(7);
  expect(await page.evaluate(collisions, ['.scene-label', '.scene-label'])).toEqual([]);

  await game.run('select_tool stage');
  await page.locator('[data-tool=stage]').blur();
  const [tools, map] = await Promise.all(
    ['[data-tool=stage]', '.minimap'].map((each) => page.locator(each).boundingBox()),
  );
  for (const point of [
    [tools.x, tools.y - 12],
    [map.x - 4, map.y + 20],
    [1278, map.y - 30],
    [2, 300],
  ]) {
    await game.act(() => page.mouse.move(...point));
    await expect(page.locator('.pointer-hint')).toBeVisible();
    expect(await page.evaluate(collisions, ['.pointer-hint', '.panel']), point.join()).toEqual([]);
  }
  await game.screenshot('pointer_hint');
});

test('a click on a flag’s cloth finds the flag', async ({ game }) => {
  await game.run('reset_game\nset_spawn_enabled 0\nplace_building flagpole 22 26\nselect_tool demolish');
  const cloth = await game.page.evaluate(
    ({ x, z }) => encoreProbe.view.screenAt({ x: 2 * x + 1, z: 2 * z + 1 }, 5),
    at(22, 26),
  );
  await game.act(() => game.page.mouse.click(cloth.x, cloth.y));
  await game.run('assert_tile_type 22 26 grass');
});

test('the river stays where it is when land is annexed, and the Land tool speaks of Endless', async ({ game }) => {
  const { page } = game;
  const isWater = (red, green, blue) => blue > red + 40;
  await game.run('reset_game\nset_max_attendees 3000\nselect_tool annex');
  await expect(page.locator('.tool-use')).toContainText('Every 1,000 of peak earns one.');
  await game.run('key Escape');
  await page.evaluate((cell) => encoreProbe.centreOn(cell), at(66, 40));
  // The window's picture can be a frame behind the camera.
  await expect.poll(() => game.shareOfPixels(at(66, 40), isWater, 60)).toBeGreaterThan(0.5);
  const before = await game.shareOfPixels(at(66, 40), isWater, 60);
  await game.run('annex_at 60 13\nscreenshot river_after_annexing');
  expect(await game.shareOfPixels(at(66, 40), isWater, 60)).toBeCloseTo(before, 1);
});
