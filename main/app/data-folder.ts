import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/main';

function throwawayFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'encore-valley-'));
  process.on('exit', () => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps some of Chromium's files locked until the very end. The system clears its own temp folder.
    }
  });
  return folder;
}

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Settles where saves, settings and logs go, and returns that folder. Must be called before the app is ready. */
export function settleDataFolder(isThrowaway: boolean): string {
  // Read from the arguments, since Chromium's own parser is not safe for every character in a path.
  const chosen = process.argv.findLast((argument) => argument.startsWith('--data-dir='))?.slice('--data-dir='.length);
  const folder = isThrowaway ? throwawayFolder() : resolve(chosen || app.getPath('userData'));
  // Chromium must have a folder that it can write to. The game can run without one, and reports each save that fails.
  const chromium = join(folder, 'chromium');
  app.setPath('userData', isWritable(chromium) ? chromium : throwawayFolder());
  log.transports.file.resolvePathFn = () => join(folder, 'logs', 'main.log');
  return folder;
}
