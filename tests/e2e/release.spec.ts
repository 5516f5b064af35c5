import { button, expect, launch, test } from '../support/app';
import { copyOfReleasedData } from '../support/release';

test('the release’s data folder opens, with its saves, keys, best run and levels', async ({ folder }) => {
  const { electron, page, errors } = await launch([`--data-dir=${copyOfReleasedData(folder)}`]);
  await button(page, 'Best runs').click();
  await expect(page.getByRole('dialog')).toContainText('3,158');
  await page.keyboard.press('Escape');

  await button(page, 'Supply runs').click();
  await button(page, 'Your levels').click();
  await page.getByText('Zoë’s detour').waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Continue').click();
  await page.getByText('Act 4').first().waitFor();

  await page.keyboard.press('Control+o');
  await button(page.locator('.save', { hasText: 'Endless, in mid-show' }), 'Load').click();
  await expect(page.locator('.attendees strong')).toHaveText('938');
  await page.keyboard.press('p');
  await expect(page.locator('[data-tool=bathroom]')).toHaveAttribute('aria-pressed', 'true');
  await electron.close();
  expect(errors).toEqual([]);
});
