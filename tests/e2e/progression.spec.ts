import { expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

const isRed = (red, green, blue) => red > green + 20 && red > blue + 40;
const isPreviewGreen = (red, green) => green > red + 70;

test('the toast is Fredoka 14 px, white on translucent green, in the top bar', async ({ game }) => {
  await game.run('reset_game\nset_max_attendees 99\nset_max_attendees 100');
  const toast = game.page.locator('header').getByText('New facility slots unlocked!');
  const style = () =>
    toast.evaluate((element) => {
      const { fontFamily, fontSize, color, backgroundColor, opacity } = getComputedStyle(element);
      return { fontFamily, fontSize, color, backgroundColor, opacity: Number(opacity) };
    });

  const opacities = [];
  for (const seconds of [0.25, 0.25, 2, 0.25]) {
    await game.run(`wait_seconds ${seconds}`);
    opacities.push((await style()).opacity);
  }
  expect(opacities).toEqual([0.5, 1, 1, 0.5]);

  const { fontFamily, fontSize, color, backgroundColor } = await style();
  expect({ fontFamily, fontSize, color }).toEqual({
    fontFamily: 'Fredoka, "Noto Sans SC Variable", sans-serif',
    fontSize: '14px',
    color: 'rgb(255, 255, 255)',
  });
  const [red, green, blue, alpha] = backgroundColor.match(/[\d.]+/g).map(Number);
  expect(green).toBeGreaterThan(1.5 * Math.max(red, blue));
  expect(alpha).toBeLessThan(1);
  expect(
    await game.page.evaluate(() =>
      [...document.fonts].some(({ family, status }) => family === 'Fredoka' && status === 'loaded'),
    ),
  ).toBe(true);
  const [inner, outer] = [await toast.boundingBox(), await game.page.locator('header').boundingBox()];
  expect(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height).toBe(true);

  await game.run('wait_seconds 0.25');
  await expect(toast).toHaveCount(0);
});

test('the first unlock comes by itself in real time, and its toast fades and goes', async ({ game: { page } }) => {
  await page.getByRole('button', { name: 'New festival' }).click();
  await page.getByRole('button', { name: 'Open the gates' }).click();
  await page.getByRole('button', { name: '8×' }).click();
  const opacities = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [];
        new MutationObserver(() => {
          const toast = document.querySelector<HTMLElement>('.toast.good');
          if (toast) seen.push(Number(toast.style.opacity));
          else if (seen.length > 0) resolve(seen);
        }).observe(document.querySelector('.toasts'), { subtree: true, childList: true, attributes: true });
      }),
  );
  expect(opacities[0]).toBeLessThan(1);
  expect(opacities).toContain(1);
  await expect(page.locator('[data-tool=bathroom]')).toContainText(/1\/[2-9]/);
});

test('a second bathroom is refused in red, placed after an unlock, and gives its slot back', async ({ game }) => {
  const slots = game.page.locator('[data-tool=bathroom] .stock');
  await game.run('reset_game\nset_spawn_enabled 0');
  expect(await game.shareOfPixels(at(12, 32), isRed)).toBe(0);

  await game.run(
    'select_tool bathroom\nhover_grid 12 32\nexpect_text "No bathroom slots left: next at 100 attendees"\nscreenshot refused',
  );
  expect(await game.shareOfPixels(at(12, 32), isRed)).toBeGreaterThan(0.5);
  await game.run('click_grid 12 32\nassert_refused "No bathroom slots left"\nassert_tile_type 12 32 grass');
  await expect(slots).toHaveText('1/1');

  await game.run('set_max_attendees 100\nwait_seconds 4\nhover_grid 12 32\nexpect_no_text "No bathroom slots"');
  expect(await game.shareOfPixels(at(12, 32), isPreviewGreen)).toBeGreaterThan(0.5);
  await game.run('click_grid 12 32\nassert_tile_type 13 33 bathroom');
  await expect(slots).toHaveText('2/2');

  await game.run('select_tool demolish\nclick_grid 13 33\nassert_tile_type 12 32 grass');
  await expect(slots).toHaveText('1/2');
  await game.run('select_tool bathroom\nclick_grid 10 20\nassert_tile_type 10 20 bathroom');
});
