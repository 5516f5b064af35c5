import { join } from 'node:path';
import log from 'electron-log/main';
import { diskFiles } from '#main/storage/files';
import { JsonStore } from '#main/storage/json-store';
import { LevelStore } from '#main/storage/level-store';
import { SaveStore } from '#main/storage/save-store';
import { ScenarioStore } from '#main/storage/scenario-store';
import { blueprintsSchema } from '#shared/player/blueprints';
import { bestRunsSchema } from '#shared/player/runs';
import { settingsSchema } from '#shared/player/settings';
import { tourResultsSchema } from '#shared/player/tour-results';
import { inEnglish } from '#shared/text/translate';
import { windowStateSchema } from './window';

/** Everything that is kept on disk. Each has its own file, so one that is broken does not affect the others. */
export async function openStores(folder: string) {
  const small = {
    settings: new JsonStore(diskFiles, join(folder, 'settings.json'), settingsSchema),
    bestRuns: new JsonStore(diskFiles, join(folder, 'best-runs.json'), bestRunsSchema),
    blueprints: new JsonStore(diskFiles, join(folder, 'blueprints.json'), blueprintsSchema),
    tour: new JsonStore(diskFiles, join(folder, 'tour.json'), tourResultsSchema),
    window: new JsonStore(diskFiles, join(folder, 'window.json'), windowStateSchema),
  };
  const problems = await Promise.all(Object.values(small).map((store) => store.load()));
  const unreadFiles = problems.filter((problem) => problem !== undefined);
  for (const problem of unreadFiles) log.warn(inEnglish(problem));
  const saves = new SaveStore(diskFiles, join(folder, 'saves'));
  saves.sweep().catch((error: unknown) => log.warn('The saves folder could not be swept', error));

  const scenarios = new ScenarioStore(diskFiles, join(folder, 'scenarios'), small.tour);
  const idle = async (): Promise<void> =>
    void (await Promise.all([scenarios, ...Object.values(small)].map((store) => store.idle())));
  return { ...small, saves, scenarios, levels: new LevelStore(diskFiles, join(folder, 'levels')), unreadFiles, idle };
}

export type Stores = Awaited<ReturnType<typeof openStores>>;
