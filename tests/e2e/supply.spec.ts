import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, test } from '../support/app';
import { chooseTool, clickSpots, placePieces, playOf, runToTheEnd } from '../support/boards';
import { piecesFrom } from '../support/levels';

test.use({ fillsPixels: false });

test('level 1 is won with the mouse, level 2 is lost, and a level is made, exported, imported and won', async ({
  game,
  folder,
}) => {
  const { page } = game;
  const hint = page.getByLabel('Hint', { exact: true });
  await button(page, 'Supply runs').click();
  await button(page, '1. First Load').click();
  await expect(hint).toContainText('Start beside the sawmill');
  await clickSpots(game, [1, 1]);
  await game.pointAt({ x: 2, z: 0 });
  await expect(page.locator('.pointer-hint')).toContainText('A rook moves 1 or 2 cells');
  expect(await game.shareOfPixels({ x: 3, z: 1 }, (red, green, blue) => red > blue + 50, 10), 'the lesson’s cell').toBe(
    1,
  );
  expect(await game.shareOfPixels({ x: 1, z: 3 }, (red, green) => green > red + 20, 10), 'a legal move').toBe(1);
  await clickSpots(game, [3, 1]);
  await expect(hint).toContainText('Make a relay point');
  await clickSpots(game, [3, 1], [5, 1], [5, 1], [5, 3]);
  await expect(hint).toContainText('Now run it');

  await button(page, 'Step').click({ clickCount: 3 });
  await expect.poll(async () => (await playOf(page)).view.turn).toBe(3);
  await button(page, 'Stop').click();
  await expect(page.locator('.turns')).toContainText('Turn 0');
  const result = await runToTheEnd(page);
  await expect(result).toContainText(/All delivered.*Turns\s*11\s*Par 8.*Pieces\s*3\s*Par 3.*Cells\s*4\s*Par 4/s);
  await expect(result).toContainText('Lesson complete!');

  await expect(page.getByLabel('What par does differently')).toContainText('wait at 2 relay points');
  await button(result, 'Show me how').click();
  const hints = page.getByLabel('Hints', { exact: true });
  await expect(hints).toContainText('1/4: The idea');
  for (const next of ['Show where', 'Show pieces', 'Show all']) await button(hints, next).click();
  await expect(hints).toContainText('4/4: All of par');
  await expect(page.locator('.tag', { hasText: /^\d\. Rook/ })).toHaveCount(3);
  await runToTheEnd(page);

  await button(result, 'Next level').click();
  await placePieces(game, piecesFrom('R1012 R1214 B2312'));
  await expect(page.getByText('Collision', { exact: true })).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Collision', { exact: true })).toBeHidden();
  await game.pointAt({ x: 1, z: 2 });
  const { x, y } = await page.evaluate(() => encoreProbe.screenPointOf({ x: 1, z: 2 }));
  await page.mouse.dblclick(x, y);
  await expect(page.getByLabel('Selection')).toContainText(/Takes only wood.*from \[1, 2\] to \[1, 4\]/s);
  await expect.poll(() => page.evaluate(() => ({ ...encoreProbe.view.centre }))).toEqual({ x: 3, z: 5 });
  await expect(await runToTheEnd(page)).toContainText(
    /Deadline missed.*0 of 3 wood by turn 20.*broke at the marked cell \[1, 4\]/s,
  );
  await button(result, 'Levels').click();
  await expect(button(page, '1. First Load')).toContainText('11 turns');
  await expect(button(page, '2. The Detour')).toContainText('2 pieces placed');

  await button(page, 'Eight ideas: 0 won').click();
  await expect(button(page, '16. Past the Mills')).toBeVisible();

  await button(page, 'New level').click();
  await button(page, 'Test play').click();
  await expect(page.locator('.toast')).toHaveText('Add a sawmill or a quarry');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë’s run: 1/2');
  await game.pointAt({ x: 7, z: 0 });
  await page.mouse.down();
  const far = await page.evaluate(() => encoreProbe.screenPointOf({ x: 7, z: 2 }));
  await page.mouse.move(far.x, far.y);
  await page.mouse.up();
  await chooseTool(page, 'wood');
  await clickSpots(game, [0, 3]);
  await chooseTool(page, 'woodDemand');
  await clickSpots(game, [6, 3]);
  await button(page, 'Camp 1 crates: less').click();
  const width = page.getByRole('textbox', { name: 'Width' });
  await width.fill('2.5');
  await width.press('Enter');
  await expect(page.getByText('Width: use a whole number from 3 to 32')).toBeVisible();
  await width.fill('7');
  await width.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('it loses 3 walls');
  await button(page, 'Cut it down').click();
  await button(page, 'Undo').click();
  const rooks = page.getByRole('textbox', { name: 'Rooks' });
  await rooks.fill('1');
  await rooks.press('Enter');
  await expect(page.locator('.prospect')).toContainText('It cannot be won: reaching camp 1 takes at least 2 pieces');
  await button(page, 'Undo').click();
  await button(page, 'Test play').click();
  await placePieces(game, piecesFrom('R1333'));
  await button(page, 'Editor').click();

  const file = join(folder, 'level.json');
  await game.answerDialogsWith(file);
  await button(page, 'Export').click();
  await expect(page.getByText('Level exported. It is untested.')).toBeVisible();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    name: 'Zoë’s run: 1/2',
    width: 8,
    walls: [
      [7, 0],
      [7, 1],
      [7, 2],
    ],
    demands: [{ at: [6, 3], cargo: 'wood', amount: 2, deadline: 20 }],
  });
  await button(page, 'Levels').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Make a level of your own')).toBeVisible();
  await button(page, 'Import').click();
  await button(page, 'Play').click();
  await placePieces(game, piecesFrom('R1333 R3353'));
  await expect(await runToTheEnd(page)).toContainText(/All delivered.*Turns\s*7/s);

  await button(result, 'Levels').click();
  await expect(page.locator('.own-levels')).toContainText('its stored solution wins on turn 7');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"amount":2', '"amount":"two"'));
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog').last()).toContainText('demands[0].amount should be a whole number');
});

test('a board can be played by keyboard alone', async ({ game: { page } }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key, { delay: 40 });
  };
  await expect(button(page, 'The Tour')).toBeFocused();
  await press('Tab ArrowRight ArrowDown Enter');
  await expect(button(page, '1. First Load')).toBeFocused();
  await press('Enter');
  await expect.poll(() => page.evaluate(() => encoreProbe.input.getState().cursor)).toEqual({ x: 1, z: 1 });
  for (const [placed, way] of ['ArrowUp', 'ArrowUp', 'ArrowRight'].entries()) {
    await press(`Enter ${way} ${way} Enter`);
    await expect.poll(async () => (await playOf(page)).view.pieces.length).toBe(placed + 1);
  }
  await press('. . Space');
  await expect(button(page, 'Next level')).toBeFocused();

  await press('Enter');
  await expect(page.getByRole('heading', { name: '2. The Detour' })).toBeVisible();
  const { x, z } = await page.evaluate(() => encoreProbe.input.getState().cursor);
  expect((await playOf(page)).entry.level.walls, 'the cursor is clear of the hedges').not.toContainEqual([x, z]);
});

test('the tools’ keys and the right button work on a board, and its menu leads back the way it was entered', async ({
  game,
}) => {
  const { page } = game;
  const toolInHand = page.locator('.tool[aria-pressed=true]');
  const rightClick = async (cell) => {
    await game.pointAt(cell);
    await game.act(async () => {
      await page.mouse.down({ button: 'right' });
      await page.mouse.up({ button: 'right' });
    });
  };
  const leaveBy = async (label) => {
    await page.keyboard.press('Escape');
    await button(page, label).click();
  };
  await button(page, 'Supply runs').click();
  await button(page, 'New level').click();
  for (const [key, spot] of [
    ['2', [0, 3]],
    ['3', [0, 1]],
    ['4', [6, 3]],
  ]) {
    await page.keyboard.press(key);
    await clickSpots(game, spot);
  }
  await rightClick({ x: 0, z: 1 });

  // The rook is the only piece in stock, and keeps the key that it has in every level.
  await page.keyboard.press('Space');
  await expect(page.locator('.tag')).toHaveText(['Sawmill', 'Camp 1: 0/3']);
  await page.keyboard.press('9');
  await expect(toolInHand).toContainText('Remove');
  await page.keyboard.press('4');
  await clickSpots(game, [1, 3], [3, 3]);
  await expect(toolInHand).toContainText('3 left');
  await rightClick({ x: 1, z: 3 });
  await expect(toolInHand).toContainText('4 left');
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog')).toContainText('Rook, status 5');
  await button(page, 'Got it').click();

  await leaveBy('Back to the editor');
  await expect(toolInHand).toContainText('Wood camp');
  await leaveBy('Back to the levels');
  await expect(page.locator('.own-levels')).toContainText(/My level.*Not yet won/s);
});

test('a settlement’s board guides the first move and says what par is worth, and the winning pieces drive on the map', async ({
  game,
}) => {
  const { page } = game;
  const [hint, worth] = [page.getByLabel('Hint', { exact: true }), page.getByLabel('What a run is worth')];
  await game.run(`reset_game campaign 1 small
    set_speed paused
    set_act 2
    set_treasury 9000
    stake_out -13 13
    town_build lodge -11 15
    send_settlers -13 13
    order_kit sculptures`);
  await game.overrideSettings({ showHints: false });
  await game.useRealTime();
  const artCars = () =>
    page.evaluate(() => {
      const { children } = encoreProbe.picture().scene.getObjectByName('artCars');
      return children.filter((props) => !props.isEmpty).length;
    });
  await button(page, 'Realm').click();
  await game.paint();
  expect(await artCars()).toBe(0);
  await page.getByLabel('Settlements').getByRole('button').click();
  await button(page, 'Plan the supply run').click();
  await expect(worth).toContainText('Three sculptures: ready a year sooner at par');

  const [first, ...rest] = (await playOf(page)).entry.level.solution;
  await expect(hint).toContainText(/Your first piece.*Click the orange cell/s);
  await clickSpots(game, first.start);
  await expect(hint).toContainText('Choose its other end');
  await clickSpots(game, first.end);
  await expect(hint).toContainText('Take the Knight');
  await placePieces(game, rest);
  const result = await runToTheEnd(page);
  await expect(result).toContainText(/up to 48 crates a year.*a year sooner than with a plain relay/s);
  await button(result, 'Settlement').click();
  await game.paint();
  expect(await artCars()).toBeGreaterThanOrEqual(3);
});
