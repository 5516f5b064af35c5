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

export async function placePieces(game, pieces) {
  for (const { kind, start, end } of pieces) {
    // Not the editor's “Rooks: more”, which stays until its test play has opened.
    await button(game.page, new RegExp(`^${kind}(?!s)`, 'i')).click();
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
