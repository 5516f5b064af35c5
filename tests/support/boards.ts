/** The mouse on a supply run's board. */

import { button, expect } from './app';

export async function clickSpots(game, ...spots) {
  for (const [x, z] of spots) {
    await game.pointAt({ x, z });
    await game.act(async () => {
      await game.page.mouse.down();
      await game.page.mouse.up();
    });
  }
}

export const chooseTool = (page, id) => page.locator(`.board-tools [data-tool=${id}]`).click();

export async function placePieces(game, pieces) {
  for (const { kind, start, end } of pieces) {
    await chooseTool(game.page, kind);
    await clickSpots(game, start, end);
  }
}

export const playOf = (page) => page.evaluate(() => encoreProbe.supply.getState().play);

export async function runToTheEnd(page) {
  await button(page, '4×').click();
  await button(page, 'Run').click();
  await expect(page.getByRole('dialog')).toBeVisible({ timeout: 60_000 });
  return page.getByRole('dialog');
}
