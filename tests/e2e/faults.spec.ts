import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, GameWindow, launch, test } from '../support/app';
import { at } from '../support/cells';
import { freeze, thaw } from '../support/processes';

test.use({ fillsPixels: false });

const isGrass = (red, green, blue) => green > red + 15 && green > blue + 40;

for (const [fault, reason] of [
  ['throw', 'Sabotaged by a test'],
  ['hang', 'It stopped responding'],
]) {
  test(`a worker that would ${fault} is reported and logged, and the last save is offered`, async ({ game }) => {
    await game.run('reset_game\nwait 200\nset_speed paused\nsave_game');
    const hash = await game.simulation('hash');
    await game.useRealTime();
    await game.simulation('sabotage', fault);
    await button(game.page, '1×').click();

    await expect(game.page.getByRole('dialog', { name: 'The simulation stopped' })).toContainText(reason);
    const profile = await game.electron.evaluate(({ app }) => app.getPath('userData'));
    expect(readFileSync(join(profile, '..', 'logs', 'main.log'), 'utf8')).toContain(reason);
    await game.screenshot('simulation_stopped');
    await button(game.page, 'Load the last good save').click();
    await expect(game.page.locator('header')).toContainText('10:20');
    expect(await game.simulation('hash')).toBe(hash);
  });
}

test('a renderer that dies comes back on the same game', async () => {
  const { electron, page } = await launch(['--test-mode']);
  const game = new GameWindow(electron, page);
  await game.run('reset_game\nwait 300');
  const hash = await game.simulation('hash');
  // Playwright cannot follow a page through a crash, so from here it is read through the main process.
  const clock = await electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const clock = document.querySelector('.clock time');
      if (clock && encoreProbe.drawn().triangles > 0) resolve(clock.textContent);
    }, 50))`);
  });
  expect([clock, await game.simulation('hash')]).toEqual(['10:30', hash]);
  expect(await game.simulation('status')).toMatchObject({ speed: 0 });
  await electron.close();
});

test('a lost WebGL context comes back, by itself or by a reload', async ({ game }) => {
  const { page } = game;
  const loseContext = (restores) =>
    page.evaluate(async (willRestore) => {
      const canvas = document.querySelector('canvas');
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      await new Promise((resolve) => (canvas.addEventListener('webglcontextlost', resolve), control.loseContext()));
      if (willRestore) setTimeout(() => control.restoreContext());
    }, restores);
  await game.run('reset_game\nwait 100');
  const hash = await game.simulation('hash');

  await loseContext(true);
  await expect.poll(() => game.shareOfPixels(at(25, 35), isGrass)).toBe(1);
  await Promise.all([page.waitForEvent('load'), loseContext(false)]);
  await page.getByRole('main').waitFor();
  await expect.poll(() => game.shareOfPixels(at(25, 35), isGrass)).toBe(1);
  expect(await game.simulation('hash')).toBe(hash);
});

test('with no usable GPU it draws in software, and with no WebGL at all it says so', async () => {
  const noDrivers = await launch(['--test-mode', '--disable-gpu']);
  const game = new GameWindow(noDrivers.electron, noDrivers.page);
  await game.run('reset_game');
  expect(await game.shareOfPixels(at(25, 35), isGrass)).toBe(1);
  await noDrivers.electron.close();

  const noWebGl = await launch(['--test-mode', '--disable-gpu', '--disable-software-rasterizer']);
  await expect(noWebGl.page.getByRole('heading')).toHaveText('Encore Valley cannot draw on this computer');
  await noWebGl.electron.close();
});

test('a hidden, blocked window builds no backlog, and a frozen process no burst', async ({ game }) => {
  const { page, electron } = game;
  await game.run('reset_game\nset_speed 8x');
  await game.useRealTime();
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const firstTicksSeen = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [encoreProbe.feed.ticks];
        encore.onUpdate(({ snapshot }) => seen.push(snapshot.ticks) === 4 && resolve(seen));
        for (const end = performance.now() + 3000; performance.now() < end;);
      }),
  );
  // A backlog would be worked through a few ticks at a time.
  expect(firstTicksSeen[3] - firstTicksSeen[0]).toBeGreaterThan(100);
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].show());

  // Twelve seconds is longer than the watchdog's patience, and worth 1,920 ticks.
  await game.simulation('setSpeed', 0);
  const pid = await electron.evaluate(() => process.pid);
  const { ticks } = await game.simulation('status');
  const startMs = performance.now();
  await game.simulation('setSpeed', 8);
  freeze(pid);
  await new Promise((resolve) => setTimeout(resolve, 12_000));
  thaw(pid);
  await page.waitForTimeout(1500);
  const after = await game.simulation('status');
  const awakeSeconds = (performance.now() - startMs - 12_000) / 1000;
  expect(after.ticks - ticks).toBeLessThan((awakeSeconds + 0.3) * 160);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
