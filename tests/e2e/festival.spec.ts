import { hashOf } from '#main/storage/world-bytes';
import { HeadlessHost } from '#main/tools/scripting/headless-host';
import { runScript } from '#main/tools/scripting/script';
import { expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

test('with no cheats, a festival grows for days and is shut down', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game');

  // Followed tick by tick, through the updates that the window itself is sent.
  let mostAtOnce = 0;
  await game.run('wait 125');
  for (let tick = 0; tick < 12; tick++) {
    await game.run('wait 1');
    const { attendees, maxAttendeesEver } = await game.hud();
    mostAtOnce = Math.max(mostAtOnce, attendees);
    expect(maxAttendeesEver).toBe(mostAtOnce);
  }
  expect(mostAtOnce).toBeGreaterThan(20);

  await game.run('wait 3463\nassert_max_attendees gte 100\nassert_slots stage gte 2\nscreenshot day');
  await game.run('wait 3600\nassert_agent_watching gt 150\nassert_agent_queueing gt 10\nscreenshot night');
  const tonight = await game.hud();
  await game.run('wait 3100\nassert_agent_count eq 0\nassert_agents_exited gt 350');
  expect((await game.hud()).maxAttendeesEver).toBeGreaterThanOrEqual(tonight.attendees);
  await page.getByRole('button', { name: 'Skip to morning' }).click();

  await game.run(
    'assert_day_number eq 2\nwait 14400\nassert_day_number eq 3\nwait 1200\nassert_stage_state performing',
  );
  await game.run('assert_agent_watching gt 100\nwait 13200\nwait 57600\nassert_game_status gameover');
  await expect(page.getByRole('heading', { name: 'Festival shut down' })).toBeVisible();

  const { days } = await page.evaluate(() => encoreProbe.store.getState().shown.report);
  for (const day of [1, 2]) {
    expect(days[day].admitted).toBeGreaterThan(1.2 * days[day - 1].admitted);
    expect(days[day].headlinerCrowd).toBeGreaterThan(days[day - 1].headlinerCrowd);
  }
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('header')).toContainText('Day 1');
});

test('the same seed and commands give one hash at 1× and 8×, in the app and headless', async ({ game }) => {
  const stages = [
    { until: 40, lines: 'place_gate 0 22', input: 'select_tool gate\nclick_grid 0 22' },
    { until: 130, lines: 'draw_fence_line 4 24 4 28', input: 'select_tool fence\ndrag_grid 4 24 4 28' },
    { until: 200, lines: 'undo', input: 'key Control+z' },
  ];
  const hashes = [];
  for (const speed of [1, 8]) {
    await game.run('reset_game 77\nset_speed paused');
    await game.useRealTime();
    for (const { until, input } of stages) {
      await game.simulation('pauseAt', until);
      await game.page.getByRole('button', { name: `${speed}×` }).click();
      await expect.poll(() => game.simulation('status')).toMatchObject({ ticks: until, speed: 0 });
      await game.run(input);
    }
    expect(await game.simulation('recordedCommands')).toHaveLength(stages.length);
    hashes.push(await game.simulation('hash'));
  }
  for (const speed of [1, 8]) {
    const host = new HeadlessHost();
    const lines = stages.map(
      ({ until, lines: command }, index) =>
        `wait_seconds ${(until - (stages[index - 1]?.until ?? 0)) / 20 / speed}\n${command}`,
    );
    await runScript(`reset_game 77\nset_speed ${speed}x\n${lines.join('\n')}`, host);
    hashes.push(hashOf(host.session.world));
  }
  expect(hashes).toEqual(Array(4).fill(hashes[0]));
});

test('the HUD picks a headliner, inspects a person, jumps to an alert and answers it', async ({ game }) => {
  const { page } = game;
  const centre = () => page.evaluate(() => ({ ...encoreProbe.view.centre }));
  await game.run('reset_game\nset_spawn_enabled 0\nset_max_attendees 100\nplace_building stage 30 10');
  await page.locator('.offer').nth(1).click();
  await page.getByLabel('The headliner’s stage').selectOption({ label: 'Willow Stage' });
  await expect.poll(async () => (await game.hud()).headliner).toMatchObject({ chosen: 1, set: { stageId: 6 } });

  await game.run('spawn_agents 12 32 1 food\nwait 10');
  const chest = await page.evaluate(() => encoreProbe.view.screenAt(encoreProbe.feed.crowd.positionOf(0), 1));
  await page.mouse.click(chest.x, chest.y);
  await expect(page.getByLabel('Selection')).toContainText(/Looking for food.*Dancer, alone/);

  await game.run(
    'force_artist "Loud" 0 200\nwait 20\ndraw_fence_line 49 49 49 50\ndraw_fence_line 50 49 50 49\nspawn_agents 50 50 37 exit\nwait 10',
  );
  await page.getByRole('button', { name: 'Crush!' }).click();
  await game.run('key o');
  expect(await centre()).toEqual({ x: 2 * at(50, 50).x + 1, z: 2 * at(50, 50).z + 1 });
  expect(await game.shareOfPixels(at(50, 50), (red, green) => red > green + 25)).toBeGreaterThan(0.3);

  await page.getByRole('button', { name: 'Hold the gates' }).click();
  await page.getByRole('button', { name: 'Stop the show' }).click();
  await game.run('expect_text "The gates are held"\nexpect_text "Loud left the stage"\nassert_stage_state idle');

  await page.locator('.minimap canvas').click();
  const middle = await centre();
  expect(Math.hypot(middle.x - 260, middle.z - 260)).toBeLessThan(3);
});

test('the page has WebGL 2 and no Node, and survives a reload with nothing lost', async ({ game }) => {
  const { page } = game;
  await game.run('reset_game\nwait 600\ndraw_path_rect 5 5 9 9');
  expect(
    await page.evaluate(() => [
      typeof require,
      typeof process,
      document.querySelector('canvas').getContext('webgl2') !== null,
    ]),
  ).toEqual(['undefined', 'undefined', true]);
  expect(await page.evaluate(() => window.encore.requests.command({ type: 'place', kind: 'castle' }))).toMatchObject({
    ok: false,
  });

  const [hash, hud] = [await game.simulation('hash'), await game.hud()];
  await page.reload();
  await page.getByRole('main').waitFor();
  await game.settle();
  expect([await game.simulation('hash'), await game.hud()]).toEqual([hash, hud]);
});
