import { expect, launch, test } from '../support/app';

test('a quick-save and the settings are there after a restart', async ({}, { outputDir }) => {
  const first = await launch([`--data-dir=${outputDir}`]);
  await expect(first.page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  expect(await first.electron.evaluate(() => typeof encoreTest)).toBe('undefined');
  await first.page.getByRole('button', { name: 'New festival' }).click();
  await expect(first.page.locator('.stat.attendees strong')).not.toHaveText('0');
  await first.page.keyboard.press('Escape');
  await first.page.getByLabel('Drop to 1×').uncheck();
  await first.page.getByRole('button', { name: 'Quick-save' }).click();
  await first.page.getByText('Game saved').waitFor();
  const figures = (page) => page.locator('.clock, .stats, .lineup').allInnerTexts();
  const before = await figures(first.page);
  await first.electron.close();

  const second = await launch([`--data-dir=${outputDir}`]);
  await second.page.getByRole('button', { name: 'Continue' }).click();
  await expect.poll(() => figures(second.page)).toEqual(before);
  await second.page.keyboard.press('Escape');
  await expect(second.page.getByLabel('Drop to 1×')).not.toBeChecked();
  await second.electron.close();
});
