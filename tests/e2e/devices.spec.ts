import { button, expect, GameWindow, launch, test } from '../support/app';
import { at } from '../support/cells';
import { plugInGamepad } from '../support/gamepad';

test.use({ fillsPixels: false });

const cursorOf = (page) => page.evaluate(() => encoreProbe.input.getState().cursor);
const handOf = (page) => page.evaluate(() => encoreProbe.hand.getState());
const viewOf = (page) => page.evaluate(() => ({ ...encoreProbe.view.centre, metres: encoreProbe.view.viewMetres }));

/** Where on screen a fixed tile is. Panning up moves it down. */
const landmark = (page) => page.evaluate((cell) => encoreProbe.screenPointOf(cell), at(20, 26));

test('a gamepad starts a game, builds, and works the panels and menus', async ({ game }) => {
  const { page } = game;
  const { hold, tap, push } = await plugInGamepad(game);

  await expect(button(page, 'The Tour')).toBeFocused();
  await tap('down left');
  await expect(button(page, 'New festival')).toBeFocused();
  await tap('A A');
  await expect(page.getByLabel('Hint', { exact: true })).toContainText('right stick');
  await tap('X');
  await page.locator('.paused').waitFor();
  expect(await cursorOf(page)).toEqual(at(20, 28));

  await tap('down down down down right right RB A down down right A');
  await game.run(
    'assert_tile_type 16 30 path\nassert_tile_type 14 31 path\nassert_tile_type 13 31 grass\nset_max_attendees 500',
  );
  await tap('View');
  expect((await handOf(page)).toolId).toBe('oneWay');
  await tap('RB RB RB RB RB X right right');
  await hold('A', true);
  await tap('up up');
  await hold('A', false);
  await game.settle();
  const built = await page.evaluate(() => encoreProbe.store.getState().shown.grounds.buildings.slice(5));
  expect(built).toMatchObject([at(14, 33), at(16, 33)].map((cell) => ({ ...cell, kind: 'bathroom', facing: 'north' })));
  await game.screenshot('gamepad');
  await tap('B');
  expect((await handOf(page)).toolId).toBe('inspect');

  await push([0, -1, 0, 0]);
  await expect.poll(async () => (await cursorOf(page)).x).toBeGreaterThan(at(20, 0).x);
  const before = await landmark(page);
  await push([0, 0, 1, 0.1]);
  await expect.poll(async () => (await landmark(page)).x).toBeLessThan(before.x - 100);
  await push([0.1, 0.1, 0, 0]);
  await hold('RT', true);
  await expect.poll(async () => (await viewOf(page)).metres).toBeLessThan(45);
  await hold('RT', false);

  await game.overrideSettings({ hintsDone: ['look'] });
  await game.useRealTime();
  await expect(button(page, /% eager/).first()).toHaveAttribute('data-taught');
  await tap('Y');
  await expect(button(page, /% eager/).first(), 'Y goes to what the hint is about').toBeFocused();
  await tap('X');
  await expect(page.getByRole('article')).toHaveAccessibleName('Stars and eager fans');
  await tap('B');
  await game.overrideSettings({ showHints: false });
  await tap('B RB Y');
  await expect(button(page, 'Undo'), 'with a tool in hand').toBeFocused();
  await tap('LB');
  await expect(page.locator('.minimap :focus'), 'the panel before').toHaveCount(1);
  await tap('B B Y right right A');
  await expect(button(page, '2×')).toHaveAttribute('aria-pressed', 'true');
  await tap('X');
  await expect(button(page, 'Pause'), 'the focus has gone back to the scene').toHaveAttribute('aria-pressed', 'true');
  await tap('Y');
  await expect(button(page, '2×')).toBeFocused();
  await tap('Menu down down down down A down left');
  await expect(page.getByLabel('Music')).toHaveValue('65');
  await tap('RB');
  await expect(button(page, 'Controls')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('dialog')).toContainText('LB RB');
  const language = page.getByLabel('Language');
  await tap('right A down down B');
  await expect(language, 'B lets go of a list as it was').toHaveValue('system');
  await tap('A down down up A');
  expect(await page.evaluate(() => encoreProbe.store.getState().settings.language)).toBe('en');
  await tap('B B');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('keys go by position, are labelled by the layout, and can be rebound', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game');
  await page.evaluate(() => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyM: ',', Digit1: '&' }));
    navigator.keyboard.getLayoutMap = async () => azerty;
    dispatchEvent(new Event('focus'));
  });
  const devtools = await page.context().newCDPSession(page);
  async function panWith(key, code) {
    const before = await landmark(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await game.settle();
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
    const after = await landmark(page);
    return [after.x - before.x, after.y - before.y].map((pixels) => Math.sign(Math.round(pixels)) + 0);
  }
  expect(await panWith('z', 'KeyW')).toEqual([0, 1]);
  expect(await panWith('q', 'KeyA')).toEqual([1, 0]);
  expect(await panWith('w', 'KeyZ')).toEqual([0, 0]);
  await expect(page.locator('[data-tool=move] kbd')).toHaveText(',');
  await expect(page.locator('[data-tool=path] kbd')).toHaveText('1');

  expect((await handOf(page)).toolId, 'that key is the eyedropper’s').toBe('pick');

  await game.run('key Escape\nkey Escape');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Pan up Z').click();
  await game.run('key Tab\nexpect_text "Tab cannot be used"\nkey Escape');
  await button(page, 'Pan up Z').click();
  await game.run('key 1\nexpect_text "Path has moved to Z"\nkey Escape\nkey Escape');
  expect(await panWith('&', 'Digit1')).toEqual([0, 1]);
  expect(await panWith('z', 'KeyW')).toEqual([0, 0]);
  expect((await handOf(page)).toolId).toBe('path');
  expect(await game.electron.evaluate(() => encoreTest.stores.settings.value.keys)).toMatchObject({
    panUp: 'Digit1',
    path: 'KeyW',
  });
});

test('a trackpad’s small steps zoom as far as a wheel’s one, or pan if that is chosen', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game');
  const scroll = (times, deltaY, ctrlKey = false) =>
    page.evaluate(
      ([count, init]) => {
        for (let step = 0; step < count; step++)
          document.querySelector('.scene').dispatchEvent(new WheelEvent('wheel', init));
      },
      [times, { deltaY, ctrlKey, clientX: 640, clientY: 360 }],
    );
  const start = await viewOf(page);
  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await viewOf(page)).metres).toBeLessThan(0.9 * start.metres);
  await scroll(100, 1);
  expect((await viewOf(page)).metres).toBeCloseTo(start.metres, 6);

  await game.overrideSettings({ scrollPans: true });
  const before = await landmark(page);
  await scroll(10, 5);
  expect((await landmark(page)).y).toBeCloseTo(before.y - 50, 3);
  await scroll(10, -2, true);
  expect((await viewOf(page)).metres).toBeLessThan(0.9 * start.metres);
});

for (const scale of [1.25, 2]) {
  test(`the tile that is drawn under the mouse is the one picked, at a display scale of ${scale}`, async () => {
    const { electron, page, errors } = await launch(['--test-mode', `--force-device-scale-factor=${scale}`]);
    const game = new GameWindow(electron, page);
    await game.drawSparingly();
    expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
    await game.overrideSettings({ reducedMotion: true });
    await game.run('reset_game\nset_spawn_enabled 0\nset_tile 40 41 path\nkey 2');
    await page.evaluate((cell) => encoreProbe.centreOn(cell), at(39, 43));

    for (let turn = 0; turn < 4; turn++) {
      await page.mouse.move(5, 5);
      await game.paint();
      // The tile is found in the picture, so the camera's own sums play no part in aiming at it.
      const { x, y, halfWidth } = await electron.evaluate(async ({ BrowserWindow }) => {
        const area = { x: 540, y: 300, width: 200, height: 120 };
        const image = await BrowserWindow.getAllWindows()[0].webContents.capturePage(area);
        const pixels = image.toBitmap();
        const density = Math.sqrt(pixels.length / 4 / (area.width * area.height));
        const across = Math.round(area.width * density);
        const found = [];
        for (let index = 0; index < pixels.length; index += 4) {
          if (pixels[index + 2] > pixels[index + 1] + 8)
            found.push([((index / 4) % across) + 0.5, Math.floor(index / 4 / across) + 0.5]);
        }
        const [xs, ys] = [0, 1].map((axis) => found.map((point) => point[axis] / density));
        const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
        return { x: area.x + middle(xs), y: area.y + middle(ys), halfWidth: middle(xs) - Math.min(...xs) };
      });
      expect(halfWidth, 'one rounded tile of path, and nothing else').toBeCloseTo(10, -1);
      const picked = async (right, down) => {
        await page.mouse.move(x + right, y + down);
        await game.settle();
        return (await handOf(page)).preview.marks[0].area;
      };
      // A tile is 35 by 20 pixels. These points lie 3 pixels inside its corners, and the last as far outside.
      for (const [right, down] of [
        [-14, 0],
        [14, 0],
        [0, -7],
        [0, 7],
      ])
        expect(await picked(right, down)).toMatchObject(at(40, 41));
      expect(await picked(21, 0)).not.toMatchObject(at(40, 41));
      await game.run('key e');
    }
    await electron.close();
    expect(errors).toEqual([]);
  });
}
