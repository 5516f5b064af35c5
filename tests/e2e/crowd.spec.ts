import { at, button, expect, test } from '../support/app';

const isInjuring = (red, green, blue) => red > 190 && green < 70 && blue < 90;

test('a held gate crowds people outside, the pressure overlay shows the force, and lanes can be built', async ({
  game,
}) => {
  const { page } = game;
  await game.run('reset_game\nhold_gates 1\nforce_artist "The Long Wait" 900 120 11 10\nwait 560');
  await page.evaluate((cell) => encoreProbe.view.reset({ x: cell.x * 2, z: cell.z * 2 }, 26), at(-1, 26));
  await expect(page.getByText(/outside a gate/).first()).toBeVisible();
  const before = await game.shareOfPixels(at(-1, 26), isInjuring, 120);

  await game.act(() => button(page, 'Pressure').click());
  await expect(page.getByText('Squeezed', { exact: true })).toBeVisible();
  await game.screenshot('pressure-outside');
  expect(await game.shareOfPixels(at(-1, 26), isInjuring, 120)).toBeGreaterThan(before + 0.02);

  await game.run('select_tool lanes\nclick_grid 1 20\nassert_tile_type 0 20 lanes\ntrigger_scare 5 26');
  await game.run('expect_text "A generator blew"\nscreenshot lanes');
});
