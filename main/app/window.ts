import { join } from 'node:path';
import { app, BrowserWindow, type Rectangle, screen } from 'electron';
import log from 'electron-log/main';
import { z } from 'zod';
import type { JsonStore } from '#main/storage/json-store';
import { clamp } from '#shared/maths';

const FIRST_SIZE = { width: 1280, height: 720 };
const LEAST_SIZE = { minWidth: 960, minHeight: 540 };
const REMEMBER_AFTER_MS = 500;
/** A page that dies this often in a row is not going to come back. */
const MAX_RELOADS = 5;
const HEALTHY_AFTER_MS = 30_000;

const pixels = z.int().min(-100_000).max(100_000);

export const windowStateSchema = z.object({
  bounds: z
    .object({ x: pixels, y: pixels, width: pixels.positive(), height: pixels.positive() })
    .nullable()
    .default(null),
  isMaximized: z.boolean().default(false),
  isFullScreen: z.boolean().default(false),
});
type WindowStore = JsonStore<z.infer<typeof windowStateSchema>>;

/** Moves and shrinks remembered bounds to fit, since the screen that they were on may be gone, or smaller. */
function onScreen(bounds: Rectangle): Rectangle {
  const { workArea } = screen.getDisplayMatching(bounds);
  const width = Math.min(bounds.width, workArea.width);
  const height = Math.min(bounds.height, workArea.height);
  return {
    width,
    height,
    x: clamp(bounds.x, workArea.x, workArea.x + workArea.width - width),
    y: clamp(bounds.y, workArea.y, workArea.y + workArea.height - height),
  };
}

export function rememberWindow(window: BrowserWindow, store: WindowStore): void {
  if (window.isDestroyed() || window.isMinimized()) return;
  const state = {
    bounds: window.getNormalBounds(),
    isMaximized: window.isMaximized(),
    isFullScreen: window.isFullScreen(),
  };
  store.set(state).catch((error: unknown) => log.warn('The window’s size was not saved', error));
}

export function createWindow(preload: string, store: WindowStore): BrowserWindow {
  const { bounds, isMaximized, isFullScreen } = store.value;
  const window = new BrowserWindow({
    title: 'Encore Valley',
    // Windows and macOS take theirs from the program itself.
    icon: process.platform === 'linux' ? join(app.getAppPath(), 'assets', 'icons', 'icon.png') : undefined,
    ...(bounds ? onScreen(bounds) : { ...FIRST_SIZE, useContentSize: true }),
    ...LEAST_SIZE,
    autoHideMenuBar: true,
    backgroundColor: '#1d2145',
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  if (isMaximized) window.maximize();
  if (isFullScreen) window.setFullScreen(true);

  let timer: NodeJS.Timeout | undefined;
  const rememberSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => rememberWindow(window, store), REMEMBER_AFTER_MS);
  };
  window.on('resize', rememberSoon).on('move', rememberSoon);
  return window;
}

/** Brings the page back when its process dies. The game is in the worker, so nothing is lost. */
export function reviveWhenGone({ webContents }: BrowserWindow, onGone: () => void, onHopeless: () => void): void {
  let reloads = 0;
  let lastGoneMs = -Infinity;
  webContents.on('render-process-gone', (_event, details) => {
    log.error('The window’s process is gone', details);
    onGone();
    reloads = Date.now() - lastGoneMs < HEALTHY_AFTER_MS ? reloads + 1 : 1;
    lastGoneMs = Date.now();
    if (reloads > MAX_RELOADS) onHopeless();
    // Reloading from inside this event can take the main process down too.
    else setImmediate(() => !webContents.isDestroyed() && webContents.reload());
  });
}
