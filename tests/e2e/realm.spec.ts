import { landBoardsOf } from '#main/simulation/campaign/realm/boards/from-land';
import { plotAt } from '#shared/grid';
import { valleyTerrain } from '#shared/grounds/valley';
import { at, button, expect, test } from '../support/app';
import { placePieces, runToTheEnd } from '../support/boards';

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
