/** Other systems' keyboards, mice and gamepads, faked in the real window. */

import LOOPS from '../../assets/audio/loops.json' with { type: 'json' };
import { button, expect, test } from '../support/app';
import { at } from '../support/cells';
import { plugInGamepad } from '../support/gamepad';

test.use({ fillsPixels: false });

const toolOf = (page) => page.evaluate(() => encoreProbe.hand.getState().toolId);
const centreOf = (page) => page.evaluate(() => ({ ...encoreProbe.view.centre }));
const tilesOf = (page) => page.evaluate(() => encoreProbe.store.getState().shown.grounds.tiles.join());

test('a Mac’s keys and clicks, and shortcuts on a Russian layout', async ({ game }) => {
  const { page } = game;
  const { keyboard, mouse } = page;
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'я']]);
    dispatchEvent(new Event('focus'));
  });
  await game.run('reset_game\nset_spawn_enabled 0\nkey 1\nclick_grid 10 30\nassert_tile_type 10 30 path');
  await expect(button(page, 'Undo')).toHaveAccessibleName('Undo (Cmd+Z)');

  const devtools = await page.context().newCDPSession(page);
  const CTRL = 2;
  await game.act(() =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ', modifiers: CTRL }),
  );
  await game.run('assert_tile_type 10 30 grass');

  await game.pointAt(at(12, 30));
  await keyboard.down('Control');
  await game.act(() => mouse.down().then(() => mouse.up()));
  await keyboard.up('Control');
  await game.run('assert_tile_type 12 30 grass');
  expect(await toolOf(page)).toBe('inspect');

  // W and Enter are let go under Cmd, so no keyup comes for either.
  await game.run('key 1');
  const [tiles, start] = [await tilesOf(page), await centreOf(page)];
  await game.act(() => keyboard.down('Enter').then(() => keyboard.down('w')));
  await game.act(() => keyboard.press('Meta'));
  const stopped = await centreOf(page);
  expect(stopped).not.toEqual(start);
  await game.settle();
  expect(await centreOf(page)).toEqual(stopped);
  await game.run('key Escape');
  expect(await toolOf(page), 'no stroke was left for Escape to cancel').toBe('inspect');
  expect(await tilesOf(page)).toEqual(tiles);

  await game.run('key Escape');
  await button(page, 'Settings').click();
  await expect(page.getByText('Fullscreen (Ctrl+Cmd+F)')).toBeVisible();
});

test('a gamepad is explained if unknown, ignored without the focus, and keeps the screen on', async ({ game }) => {
  const { page, electron } = game;
  await electron.evaluate(({ powerSaveBlocker }) => {
    globalThis.blocked = [];
    powerSaveBlocker.start = (type) => blocked.push(type);
  });
  const { hold } = await plugInGamepad(game, '');
  const holdRB = (isDown) => game.act(() => hold('RB', isDown));
  const setFocus = (hasFocus) =>
    game.act(() => page.evaluate((value) => void (document.hasFocus = () => value), hasFocus));

  await game.setScriptTime(0);
  await holdRB(true);
  await game.setScriptTime(1000);
  await expect(page.getByText('layout is not recognised')).toHaveCSS('opacity', '1');
  await holdRB(false);

  await game.run('reset_game');
  await page.evaluate(() => (pad.mapping = 'standard'));
  await setFocus(false);
  await holdRB(true);
  expect(await electron.evaluate(() => blocked)).toEqual([]);
  await setFocus(true);
  expect(await toolOf(page)).toBe('inspect');
  await holdRB(false);
  await holdRB(true);
  expect(await toolOf(page)).toBe('path');
  expect(await electron.evaluate(() => blocked)).toEqual(['prevent-display-sleep']);
});

test('the beat follows the audio clock, and a song’s sections meet end to end', async ({ game }) => {
  const { page } = game;
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.starts = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (!this.loop && this.buffer.duration > 24) starts.push({ at: args[0], rate: this.playbackRate.value });
      start.apply(this, args);
    };
    const music = { id: 'test', genre: 'metal', gain: 1, pan: 0, hertz: 9000, hasCrowd: true };
    encoreProbe.speakers.mixer = () => ({ music: [music], ambience: {} });
    encoreProbe.speakers.bands.clear();
  });
  await page.waitForFunction(() => encoreProbe.speakers.beat > 33, null, { timeout: 60_000 });
  const { beat, heard, starts } = await page.evaluate(() => {
    // The audio clock runs on while this does, so the two are read again if it has moved between them.
    for (;;) {
      const { currentTime, outputLatency } = Howler.ctx;
      const reading = { beat: encoreProbe.speakers.beat, heard: currentTime - outputLatency, starts };
      if (Howler.ctx.currentTime === currentTime) return reading;
    }
  });
  const beatSeconds = LOOPS.music.metal.seconds / LOOPS.music.metal.beats / starts[0].rate;
  expect(starts.at(-1).at - starts[0].at).toBeCloseTo(32 * beatSeconds, 3);
  expect(Math.abs(beat * beatSeconds - (heard - starts[0].at))).toBeLessThan(0.1);
});
