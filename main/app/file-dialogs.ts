/** Importing and exporting files. The page never names a path: the player chooses each one in a native dialog. */

import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, shell } from 'electron';
import { writeAtomically } from '#main/storage/atomic-write';
import { causeOf, explained } from '#main/storage/errors';
import { fileNameFor } from '#main/storage/file-names';
import { diskFiles } from '#main/storage/files';
import { decodeLevel, encodeLevel, LEVEL_EXTENSION, MAX_LEVEL_BYTES } from '#main/storage/level-file';
import type { LevelStore } from '#main/storage/level-store';
import { encodeReplayFile, type Replay, REPLAY_EXTENSION } from '#main/storage/replay-file';
import { SAVE_EXTENSION } from '#main/storage/save-file';
import type { SaveStore } from '#main/storage/save-store';
import { encodePlan, MAX_SCENARIO_BYTES, SCENARIO_EXTENSION } from '#main/storage/scenario-file';
import type { ScenarioStore } from '#main/storage/scenario-store';
import type { PictureFile } from '#shared/player/pictures';
import { omissionOf } from '#shared/supply/board';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';

/** On Linux `shell.openPath` may never settle, so an opening that has not failed by now is taken to have worked. */
const OPENING_MS = 2000;

let lastFolder: string | undefined;

/** Dialogs open where the last file was chosen. Left to itself, Electron opens every one in Downloads. */
const startingFolder = (): string => lastFolder ?? app.getPath('documents');

/** Adds the extension if the dialog did not, unless that would overwrite a file that the player was not warned about. */
const withExtension = (path: string, extension: string): string =>
  extname(path) || existsSync(path + extension) ? path : path + extension;

const filterFor = (name: string, extension: string) => ({ name, extensions: [extension.slice(1)] });

async function exportAs(
  window: BrowserWindow,
  title: string,
  extension: string,
  write: (path: string) => Promise<void>,
  typeName = t('fileType.own'),
): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startingFolder(), fileNameFor(title, extension)),
    filters: [filterFor(typeName, extension)],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return false;
  lastFolder = dirname(filePath);
  await explained('failure.export', () => write(withExtension(filePath, extension)));
  return true;
}

export const exportSave = (window: BrowserWindow, saves: SaveStore, id: string, title: string): Promise<boolean> =>
  exportAs(window, title, SAVE_EXTENSION, (path) => saves.exportTo(id, path));

export function exportReplay(window: BrowserWindow, replay: Replay | null): Promise<boolean> {
  if (!replay) throw new PlayerError(message('failure.noGameToReplay'));
  return exportAs(window, t('fileName.replay'), REPLAY_EXTENSION, async (path) => {
    await writeAtomically(diskFiles, path, await encodeReplayFile(replay));
  });
}

export const exportPicture = (window: BrowserWindow, { type, title, bytes }: PictureFile): Promise<boolean> =>
  exportAs(window, title, `.${type}`, (path) => writeAtomically(diskFiles, path, bytes), t(`fileType.${type}`));

export async function exportLevel(window: BrowserWindow, levels: LevelStore, id: string): Promise<boolean> {
  const level = await explained('failure.exportLevel', () => levels.read(id));
  const omission = omissionOf(level);
  if (omission) throw new PlayerError(message('failure.exportLevel', { cause: omission }));
  return exportAs(window, level.name || t('supply.untitled'), LEVEL_EXTENSION, (path) =>
    writeAtomically(diskFiles, path, encodeLevel(level)),
  );
}

export async function exportScenario(window: BrowserWindow, scenarios: ScenarioStore, id: string): Promise<boolean> {
  const plan = await explained('failure.exportScenario', () => scenarios.readPlayable(id));
  return exportAs(window, plan.name || t('scenario.untitled'), SCENARIO_EXTENSION, (path) =>
    writeAtomically(diskFiles, path, encodePlan(plan)),
  );
}

/** Resolves with the id of what was imported, or with null if the player cancelled. */
async function importWith(
  window: BrowserWindow,
  filter: FileFilter,
  read: (path: string) => Promise<string>,
): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startingFolder(),
    filters: [filter, { name: t('fileType.all'), extensions: ['*'] }],
    properties: ['openFile'],
  });
  if (canceled) return null;
  lastFolder = dirname(filePaths[0]);
  return explained('failure.import', () => read(filePaths[0]));
}

export const importScenario = (window: BrowserWindow, scenarios: ScenarioStore): Promise<string | null> =>
  importWith(window, filterFor(t('fileType.scenarios'), SCENARIO_EXTENSION), async (path) =>
    scenarios.import(await diskFiles.read(path, MAX_SCENARIO_BYTES)),
  );

export const importSave = (window: BrowserWindow, saves: SaveStore): Promise<boolean> =>
  importWith(window, filterFor(t('fileType.saves'), SAVE_EXTENSION), (path) => saves.importFrom(path)).then(Boolean);

export const importLevel = (window: BrowserWindow, levels: LevelStore): Promise<boolean> =>
  importWith(window, filterFor(t('fileType.levels'), LEVEL_EXTENSION), async (path) =>
    levels.write(decodeLevel(await diskFiles.read(path, MAX_LEVEL_BYTES))),
  ).then(Boolean);

/** Hands a file or folder to whichever program the system has for it, after any `prepare` step. */
async function openPath(path: string, prepare?: () => Promise<void>): Promise<void> {
  try {
    await prepare?.();
    const silence = new Promise<void>((resolve) => setTimeout(resolve, OPENING_MS));
    const problem = await Promise.race([shell.openPath(path), silence]);
    if (problem) throw new Error(problem);
  } catch (cause) {
    throw new PlayerError(message('failure.open', { path, cause: causeOf(cause) }), { cause });
  }
}

export const openSavesFolder = ({ folder }: SaveStore): Promise<void> =>
  openPath(folder, () => diskFiles.makeFolder(folder));

export const openLicences = (): Promise<void> =>
  openPath(join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out'), 'licences.txt'));
