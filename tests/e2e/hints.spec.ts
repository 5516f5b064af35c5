import { button, expect, test } from '../support/app';
import { at } from '../support/cells';
import { layoutFaults } from '../support/layout';

test.use({ fillsPixels: false });

test('a first game can be followed through every hint by keyboard alone', async ({ game }) => {
  const { page } = game;
  const hint = page.getByLabel('Hint', { exact: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.evaluate(() => addEventListener('pointerdown', () => console.error('The mouse was used'), true));

  /** The first Tab goes to whatever the hint is about. */
  async function tabTo(name) {
    await game.settle();
    await press('Tab');
    await expect(button(page, name).first()).toBeFocused();
    await press('Enter');
  }
  /** In the first view, up is east and right is south. */
  async function aimAt(cell) {
    await game.settle();
    const cursor = await page.evaluate(() => encoreProbe.input.getState().cursor);
    for (const [tiles, forth, back] of [
      [cell.x - cursor.x, 'ArrowUp', 'ArrowDown'],
      [cell.z - cursor.z, 'ArrowRight', 'ArrowLeft'],
    ]) {
      const key = tiles > 0 ? forth : back;
      await press(
        ...Array(Math.floor(Math.abs(tiles) / 5)).fill(`Shift+${key}`),
        ...Array(Math.abs(tiles) % 5).fill(key),
      );
    }
  }
  /** Only the waiting is skipped: the ticks are all run. */
  async function passTime(ticks) {
    await game.run(`wait ${ticks}`);
    await game.useRealTime();
  }

  await expect(button(page, 'The Tour')).toBeFocused();
  await press('Tab', 'ArrowDown');
  await expect(button(page, 'Campaign')).toBeFocused();
  await press('ArrowUp', 'Enter');
  await expect(button(page, 'Open the gates')).toBeFocused();
  await press('Enter');

  await expect(hint).toContainText(/Welcome.*Move with W A S D/);
  await press('Space');
  await page.keyboard.down('a');
  await expect(hint).toContainText('Pick tonight’s headliner');
  await page.keyboard.up('a');
  await tabTo(/% eager/);

  await expect(hint).toContainText('Lay a path');

  await press('1');
  await game.settle();
  const { x } = await page.evaluate(() => encoreProbe.input.getState().cursor);
  expect(x, 'the tool takes the cursor to the gate').toBeLessThan(at(4, 0).x);
  await aimAt(at(1, 26));
  await press('Enter');
  await aimAt(at(14, 27));
  await press('Enter');

  await expect(hint).toContainText('Let time pass');
  await press('.', '.');
  await expect(page.getByText('Let the crowd grow to 100')).toBeVisible();
  await press(',');
  await passTime(1800);

  await expect(hint).toContainText('Use your new slots');
  await press('6');
  await aimAt(at(14, 20));
  await press('Enter');

  await expect(hint, 'using the last slot finishes the hint').toContainText(/Make them happy.*8 more/);
  await press('y');
  await aimAt(at(22, 21));
  await press('Enter');

  await expect(hint).toContainText('See the crowding');
  await press('o');
  await expect(page.getByLabel('Legend')).toContainText('Crush');
  await expect(hint).toHaveCount(0);
  await press('Shift+O');
  await expect(page.getByLabel('Legend')).toHaveCount(0);
  await passTime(3600);

  await expect(hint).toContainText('Hold the front');
  await press('4');
  await aimAt(at(10, 34));
  await press('Enter', 'Enter');
  await game.settle();
  await expect(hint, 'a barrier far from any stage holds nothing').toContainText('Hold the front');
  await press('Control+z');
  await aimAt(at(28, 23));
  await press('Enter');
  await aimAt(at(28, 31));
  await press('Enter');

  await expect(hint).toContainText('Rehearse the night');
  await press('t');
  await expect(page.getByText('The headliner is on at 21:00')).toBeVisible();
  await passTime(1600);

  await expect(hint).toContainText('Get them home');
  await press('3');
  await aimAt(at(0, 32));
  await press('Enter');
  await expect(page.getByText('See everyone out')).toBeVisible();
  await passTime(3800);

  await expect(hint).toContainText('On to tomorrow');
  await tabTo('Skip to morning');
  await expect(button(page.getByRole('dialog'), 'Pick your kit')).toBeFocused();
  await press('Escape');
  await expect(hint).toContainText('kit');
  await tabTo('Pick your kit');
  await expect(page.locator('.kit-card').first()).toBeFocused();
  await press('Enter');
  await expect(page.locator('.hint-area'), 'the board and the crew wait for their days').toBeEmpty();
  await game.run(`
    assert_day_number eq 2
    assert_tile_type 14 27 path
    assert_tile_type 15 21 bathroom
    assert_tile_type 28 30 barrier
    assert_tile_type 0 32 gate`);
  expect(await game.electron.evaluate(() => encoreTest.stores.settings.value.hintsDone)).toHaveLength(12);
});

test('the second festival’s hints lead by keyboard from one gate to a forecast of its goals', async ({ game }) => {
  const { page } = game;
  const hint = page.getByLabel('Hint', { exact: true });
  async function follow(words, keys) {
    await expect(hint).toContainText(words);
    for (const key of keys.split(' ')) await game.input.press(key);
  }
  await button(page, 'The Tour').click();
  await button(page, '2. ').click();
  await button(page, 'Play').press('Enter');

  await follow(/Open more gates.*Start with 3: you have 1/, '3 Enter');
  await follow('you have 2', 'Enter');
  await follow('to open Crew', 'Tab Enter');
  for (const unchecked of ['2 gates have no team', '1 gate has no team']) {
    await expect(button(page, unchecked)).toBeVisible();
    await follow('for the glowing post', 'Tab Enter');
    await follow('on the marked gate', 'Enter');
  }
  expect((await game.hud()).uncheckedGateIds).toEqual([]);
  await page.getByTitle('Post team 1: By day').press('Enter');
  await expect(page.locator('.tool-use')).toContainText('No other team is checking this team’s gate');

  await follow('Add ways out', 'End');
  await follow(/Start with 3 bathrooms: you have 1/, 'End');
  await follow('Calm the way in', 'Escape Home k Enter');
  await game.run('set_speed 1x\nset_time 22 0\nset_speed paused');
  await game.useRealTime();
  await follow('Check your plan', 't');
  await expect(button(page, 'See the forecast')).toContainText(/It would miss \d goal/, { timeout: 90_000 });
  await follow('to see the forecast', 't');
  await expect(page.locator('.goal-row li')).toHaveCount(6);
  await expect(page.locator('.goal-row [data-state=missed]').first()).toContainText(/Joy of 62 or more\d\d/);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expect(hint).toHaveCount(0);

  await game.run('key Escape\nset_speed 1x\nset_time 23 59\nwait 20\nexpect_text "of the night just gone"');
  await game.run('clear_agents\nset_time 4 0');
  await game.useRealTime();
  await button(page, 'Skip to morning').click();
  await game.act(() => button(page, 'On with the show').click());
  await expect(button(page, 'Pause'), 'the next day waits too').toHaveAttribute('aria-pressed', 'true');
});

test('Tab goes from panel to panel, and a waiting hint skips ahead to what it waits for', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game\nset_speed paused');
  await game.overrideSettings({ hintsDone: ['look', 'headliner', 'path', 'speed'] });
  await game.useRealTime();
  await page.getByText('Let the crowd grow').waitFor();
  const panelsReached = [];
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('Tab');
    panelsReached.push(await page.evaluate(() => document.activeElement.closest('.panel').className));
  }
  expect(panelsReached.map((name) => name.split(' ')[1])).toEqual(['hint-waiting', 'lineup', 'minimap', 'tool-bar']);
  await expect(page.getByText('next panel')).toBeVisible();

  await page.keyboard.press('/');
  await expect(page.getByLabel('Hint', { exact: true })).toContainText('Use your new slots');
  await expect(button(page, '1×')).toHaveAttribute('aria-pressed', 'true');
});

test('a hint that is ignored does not keep back the ones that save lives', async ({ game }) => {
  const hint = game.page.getByLabel('Hint', { exact: true });
  for (const [time, title] of [
    ['15 0', 'Welcome'],
    ['19 30', 'Hold the front'],
    ['23 0', 'Get them home'],
  ]) {
    await game.run(`reset_game\nset_speed paused\nset_max_attendees 400\nset_time ${time}`);
    await game.useRealTime();
    await expect(hint).toContainText(title);
  }
});

test('a hint asks only for what is safe and of use, and complaints of one thing share a notice', async ({ game }) => {
  const { page } = game;
  const hint = page.getByLabel('Hint', { exact: true });
  async function after(lines) {
    await game.run(`${lines}\nset_speed paused`);
    await game.useRealTime();
    await game.settle();
  }

  await test.step('the drag that looks around does not pave', async () => {
    await game.run('reset_game scenario 1\nselect_tool path');
    await after('wait 1');
    await game.input.drag(at(6, 26), at(9, 26));
    await expect(hint).toContainText('Get to know the grounds');
    await expect(page.locator('[data-tool=inspect]')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('roads are taught once they turn fans away, and until a lane is gained', async () => {
    const others = 'look town school home festival resident policies cap petition orders roster'.split(' ');
    await game.overrideSettings({ hintsDone: others });
    await after('reset_game campaign 1 small\nset_treasury 90000\nset_max_attendees 6000\npass_years 2 100');
    await expect(page.getByText('Widen the way in')).toHaveCount(0);
    await after('set_ticket_cap 20000\ntown_build police 3 -8');
    await expect(hint).toContainText(/Widen the way in.*Show me/);
    await after('lay_road -52 28 -20 28');
    await expect(hint).toContainText('Widen the way in');
    await after('lay_road -19 28 -1 28');
    await expect(page.getByText('Widen the way in')).toHaveCount(0);
  });

  await game.run(`reset_game
    set_spawn_enabled 0
    draw_fence_line 40 1 40 50
    spawn_agents 45 5 4 exit
    spawn_agents 45 45 3 exit
    wait 20`);
  expect((await game.hud()).complaints).toHaveLength(2);
  await expect(page.locator('.notice')).toHaveText([/^7 .*mostly/]);
});
