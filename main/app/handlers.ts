import { app, type BrowserWindow } from 'electron';
import { deleteBlueprint, keepBlueprint } from '#main/storage/blueprint-store';
import { explained } from '#main/storage/errors';
import { currentLanguage, t } from '#shared/text/translate';
import type { Backstage } from './backstage';
import {
  exportLevel,
  exportPicture,
  exportReplay,
  exportSave,
  exportScenario,
  importScenario,
  importLevel,
  importSave,
  openLicences,
  openSavesFolder,
} from './file-dialogs';
import type { Handlers } from './ipc';
import type { LanguageChoice } from './language';
import { keepScreenAwake } from './screen-sleep';
import type { Stores } from './stores';

/** What each request from the renderer does. */
export function createHandlers(
  window: BrowserWindow,
  backstage: Backstage,
  { saves, levels, scenarios, settings, bestRuns, blueprints }: Stores,
  language: LanguageChoice,
): Handlers {
  const { host, game, reels, supplyRuns } = backstage;
  return {
    attach: () => backstage.attach(),
    acknowledge: () => host.simulation.acknowledge(),
    command: (command) => host.simulation.command(command),
    setSpeed: (speed) => host.simulation.setSpeed(speed),
    skipAhead: (target) => host.simulation.skipAhead(target),
    select: (selection) => host.simulation.select(selection),
    newGame: ({ seed, setUp }) => game.start(seed, setUp),
    backToMorning: (day) => game.backToMorning(day),
    rehearse: () => backstage.rehearse(),
    cancelRehearsal: () => backstage.rehearsals.cancel(),
    leaveGame: () => game.leave(),
    dismissSimulationTrouble: () => backstage.report({ simulation: null }),

    thumbnail: (thumbnail) => game.setThumbnail(thumbnail),
    save: async ({ title, replacing }) => void (await game.save('named', title, replacing ?? undefined)),
    quickSave: async () => void (await game.save('quick', t('saveKind.quick'))),
    load: (id) => game.load(id),
    quickLoad: () => game.quickLoad(),
    continueGame: () => game.continue(),
    listSaves: () => explained('failure.listSaves', () => saves.list()),
    currentSave: () => game.currentSave().catch(() => null),
    renameSave: ({ id, title }) => explained('failure.renameSave', () => saves.rename(id, title)),
    deleteSave: (id) => explained('failure.deleteSave', () => saves.remove(id)),
    exportSave: ({ id, title }) => exportSave(window, saves, id, title),
    importSave: () => importSave(window, saves),
    openSavesFolder: () => openSavesFolder(saves),
    exportReplay: async () => exportReplay(window, await host.simulation.replay()),

    exportPicture: (picture) => exportPicture(window, picture),
    openReel: async () => reels.open(await host.simulation.footage()),
    nextFrame: () => reels.nextFrame(),
    closeReel: () => reels.close(),

    listLevels: () => explained('failure.listLevels', () => supplyRuns.list()),
    playLevel: (id) => explained('failure.playLevel', () => supplyRuns.play(id)),
    playSettlement: (id) => supplyRuns.playSettlement(id),
    supplyCommand: (command) => supplyRuns.command(command),
    saveLevel: ({ id, level }) => explained('failure.saveLevel', () => supplyRuns.save(id, level)),
    deleteLevel: (id) => explained('failure.deleteLevel', () => levels.remove(id)),
    levelProspect: (id) => supplyRuns.prospect(id),
    exportLevel: (id) => exportLevel(window, levels, id),
    importLevel: () => importLevel(window, levels),

    listScenarios: () => explained('failure.listScenarios', () => scenarios.list()),
    readScenario: (id) => explained('failure.readScenario', () => scenarios.read(id)),
    playScenario: async (id) =>
      game.startScenario(id, await explained('failure.playScenario', () => scenarios.readPlayable(id))),
    saveScenario: ({ id, plan }) => explained('failure.saveScenario', () => scenarios.save(id, plan)),
    deleteScenario: (id) => explained('failure.deleteScenario', () => scenarios.remove(id)),
    exportScenario: (id) => exportScenario(window, scenarios, id),
    importScenario: () => importScenario(window, scenarios),
    dropScenario: (bytes) => explained('failure.import', () => scenarios.import(bytes)),

    listBlueprints: () => blueprints.value.blueprints,
    keepBlueprint: (blueprint) => keepBlueprint(blueprints, blueprint),
    deleteBlueprint: (place) => deleteBlueprint(blueprints, place),

    listBestRuns: () => bestRuns.value.runs,
    openLicences,
    toggleFullscreen: () => window.setFullScreen(!window.isFullScreen()),
    keepScreenAwake,
    getLanguage: currentLanguage,
    getSettings: () => settings.value,
    async setSettings(value) {
      await language.follow(value.language);
      await host.simulation.setSlowOnAlert(value.slowOnAlert);
      await explained('failure.saveSettings', () => settings.set(value));
    },
    quit: () => app.quit(),
  };
}
