import { landBoardsOf } from '#main/simulation/campaign/realm/boards/from-land';
import { plotAt } from '#shared/grid';
import { valleyTerrain } from '#shared/grounds/valley';
import { button, expect, test } from '../support/app';
import { placePieces, runToTheEnd } from '../support/boards';
import { at } from '../support/cells';
import { plugInGamepad } from '../support/gamepad';

test.use({ fillsPixels: false });

test('an outpost is founded, claims land and is supplied; Act 3 begins; and a state that cannot be judged is never saved', async ({
  game,
}) => {
  const { page } = game;
  const [dialog, saga] = [page.getByRole('dialog'), page.getByLabel('Saga')];
  const tool = (name) => page.locator(`[data-tool=${name}]`);
  async function use(name, cell) {
    if (name) await tool(name).click();
    await game.input.drag(cell, cell);
  }
  await game.run('reset_game campaign 1 small\nset_speed paused\nset_ticket_cap 100\nset_act 2\nset_treasury 9000');
  await game.overrideSettings({ showHints: false });
  await game.useRealTime();
  await button(page, 'Realm').click();

  await use('stake', at(-13, 13));
  await expect(tool('lodge')).toHaveAttribute('aria-pressed', 'true');
  await use(null, at(-9, 17));
  await expect(dialog).toContainText('Provisional; the first outpost');
  await button(dialog, 'Send settlers').click();
  await expect(dialog).toContainText('Founded; the first outpost');

  await button(dialog, 'Plan the supply run').click();
  await placePieces(game, landBoardsOf(1, valleyTerrain('small', 1), plotAt(at(-13, 13).x, at(-13, 13).z))([]).relay);
  await runToTheEnd(page);
  await expect(dialog).toContainText('up to 32 crates a year');
  await button(dialog, 'Settlement').click();
  await expect(dialog).toContainText('Your run brings up to 32 crates');
  await expect(dialog).toContainText('ready in 5 years');
  await button(dialog.getByLabel('Crews of haulers'), '3').click();
  await expect(dialog).toContainText(/They add 32 crates.*ready in 3 years/);
  await button(dialog, 'Close').click();

  await use('district', at(-9, 17));
  await expect(page.getByText('That opens in Act 3').first()).toBeVisible();
  await game.run('pass_years 5 100');
  await game.useRealTime();
  await expect(saga).toContainText('Its claims: 1 of 2', { useInnerText: true });
  await use('claim', at(-13, 33));
  await expect(dialog).toContainText(/Act 3: Settlement.*Districts/);
  await button(dialog, 'Carry on').click();
  await use('district', at(-9, 17));
  await expect(saga).toContainText(/Districts in \w+: 1 of 3/, { useInnerText: true });

  await page.keyboard.press('F5');
  await expect(page.getByText('Quick-saved')).toBeVisible();
  const saves = () =>
    game.electron.evaluate(async () => (await encoreTest.stores.saves.list()).saves.map(({ id }) => id));
  const before = await saves();
  await game.simulation('loseConfig');
  await button(page, '1×').click();
  await expect(dialog).toContainText('The end of Act 3 cannot be judged: config.act3.minDistricts has no base');
  await game.electron.evaluate(() => encoreTest.game.autosave());
  expect([(await game.simulation('status')).speed, await saves()]).toEqual([0, before]);
  await button(dialog, 'Load the last good save').click();
  await expect(dialog).toBeHidden();
  await game.run('wait 1\nassert_act eq 3\nassert_claims -13 13 eq 2');
});

test('roads are laid and taken up by mouse, keyboard and gamepad, and the tools say what that does to the lanes', async ({
  game,
}) => {
  const { page, input } = game;
  const [hint, tip] = [page.locator('.pointer-hint'), page.locator('.tool-use')];
  const treasury = page.locator('.treasury strong');
  async function press(keys) {
    for (const key of keys.split(' ')) await input.press(key);
  }
  async function dragTo(from, to) {
    await input.hover(from);
    await page.mouse.down();
    await input.hover(to);
  }
  await game.run('reset_game campaign 1 small\nset_speed paused\nset_act 2\nset_treasury 900');
  await game.overrideSettings({ showHints: false });
  await button(page, 'Realm').click();
  const keys = await page.locator('.tool-bar kbd').allInnerTexts();
  expect(keys, 'no two buttons show the same key').toEqual([...new Set(keys)]);
  await press('1');
  await input.hover(at(-13, 13));
  await expect(hint).toContainText('Good for timber, stone and a campground');
  await expect(page.locator('.prospects').getByLabel('Railway halt')).not.toHaveCount(0);

  await page.locator('[data-tool=road]').click();
  await expect(tip).toContainText(/Coach park: 3 of 8 lanes.*Station: 2 of 6 lanes.*Lanes for 3,000 tickets/);
  await expect(page.getByText('Station: 2 of 6 lanes, 2 through town')).toBeAttached();
  await dragTo(at(14, -52), at(14, -30));
  await expect(hint).toContainText(/That bridge takes \d spans, and you have 0/);
  await press('Escape');
  await page.mouse.up();
  await dragTo(at(-52, 28), at(-7, 28));
  await expect(hint).toHaveText(/Road: 138 coins. No new lane yet/);
  await page.mouse.up();
  await expect(treasury).toHaveText('762');

  // Two more tiles reach the verge.
  await page.evaluate((cell) => encoreProbe.centreOn(cell), at(-6, 28));
  await press('Enter ArrowUp');
  await expect(hint).toContainText('Road: 6 coins. Adds 1 lane, for 600 more tickets');
  await press('Enter');
  await expect(tip).toContainText(/Coach park: 4 of 8 lanes.*Lanes for 3,600 tickets/);

  const { tap } = await plugInGamepad(game);
  await tap('View A down');
  await expect(hint).toContainText('6 coins back. Careful: this closes 1 lane, worth 600 tickets');
  await tap('A');
  await expect(tip).toContainText('Coach park: 3 of 8 lanes');
  await expect(treasury).toHaveText('762');
});
