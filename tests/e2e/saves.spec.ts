import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, figures, launch, playABit, runtime, test } from '../support/app';
import { at } from '../support/cells';
import { cli, ROOT } from '../support/cli';
import { signal } from '../support/processes';

const HTML_TITLE = '<b>CON</b>: a/b? 🎸';

async function saveAs(page, title) {
  await page.keyboard.press('Control+Shift+s');
  await page.getByLabel('Name').fill(title);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('slots are saved, renamed, exported, deleted, imported and loaded', async ({ game, folder }) => {
  const { page } = game;
  await game.run('reset_game\nwait 1500');
  const hash = await game.simulation('hash');
  await saveAs(page, HTML_TITLE);
  await game.run('wait 500');
  await saveAs(page, 'Later');
  await game.run('wait 100\nkey Control+s');
  await page.getByText('Saved as “Later”').first().waitFor();

  await page.keyboard.press('Control+o');
  const rows = page.locator('.save');
  await expect(rows).toContainText([/Later.*Endless, day 1, 13:30, peak \d+.*20\d\d/s, HTML_TITLE]);
  await expect
    .poll(() => rows.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth)))
    .toEqual([320, 320]);
  await game.screenshot('load_screen');

  await button(rows.first(), 'Rename').click();
  await page.keyboard.type('wasd 123');
  await page.keyboard.press('Enter');
  await expect(rows.first()).toContainText('wasd 123');

  const exported = join(folder, 'out.evsave');
  await game.answerDialogsWith(exported);
  await button(rows.last(), 'Export').click();
  await page.getByRole('dialog').getByText('Save exported').waitFor();
  expect(cli('inspect', '--json', exported).lines()[0].hash).toBe(hash);

  await button(rows.last(), 'Delete').click();
  await button(page, 'Keep it').click();
  await expect(rows).toHaveCount(2);
  await button(rows.last(), 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(rows).toHaveCount(1);

  await button(page, 'Import').click();
  await button(rows.filter({ hasText: HTML_TITLE }), 'Load').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await game.simulation('hash')).toBe(hash);

  await game.run('set_speed 1x\nkey F5\nexpect_text "Quick-saved"\nwait 50\nkey F9');
  await expect.poll(() => game.simulation('hash')).toBe(hash);

  await game.run('select_tool gate\nclick_grid 0 22\nwait 77\nkey Escape\nkey Escape');
  await game.answerDialogsWith(join(folder, 'bug.evreplay'));
  await button(page, 'Export a replay').click();
  await page.getByRole('dialog').getByText('Replay exported').waitFor();
  expect(cli('replay', '--json', join(folder, 'bug.evreplay')).lines()).toEqual([
    { ticks: 77, hash: await game.simulation('hash'), matches: true, rulesDiffer: false },
  ]);
});

test('the morning’s autosave disturbs neither a drag nor typing, and a lost run is recorded', async ({ game }) => {
  const { page } = game;
  const autosaves = async () => (await page.evaluate(() => encore.requests.listSaves())).value.saves.length;
  const passMorning = async (count) => {
    await game.run('set_time 9 59\nwait 10');
    await expect.poll(autosaves).toBe(count);
  };
  await game.run('reset_game\nset_spawn_enabled 0\nselect_tool path');
  await game.pointAt(at(10, 28));
  await page.mouse.down();
  await passMorning(1);
  await game.pointAt(at(13, 30));
  await page.mouse.up();
  await game.run('hover_grid 13 31\nassert_tile_type 10 30 path');

  await page.keyboard.press('Control+Shift+s');
  await page.getByLabel('Name').waitFor();
  await page.keyboard.type('Half');
  await game.run('set_speed 1x');
  await passMorning(2);
  await page.keyboard.type('way');
  await expect(page.getByLabel('Name')).toHaveValue('Halfway');
  await page.keyboard.press('Escape');

  await game.run('set_max_attendees 4321\ntrigger_game_over');
  await button(page, 'Title screen').click();
  await button(page, 'Best runs').click();
  await expect(page.getByRole('row').last()).toContainText(/4,321\s*deaths/);
});

test('every way of quitting keeps the game, the settings and the window', async ({ folder }) => {
  const ways = [
    (electron) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
    (electron) => electron.evaluate(({ app }) => app.quit()),
    (electron) => electron.evaluate(({ powerMonitor }) => powerMonitor.emit('shutdown')),
    (electron) => signal(electron, 'SIGTERM'),
  ];
  const sizeOf = (electron) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  let { electron, page } = await launch([`--data-dir=${folder}`]);
  expect(await electron.evaluate(() => typeof encoreTest)).toBe('undefined');
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 600));
  await playABit(page);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByLabel('Drop to 1×').uncheck();
  await button(page, 'Done').click();
  await button(page, 'Resume').click();

  for (const [index, quit] of ways.entries()) {
    await page
      .locator('.offer')
      .nth((index + 1) % 2)
      .click();
    await expect(page.locator('.offer').nth((index + 1) % 2)).toHaveAttribute('aria-pressed', 'true');
    const before = await figures(page);
    // A quick-save is under way as the first one comes.
    if (index === 0) await page.keyboard.press('F5');
    await Promise.all([electron.waitForEvent('close'), quit(electron).catch(() => {})]);

    ({ electron, page } = await launch([`--data-dir=${folder}`]));
    await button(page, 'Continue').click();
    await expect.poll(() => figures(page)).toEqual(before);
    await expect(page.locator('.offer').nth((index + 1) % 2)).toHaveAttribute('aria-pressed', 'true');
  }
  expect(await sizeOf(electron)).toEqual([1000, 600]);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Drop to 1×')).not.toBeChecked();
  await button(page, 'Done').click();

  const second = spawnSync(runtime().executable, [ROOT, ...runtime().flags, `--data-dir=${folder}`], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([second.status, second.stderr]).toEqual([0, expect.stringContaining('already running')]);
  await button(page, 'Resume').click();
  await electron.close();
});

test('bad files and a blocked folder are explained, and cost nothing', async ({ folder }) => {
  const saves = join(folder, 'saves');
  const good = readFileSync(join(ROOT, 'tests', 'fixtures', 'format-1.evsave'));
  mkdirSync(saves);
  writeFileSync(join(saves, 'good.evsave'), good);
  writeFileSync(join(saves, 'cut.evsave'), good.subarray(0, 5000));
  writeFileSync(join(folder, 'settings.json'), '{"slowOnAl');

  const { electron, page } = await launch([`--data-dir=${folder}`]);
  await expect(page.getByRole('alert')).toContainText(/settings.json could not be read: line 1 is not valid JSON/);
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toContainText('A newer save could not be loaded: it has been cut short');
  await button(page, 'OK').click();
  await expect(page.locator('.peak')).toContainText('1,000');
  await page.keyboard.press('Control+o');
  await expect(page.locator('.damaged')).toContainText('it has been cut short');
  await page.keyboard.press('Escape');
  await page.locator('.paused').waitFor();
  expect(readdirSync(saves).toSorted()).toEqual(['cut.evsave', 'good.evsave']);

  rmSync(saves, { recursive: true });
  writeFileSync(saves, 'in the way');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('F5');
  await expect(page.getByRole('dialog')).toContainText('The game was not saved');
  await button(page, 'OK').click();

  // Quitting asks first, and the player chooses to stay.
  await electron.evaluate(({ app, dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0 });
    app.quit();
  });
  await expect(page.getByRole('alert')).toContainText('Autosave failed');
  rmSync(saves);
  await page.keyboard.press('F5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await electron.close();
});
