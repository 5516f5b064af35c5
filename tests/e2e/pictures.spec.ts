import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { button, expect, test } from '../support/app';
import { clickSpots, runToTheEnd } from '../support/boards';
import { at } from '../support/cells';
import { sceneShare } from '../support/layout';

test.use({ fillsPixels: false });

/** Decodes a picture with the browser's own decoder, and gives the size and the mean colour of one of its frames. */
const decoded = (page, path, type, frameIndex = 0) =>
  page.evaluate(
    async ([base64, mime, index]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: mime });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { image } = await decoder.decode({ frameIndex: index });
      const sheet = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
      sheet.drawImage(image, 0, 0);
      image.close();
      const { data, width, height } = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
      const sums = [0, 0, 0, 0];
      data.forEach((value, byte) => (sums[byte % 4] += value / (width * height)));
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      return { width, height, frameCount, isLooping: repetitionCount === Infinity, colour: sums };
    },
    [readFileSync(path, 'base64'), type, frameIndex],
  );

const expectFile = (path) => expect.poll(() => existsSync(path), { timeout: 90_000 }).toBe(true);
const stance = (page) => page.evaluate(() => encoreProbe.view.stance);

test('the panels leave at least 70% of 1280 × 720 to the scene', async ({ game }) => {
  await game.overrideSettings({ showHints: false });
  await game.run('reset_game\nset_max_attendees 900\nplace_building stage 42 6\nwait 300');
  expect(await game.page.evaluate(sceneShare), 'the festival').toBeGreaterThan(0.7);
  await game.run('reset_game campaign\nkey f');
  expect(await game.page.evaluate(sceneShare), 'the town').toBeGreaterThan(0.7);
  await game.run('pass_years 1 450\nset_act 3\nexpect_text "asks about"');
  expect(await game.page.evaluate(sceneShare), 'the town, with a petition waiting').toBeGreaterThan(0.7);
  await game.run('key f');
  expect(await game.page.evaluate(sceneShare), 'the realm').toBeGreaterThan(0.7);
  await game.run('key f\nkey p');
  expect(await game.page.evaluate(sceneShare), 'the check can fail, as it does under the line-up board').toBeLessThan(
    0.7,
  );
});

test('photo mode has its own hour and camera, saves a lit picture, and puts everything back', async ({
  game,
  folder,
}) => {
  const { page } = game;
  await game.run('reset_game\nwait 1000\nset_speed 2x\nkey o');
  const before = await stance(page);
  await game.run('key F2');
  await expect(page.locator('.tool-bar')).toHaveCount(0);
  await page.getByLabel('Time of day').fill('23');
  await page.getByLabel('Perspective').fill('40');
  await page.getByLabel('Depth of field').fill('0.5');
  await page.getByLabel('Largest size').selectOption({ index: 0 });

  // The first place cannot be written to, and the picture is kept for another try.
  await game.answerDialogsWith(join(folder, 'nowhere', '\0', 'night.png'));
  await button(page, 'Save photo').click();
  await expect(page.getByRole('alert')).toContainText('was not exported', { timeout: 90_000 });
  await game.answerDialogsWith(join(folder, 'night'));
  await button(page, 'Save…').click();
  await expectFile(join(folder, 'night.png'));
  const { width, height, colour } = await decoded(page, join(folder, 'night.png'), 'image/png');
  expect([width, height]).toEqual([1280, 720]);
  expect(colour[2], 'it is a blue night, at noon').toBeGreaterThan(Math.max(20, colour[0]));

  await button(page, 'Follow someone').click();
  await expect(page.locator('.followed')).toContainText('Their night so far');
  await game.run('key Escape');
  expect(await stance(page)).toEqual(before);
  await expect(button(page, '2×')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Density')).toHaveAttribute('aria-pressed', 'true');
});

test('a time-lapse is a video of the day so far, and can be cancelled', async ({ game, folder }) => {
  const { page } = game;
  const path = join(folder, 'day.webm');
  await game.answerDialogsWith(path);
  await game.run('reset_game\nwait 300\nkey F2');
  await button(page, 'Time-lapse').click();
  await expect(page.getByRole('alert')).toContainText('nothing to film yet');
  await button(page, 'Close').click();

  await game.run('key Space\nwait 500');
  await button(page, 'Time-lapse').click();
  await button(page, 'Cancel').click();
  await game.settle();
  expect(existsSync(path)).toBe(false);
  expect(await game.shareOfPixels(at(25, 35), (red, green, blue) => green > red && green > blue)).toBe(1);

  await button(page, 'Time-lapse').click();
  await expectFile(path);
  const video = await new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(readFileSync(path)),
  }).getPrimaryVideoTrack();
  expect([await video.getDisplayWidth(), await video.getDisplayHeight()]).toEqual([1280, 720]);
  expect((await video.computePacketStats()).packetCount, 'a frame for every two minutes').toBe(40);
  expect((await game.hud()).time, 'the game has not moved').toBe(800);
});

test('a won supply run is saved as a looping GIF', async ({ game, folder }) => {
  const { page } = game;
  const path = join(folder, 'run.gif');
  await button(page, 'Supply runs').click();
  await button(page, '1. First Load').click();
  await clickSpots(game, [1, 1], [3, 1], [3, 1], [5, 1], [5, 1], [5, 3]);
  await runToTheEnd(page);
  await game.answerDialogsWith(path);
  await button(page, 'Save as a GIF').click();
  await expectFile(path);
  const [first, later] = [await decoded(page, path, 'image/gif'), await decoded(page, path, 'image/gif', 30)];
  expect(first).toMatchObject({ width: 720, height: 450, isLooping: true });
  expect(later.colour[3], 'no holes are left where nothing changed').toBeCloseTo(255, 1);
  expect(later.colour).not.toEqual(first.colour);
  await expect(button(page, 'Next level')).toBeVisible();
});

test('the day summary makes a poster', async ({ game, folder }) => {
  const { page } = game;
  const path = join(folder, 'poster.png');
  await game.run('reset_game\nset_spawn_enabled 0\nset_time 3 0\nskip_to_morning');
  await game.answerDialogsWith(path);
  await page.locator('.score').click();
  await button(page, 'Poster').click();
  await button(page, 'Save…').click({ timeout: 90_000 });
  await expectFile(path);
  expect(await decoded(page, path, 'image/png')).toMatchObject({ width: 1600, height: 2263 });
  await expect(page.getByRole('dialog', { name: 'Day 1' })).toBeVisible();
});
