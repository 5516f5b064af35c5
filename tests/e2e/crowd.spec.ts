import { button, expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

const isSqueezed = (red, green, blue) => red > 235 && green > 175 && green < 205 && blue < 75;

test('a held gate crowds people outside, the pressure overlay shows the force, and lanes can be built', async ({
  game,
}) => {
  const { page } = game;
  await game.run('reset_game\nhold_gates 1\nforce_artist "The Long Wait" 900 120 11 10\nwait 560');
  await page.evaluate((cell) => encoreProbe.view.reset({ x: cell.x * 2, z: cell.z * 2 }, 26), at(-1, 26));
  await expect(page.getByText(/outside a gate/).first()).toBeVisible();
  const before = await game.shareOfPixels(at(-1, 26), isSqueezed, 120);

  await game.act(() => button(page, 'Pressure').click());
  await expect(page.getByText('Squeezed', { exact: true })).toBeVisible();
  await game.screenshot('pressure-outside');
  expect(await game.shareOfPixels(at(-1, 26), isSqueezed, 120)).toBeGreaterThan(before + 0.02);

  await game.run('select_tool lanes\nclick_grid 1 20\nassert_tile_type 0 20 lanes\ntrigger_scare 5 26');
  await game.run('expect_text "A generator blew"\nscreenshot lanes');
});
