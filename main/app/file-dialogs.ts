/** Moving files in and out, at places that only the player's own choice in a native dialog can name. */

import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, shell } from 'electron';
import { writeAtomically } from '#main/storage/atomic-write';
import { causeOf } from '#main/storage/errors';
import { fileNameFor } from '#main/storage/file-names';
import { diskFiles } from '#main/storage/files';
import { decodeLevel, encodeLevel, LEVEL_EXTENSION, MAX_LEVEL_BYTES } from '#main/storage/level-file';
import type { LevelStore } from '#main/storage/level-store';
import { encodeReplayFile, type Replay, REPLAY_EXTENSION } from '#main/storage/replay-file';
import { SAVE_EXTENSION } from '#main/storage/save-file';
import type { SaveStore } from '#main/storage/save-store';
import { omissionOf } from '#shared/supply/board';
import { nameOfLevel } from '#shared/supply/level';

/** Runs a step, and if it fails says what did not happen and why. */
export async function explained<T>(failure: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    throw new Error(`${failure}: ${causeOf(cause)}`, { cause });
  }
}

/** Some dialogs add no extension. They have then not asked about the longer name either, so it must be a free one. */
const withExtension = (path: string, extension: string): string =>
  extname(path) || existsSync(path + extension) ? path : path + extension;

const filterFor = (name: string, extension: string) => ({ name, extensions: [extension.slice(1)] });

async function exportAs(
  window: BrowserWindow,
  title: string,
  extension: string,
  write: (path: string) => Promise<void>,
): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), fileNameFor(title, extension)),
    filters: [filterFor('Encore Valley', extension)],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (!canceled) await explained('The file was not exported', () => write(withExtension(filePath, extension)));
  return !canceled;
}

export const exportSave = (window: BrowserWindow, saves: SaveStore, id: string, title: string): Promise<boolean> =>
  exportAs(window, title, SAVE_EXTENSION, (path) => saves.exportTo(id, path));

export function exportReplay(window: BrowserWindow, replay: Replay | null): Promise<boolean> {
  if (!replay) throw new Error('There is no game to make a replay of');
  return exportAs(window, 'Encore Valley replay', REPLAY_EXTENSION, async (path) => {
    await writeAtomically(diskFiles, path, await encodeReplayFile(replay));
  });
}

export async function exportLevel(window: BrowserWindow, levels: LevelStore, id: string): Promise<boolean> {
  const level = await explained('The level was not exported', () => levels.read(id));
  const omission = omissionOf(level);
  if (omission) throw new Error(`The level was not exported: ${omission}`);
  return exportAs(window, nameOfLevel(level), LEVEL_EXTENSION, (path) =>
    writeAtomically(diskFiles, path, encodeLevel(level)),
  );
}

async function importWith(
  window: BrowserWindow,
  filter: FileFilter,
  read: (path: string) => Promise<unknown>,
): Promise<boolean> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    filters: [filter, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  if (!canceled) await explained('That file could not be imported', () => read(filePaths[0]));
  return !canceled;
}

export const importSave = (window: BrowserWindow, saves: SaveStore): Promise<boolean> =>
  importWith(window, filterFor('Encore Valley saves', SAVE_EXTENSION), (path) => saves.importFrom(path));

export const importLevel = (window: BrowserWindow, levels: LevelStore): Promise<boolean> =>
  importWith(window, filterFor('Encore Valley levels', LEVEL_EXTENSION), async (path) =>
    levels.write(decodeLevel(await diskFiles.read(path, MAX_LEVEL_BYTES))),
  );

async function openPath(path: string): Promise<void> {
  const problem = await shell.openPath(path);
  if (problem) throw new Error(problem);
}

export const openSavesFolder = ({ folder }: SaveStore): Promise<void> =>
  explained(`${folder} could not be opened`, async () => {
    await diskFiles.makeFolder(folder);
    await openPath(folder);
  });

export function openLicences(): Promise<void> {
  const file = join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out'), 'licences.txt');
  return explained(`${file} could not be opened`, () => openPath(file));
}
