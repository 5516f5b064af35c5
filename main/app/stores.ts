import { join } from 'node:path';
import log from 'electron-log/main';
import { diskFiles } from '#main/storage/files';
import { JsonStore } from '#main/storage/json-store';
import { SaveStore } from '#main/storage/save-store';
import { bestRunsSchema } from '#shared/runs';
import { settingsSchema } from '#shared/settings';
import { windowStateSchema } from './window';

/** Everything that is kept on disk. Each has its own file, so one that is broken costs the others nothing. */
export async function openStores(folder: string) {
  const small = {
    settings: new JsonStore(diskFiles, join(folder, 'settings.json'), settingsSchema),
    bestRuns: new JsonStore(diskFiles, join(folder, 'best-runs.json'), bestRunsSchema),
    window: new JsonStore(diskFiles, join(folder, 'window.json'), windowStateSchema),
  };
  for (const [name, store] of Object.entries(small)) {
    const problem = await store.load();
    if (problem) log.warn(`The ${name} file could not be read, so defaults are in use`, problem);
  }
  const saves = new SaveStore(diskFiles, join(folder, 'saves'));
  saves.sweep().catch((error: unknown) => log.warn('The saves folder could not be swept', error));

  const idle = async (): Promise<void> => void (await Promise.all(Object.values(small).map((store) => store.idle())));
  return { ...small, saves, idle };
}

export type Stores = Awaited<ReturnType<typeof openStores>>;
