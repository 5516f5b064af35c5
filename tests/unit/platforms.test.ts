/** What differs between systems, against a fake Electron. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu, Notification, powerSaveBlocker, shell } from 'electron';
import log from 'electron-log/main';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { warnIfUnsandboxed } from '#main/app/chromium-sandbox';
import { exportSave, importSave, openLicences } from '#main/app/file-dialogs';
import { installMenu } from '#main/app/menu';
import { keepScreenAwake } from '#main/app/screen-sleep';
import { shortcutLetter } from '../../renderer/input/shortcut-letter';
import { ROOT } from '../support/cli';

vi.mock('electron-log/main', () => ({ default: { warn: vi.fn() } }));
vi.mock('electron', () => ({
  app: { getPath: (name) => name, getAppPath: () => 'app', commandLine: { hasSwitch: vi.fn() } },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
  Notification: vi.fn(
    class {
      show = vi.fn();
    },
  ),
  powerSaveBlocker: { start: vi.fn(() => 0), stop: vi.fn() },
  shell: { openPath: vi.fn() },
}));

const MINUTE_MS = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.clearAllMocks();
});

test('file dialogs open in Documents, and then where the last file was chosen', async () => {
  const saves = { importFrom: async () => {}, exportTo: async () => {} };
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join('stick', 'a.evsave')] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join('shared', 'b.evsave') });
  await importSave(null, saves);
  await importSave(null, saves);
  await exportSave(null, saves, 'id', 'b');
  await importSave(null, saves);
  const pathsGivenTo = ({ mock }) => mock.calls.map(([, { defaultPath }]) => defaultPath);
  expect(pathsGivenTo(dialog.showOpenDialog)).toEqual(['documents', 'documents', 'shared']);
  expect(pathsGivenTo(dialog.showSaveDialog)).toEqual([join('stick', 'b.evsave')]);
});

test('opening a file ends even if the system never answers, and still reports a failure', async () => {
  shell.openPath.mockReturnValue(new Promise(() => {}));
  const ended = vi.fn();
  void openLicences().then(ended);
  await vi.runAllTimersAsync();
  expect(ended).toHaveBeenCalled();

  shell.openPath.mockResolvedValue('No program for it');
  await expect(openLicences()).rejects.toThrow('could not be opened');
});

test.each([
  ['darwin', 0],
  ['win32', 7],
  ['linux', 7],
])('on %s the menu acts on none of the keys that the page handles', (platform, shown) => {
  const real = process.platform;
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }));
  Object.defineProperty(process, 'platform', { value: platform });
  installMenu({});
  const items = Menu.setApplicationMenu.mock.lastCall[0].flatMap(({ submenu = [] }) => submenu);
  const withKeys = items.filter(({ accelerator }) => accelerator);
  expect(withKeys.map(({ registerAccelerator }) => registerAccelerator)).toEqual(Array(shown).fill(false));
});

test('the screen is kept awake until ten minutes after a gamepad was last used', () => {
  for (let use = 0; use < 3; use++) {
    keepScreenAwake();
    vi.advanceTimersByTime(9 * MINUTE_MS);
  }
  expect(powerSaveBlocker.start.mock.calls).toEqual([['prevent-display-sleep']]);
  expect(powerSaveBlocker.stop).not.toHaveBeenCalled();
  vi.advanceTimersByTime(MINUTE_MS);
  expect(powerSaveBlocker.stop.mock.calls).toEqual([[0]]);
  keepScreenAwake();
  expect(powerSaveBlocker.start).toHaveBeenCalledTimes(2);
});

test.each([
  { isOff: false, appImage: 'game.AppImage', logged: 0, shown: 0 },
  { isOff: true, appImage: undefined, logged: 1, shown: 0 },
  { isOff: true, appImage: 'game.AppImage', logged: 1, shown: 1 },
])('the sandbox is never off without a word: %o', ({ isOff, appImage, logged, shown }) => {
  app.commandLine.hasSwitch.mockImplementation((name) => isOff && name === 'no-sandbox');
  vi.stubEnv('APPIMAGE', appImage);
  warnIfUnsandboxed();
  expect(log.warn).toHaveBeenCalledTimes(logged);
  expect(Notification.mock.instances.flatMap(({ show }) => show.mock.calls)).toHaveLength(shown);
});

test.each([
  ['US, with Shift', 'Z', 'KeyZ', undefined, 'z'],
  ['AZERTY', 'z', 'KeyW', 'z', 'z'],
  ['Dvorak', ';', 'KeyZ', ';', ';'],
  ['BÉPO', 'à', 'KeyZ', undefined, 'à'],
  ['Russian', 'я', 'KeyZ', 'я', 'z'],
  ['Greek', 'σ', 'KeyS', undefined, 's'],
  ['Hebrew', 'ם', 'KeyO', undefined, 'o'],
  ['Thai, with Shift', '(', 'KeyZ', 'ผ', 'z'],
  ['an input method', 'Process', 'KeyY', undefined, 'y'],
])('a shortcut’s letter on %s', (_layout, key, code, cap, letter) => {
  expect(shortcutLetter({ key, code }, new Map([[code, cap]]))).toBe(letter);
});

test('no spec sends a signal that Windows lacks', () => {
  const folder = join(ROOT, 'tests');
  const offenders = readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.linux)\.(spec|test)\.ts$/.test(name))
    .filter((name) => /\.kill\(.*'SIG(?!KILL)/.test(readFileSync(join(folder, name), 'utf8')));
  expect(offenders).toEqual([]);
});
