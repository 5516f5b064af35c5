import { app, type BrowserWindow } from 'electron';
import type { Backstage } from './backstage';
import {
  explained,
  exportLevel,
  exportReplay,
  exportSave,
  importLevel,
  importSave,
  openLicences,
  openSavesFolder,
} from './file-dialogs';
import type { Handlers } from './ipc';
import type { Stores } from './stores';

/** What each request from the renderer does. */
export function createHandlers(
  window: BrowserWindow,
  backstage: Backstage,
  { saves, levels, settings, bestRuns }: Stores,
): Handlers {
  const { host, game, supplyRuns } = backstage;
  return {
    attach: () => backstage.attach(),
    acknowledge: () => host.simulation.acknowledge(),
    command: (command) => host.simulation.command(command),
    setSpeed: (speed) => host.simulation.setSpeed(speed),
    select: (selection) => host.simulation.select(selection),
    newGame: ({ seed, setUp }) => game.start(seed, setUp),
    backToMorning: (day) => game.backToMorning(day),
    rehearse: () => backstage.rehearse(),
    cancelRehearsal: () => backstage.rehearsals.cancel(),
    leaveGame: () => game.leave(),
    dismissSimulationTrouble: () => backstage.report({ simulation: null }),

    thumbnail: (thumbnail) => game.setThumbnail(thumbnail),
    save: async ({ title, replacing }) => void (await game.save('named', title, replacing ?? undefined)),
    quickSave: async () => void (await game.save('quick', 'Quick-save')),
    load: (id) => game.load(id),
    quickLoad: () => game.quickLoad(),
    continueGame: () => game.continue(),
    listSaves: () => explained('The saves folder could not be read', () => saves.list()),
    currentSave: () => game.currentSave().catch(() => null),
    renameSave: ({ id, title }) => explained('The save was not renamed', () => saves.rename(id, title)),
    deleteSave: (id) => explained('The save was not removed', () => saves.remove(id)),
    exportSave: ({ id, title }) => exportSave(window, saves, id, title),
    importSave: () => importSave(window, saves),
    openSavesFolder: () => openSavesFolder(saves),
    exportReplay: async () => exportReplay(window, await host.simulation.replay()),

    listLevels: () => explained('The levels folder could not be read', () => supplyRuns.list()),
    playLevel: (id) => explained('That level cannot be played', () => supplyRuns.play(id)),
    playSettlement: (id) => supplyRuns.playSettlement(id),
    supplyCommand: (command) => supplyRuns.command(command),
    saveLevel: ({ id, level }) => explained('The level was not saved', () => supplyRuns.save(id, level)),
    deleteLevel: (id) => explained('The level was not removed', () => levels.remove(id)),
    exportLevel: (id) => exportLevel(window, levels, id),
    importLevel: () => importLevel(window, levels),

    listBestRuns: () => bestRuns.value.runs,
    openLicences,
    toggleFullscreen: () => window.setFullScreen(!window.isFullScreen()),
    getSettings: () => settings.value,
    async setSettings(value) {
      await host.simulation.setSlowOnAlert(value.slowOnAlert);
      await explained('The settings were not saved', () => settings.set(value));
    },
    quit: () => app.quit(),
  };
}
