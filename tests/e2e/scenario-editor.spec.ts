import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, test } from '../support/app';
import { at } from '../support/cells';
import { ROOT } from '../support/cli';
import { layoutFaults } from '../support/layout';

test.use({ fillsPixels: false });

const LEVEL = join(ROOT, 'assets', 'levels', '1-first-load.json');

const isMagenta = (red, green, blue) => red > green + 30 && blue > green + 30;

/** Runs in the page. With no text, the file is a magenta picture. Returns whether the browser was kept from opening it. */
async function dropFile({ name, text }) {
  const context = new OffscreenCanvas(64, 64).getContext('2d');
  context.fillStyle = '#f0f';
  context.fillRect(0, 0, 64, 64);
  const contents = text === undefined ? await context.canvas.convertToBlob() : new Blob([text]);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([contents], name, { type: contents.type }));
  return !document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

test('a scenario is drawn, mended, traced, test-played, exported and dropped back in', async ({ game, folder }) => {
  const { page } = game;
  const [name, problems] = ['<b>Mill</b> {pond}', page.getByRole('region', { name: 'Problems' })];
  await button(page, 'The Tour').click();
  await button(page, 'Your own').click();
  await button(page, 'New scenario').click();
  await expect(problems).toHaveText('Ready to play');

  await page.keyboard.press('1');
  await page.keyboard.press('1');
  await game.input.drag(at(22, 27), at(32, 27));
  await expect(problems).toContainText('The stage at 134, 129 cannot stand there');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(problems).toHaveText('Ready to play');
  await expect(button(page, 'Undo')).toBeDisabled();
  await game.input.drag(at(15, 15), at(20, 15));

  await button(page, 'About').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Brief').pressSequentially('t 3');
  await button(page, 'Days').click();
  await button(page, 'Remove Paper Lanterns').click();
  await button(page, 'Days').click();
  await button(problems, 'Day 1 needs an artist').click();
  await button(page, 'Add an artist').click();
  await expect(problems).toHaveText('Ready to play');
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  expect(await page.evaluate(dropFile, { name: 'site.png' })).toBe(true);
  await expect.poll(() => game.shareOfPixels(at(25, 35), isMagenta)).toBeGreaterThan(0.8);

  await button(page, 'Test play').click();
  await expect.poll(async () => (await game.hud()).tour?.name).toBe(name);
  await button(page.getByRole('dialog'), 'To the grounds').click();
  await expect.poll(() => game.shareOfPixels(at(25, 35), isMagenta)).toBe(0);
  await button(page, 'Menu').click();
  await button(page, 'Back to the editor').click();
  await expect(button(page, 'Undo')).toBeEnabled();

  const file = join(folder, 'pond.json');
  await game.answerDialogsWith(file);
  await button(page, 'Export').click();
  await page.getByText('Scenario exported').waitFor();
  const text = readFileSync(file, 'utf8');
  expect(JSON.parse(text)).toMatchObject({ name, brief: 't 3', tracing: { metresWide: 104 } });
  expect(JSON.parse(text).terrain.rows.join()).toContain('~~~');

  await button(page, 'The Tour').click();
  await page.evaluate(dropFile, { name: 'pond.json', text });
  await expect(page.locator('.own-scenarios strong')).toHaveText([name, name]);
  await page.evaluate(dropFile, { name: 'load.json', text: readFileSync(LEVEL, 'utf8') });
  await expect(page.getByRole('dialog').last()).toContainText('it is a supply run’s level');
  await page.evaluate(dropFile, { name: 'huge.json', text: ' '.repeat(5 * 2 ** 20) });
  await expect(page.getByRole('dialog').last()).toContainText('“huge.json” is over the limit of 4 MB');
});
