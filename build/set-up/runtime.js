import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { assembleFallback, FALLBACK_FOLDER, fallbackFlags } from './fallback-runtime.js';
import { isRoot, say, SetUpError } from './shell.js';

/**
 * @typedef {object} Runtime
 * @property {string} folder
 * @property {string} executable
 * @property {string[]} flags What it must be started with on this machine.
 * @property {boolean} isOfficial Downloaded by Electron's own package.
 */

const EXECUTABLES = /** @type {Record<string, string>} */ ({
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
});

/** @param {string} folder @param {boolean} isOfficial @returns {Runtime | null} */
function runtimeIn(folder, isOfficial) {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  // Chromium will not start its sandbox as root.
  const flags = [...(isRoot ? ['--no-sandbox'] : []), ...fallbackFlags(folder)];
  return existsSync(executable) ? { folder, executable, flags, isOfficial } : null;
}

function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new SetUpError('The electron package is not installed. Run: npm install electron');
  }
}

/** @param {string} folder */
function download(folder) {
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  say(`Downloading Electron ${version}…`);
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], { encoding: 'utf8' });
  if (status !== 0) say(`The download failed: ${stderr.trim().split('\n')[0]}`);
  return runtimeIn(join(folder, 'dist'), true);
}

/** Finds or fetches Electron: the override if set, else its own download, else on Linux the fallback. */
export function ensureRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(override, false);
    if (!runtime) throw new SetUpError(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no Electron.`);
    return runtime;
  }
  const folder = electronPackage();
  const found = runtimeIn(join(folder, 'dist'), true) ?? runtimeIn(FALLBACK_FOLDER, false) ?? download(folder);
  if (!found && process.platform === 'linux' && process.arch === 'x64') assembleFallback();
  const runtime = found ?? runtimeIn(FALLBACK_FOLDER, false);
  if (!runtime) throw new SetUpError('There is no Electron to run. Go online, or set ELECTRON_OVERRIDE_DIST_PATH.');
  if (!runtime.isOfficial)
    say(`Using the fallback Electron in ${runtime.folder}. Delete it to try the download again.`);
  return runtime;
}
