/** The real Electron app, driven by real input. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { NOTHING_SAVED, StepFailure } from '#main/tools/scripting/errors';
import { runLines } from '#main/tools/scripting/script';
import { TOAST_LIFE_MS } from '#shared/hud/toasts';
import { groupBy } from '#shared/maths';
import { DEFAULT_KEYS } from '#shared/player/keys';
import { ROOT } from './cli';
import { openDisplay } from './display';
import { sealed } from './saves';
import { drawSparingly } from './sparing';

const SCREENSHOTS = join(ROOT, 'out', 'screenshots');

export function runtime() {
  if (!process.env.ENCORE_RUNTIME) throw new Error('Run these tests through npm, which finds the Electron runtime');
  return JSON.parse(process.env.ENCORE_RUNTIME);
}

export async function launch(args, { executablePath = runtime().executable, entry = [ROOT], env = {} } = {}) {
  const electron = await _electron.launch({
    executablePath,
    args: [...entry, ...runtime().flags, ...args],
    env: { ...process.env, ...env },
  });
  const page = await electron.firstWindow();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.getByRole('main').waitFor();
  return { electron, page, errors, requests };
}

/** Script commands that the window carries out, and the means to look at it. Needs `--test-mode`. */
export class GameWindow {
  scratchSave = null;
  scriptMs = null;

  constructor(electron, page) {
    this.electron = electron;
    this.page = page;
  }

  /** Calls the worker. */
  simulation(method, ...args) {
    return this.electron.evaluate((_, call) => encoreTest.host.simulation[call.method](...call.args), { method, args });
  }

  /** Waits until the window has no request open and has drawn all that has happened. */
  async settle() {
    await this.page.waitForFunction(() => !encoreProbe.progress().isBusy);
    const { revision } = await this.simulation('status');
    await this.page.waitForFunction((wanted) => encoreProbe.progress().revision >= wanted, revision);
    const frames = await this.page.evaluate(() => {
      document.getAnimations().forEach((animation) => animation.finish());
      window.encoreSparing?.visitNextFrame();
      return encoreProbe.progress().frames;
    });
    await this.page.waitForFunction((drawn) => encoreProbe.progress().frames >= drawn + 2, frames);
  }

  /** From now until the page is reloaded, the scene reaches the screen only on `paint`. */
  drawSparingly() {
    return this.page.evaluate(drawSparingly);
  }

  /** Settles, and makes sure that the screen shows the scene as it now is. Call it before reading any pixels. */
  async paint() {
    await this.settle();
    if (await this.page.evaluate(() => (window.encoreSparing?.paintNextFrame(), 'encoreSparing' in window)))
      await this.settle();
  }

  /** Runs script lines on the game as it stands, and expects them to hold. */
  async run(lines) {
    expect(await runLines(lines, this)).toEqual([]);
    await this.settle();
  }

  hud() {
    return this.page.evaluate(() => encoreProbe.store.getState().shown.hud);
  }

  /** Moves the page's clock, once the page has taken in all that happened before. Null puts it back on real time. */
  async setScriptTime(ms) {
    const { revision } = await this.simulation('status');
    await this.page.waitForFunction((wanted) => encoreProbe.progress().revision >= wanted, revision);
    await this.page.evaluate((time) => encoreProbe.setScriptTime(time), ms);
    this.scriptMs = ms;
  }

  /** Hands the game back to its own loop, as a player has it. */
  async useRealTime() {
    await this.setScriptTime(null);
    await this.simulation('useRealTime');
  }

  /** Each event reaches the page at its own time on the script's clock, so that its toast is as old as it should be. */
  async runGameLine(line) {
    if (this.scriptMs === null) await this.setScriptTime(0);
    const { failure, events, nowMs } = await this.simulation('runGameLine', line);
    // Those whose toasts are gone by the line's end can all arrive together.
    for (const [ms, batch] of groupBy(events, ({ atMs }) => Math.max(atMs, nowMs - TOAST_LIFE_MS))) {
      if (ms !== this.scriptMs) await this.setScriptTime(ms);
      await this.simulation(
        'release',
        batch.map(({ event }) => event),
      );
    }
    if (nowMs !== this.scriptMs) await this.setScriptTime(nowMs);
    return failure;
  }

  async saveGame() {
    this.scratchSave = await this.electron.evaluate(() => encoreTest.game.save('named', 'Script'));
  }

  async loadGame() {
    if (!this.scratchSave) throw new StepFailure(NOTHING_SAVED);
    await this.electron.evaluate((_, id) => encoreTest.game.load(id), this.scratchSave);
  }

  async visibleText() {
    await this.settle();
    return this.page.locator('body').innerText();
  }

  async screenshot(name) {
    await this.paint();
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  }

  async resize(width, height) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** For this page only: nothing is written. */
  overrideSettings(change) {
    return this.page.evaluate(
      (values) => encoreProbe.store.setState(({ settings }) => ({ settings: { ...settings, ...values } })),
      change,
    );
  }

  /** For this page only, and at once. */
  showLanguage(language) {
    return this.page.evaluate(async (name) => {
      await encoreProbe.showLanguage(name);
      await new Promise(requestAnimationFrame);
    }, language);
  }

  /** Loads a world as a player would load its save, and returns how long that took to reach the page. */
  async loadWorld(world, folder) {
    const path = join(folder, 'world.evsave');
    writeFileSync(path, sealed(world));
    const id = await this.electron.evaluate((_, file) => encoreTest.stores.saves.importFrom(file), path);
    await this.page.evaluate(() => encore.requests.leaveGame());
    await this.settle();
    const ms = await this.page.evaluate(async (saveId) => {
      const [start, before] = [performance.now(), encoreProbe.store.getState().shown.worldId];
      void encore.requests.load(saveId);
      await new Promise((resolve) => encoreProbe.store.subscribe(({ shown }) => shown.worldId !== before && resolve()));
      return performance.now() - start;
    }, id);
    await this.settle();
    return ms;
  }

  /** Makes the next native file dialog answer with this path. */
  answerDialogsWith(path) {
    return this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, path);
  }

  /** The share of the pixels around a cell that satisfy `test(red, green, blue)`. */
  async shareOfPixels(cell, test, size = 16) {
    await this.paint();
    const { x, y } = await this.page.evaluate((target) => encoreProbe.screenPointOf(target), cell);
    const box = { x: Math.round(x - size / 2), y: Math.round(y - size / 2), width: size, height: size };
    const bgra = await this.electron.evaluate(async ({ BrowserWindow }, rect) => {
      const image = await BrowserWindow.getAllWindows()[0].webContents.capturePage(rect);
      return [...image.toBitmap()];
    }, box);
    let matches = 0;
    for (let index = 0; index < bgra.length; index += 4) matches += test(bgra[index + 2], bgra[index + 1], bgra[index]);
    return matches / (bgra.length / 4);
  }

  /** Moves the mouse to a cell, first moving the camera there if the cell is off screen or under a panel. */
  async pointAt(cell) {
    const { x, y } = await this.page.evaluate((target) => {
      const point = encoreProbe.screenPointOf(target);
      if (!document.elementFromPoint(point.x, point.y)?.matches('.scene')) encoreProbe.centreOn(target);
      return encoreProbe.screenPointOf(target);
    }, cell);
    await this.page.mouse.move(x, y, { steps: 2 });
  }

  async act(input) {
    await this.settle();
    await input();
    await this.settle();
  }

  input = {
    // A tool that shares another's button is taken by its key.
    selectTool: (tool) =>
      this.act(async () => {
        const own = this.page.locator(`[data-tool=${tool}]`);
        await ((await own.count()) > 0 ? own.click() : this.page.keyboard.press(DEFAULT_KEYS[tool]));
      }),
    hover: (cell) => this.act(() => this.pointAt(cell)),
    drag: (from, to) =>
      this.act(async () => {
        await this.pointAt(from);
        await this.page.mouse.down();
        await this.pointAt(to);
        await this.page.mouse.up();
      }),
    press: (name) => this.act(() => this.page.keyboard.press(name)),
  };
}

export const button = (scope, name) =>
  scope.getByRole('button', { name: name instanceof RegExp ? name : new RegExp(`^${name}`) });

/** The top bar's and the line-up's text, which between them show most of a game's state. */
export const figures = (page) => page.locator('.clock, .stats, .lineup').allInnerTexts();

/** From the title screen to a new game with people in it, paused. */
export async function playABit(page) {
  await button(page, 'New festival').click();
  await button(page, 'Open the gates').click();
  await expect(page.locator('.attendees strong')).not.toHaveText('0');
  await button(page, 'Pause').click();
  await page.locator('.paused').waitFor();
  await expect(page.locator('.curtain')).toBeHidden();
  await page.waitForTimeout(300);
}

export const test = base.extend({
  /** The first worker has the display that the npm script started, and any other starts one like it. */
  display: [
    async ({}, provide, { parallelIndex }) => {
      const serverArgs = process.env.ENCORE_XVFB_ARGS;
      const display = serverArgs && parallelIndex > 0 ? await openDisplay(serverArgs) : null;
      Object.assign(process.env, display?.env);
      await provide();
      await display?.close();
    },
    { scope: 'worker', auto: true },
  ],
  /** A data folder whose name is as awkward as a player's can be. */
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'Zoë 音楽祭 #1 100%25 '));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  /** More arguments for `game`, which a spec can set with `test.use`. */
  flags: [[], { option: true }],
  /**
   * Filling the scene's pixels on every frame is most of a test's time. With this off they are filled only for
   * `game.paint`, `game.screenshot`, `game.shareOfPixels` and the game's own photos and films.
   */
  fillsPixels: [true, { option: true }],
  game: async ({ flags, fillsPixels }, provide) => {
    const { electron, page, errors } = await launch(['--test-mode', ...flags]);
    const game = new GameWindow(electron, page);
    if (!fillsPixels) await game.drawSparingly();
    await provide(game);
    await electron.close();
    expect(errors, 'errors in the page').toEqual([]);
  },
});

export { expect };
