/** The Electron entry: it builds the parts and joins them. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app, dialog, Menu } from 'electron';
import log from 'electron-log/main';
import { diskFiles } from '#main/storage/files';
import { JsonStore } from '#main/storage/json-store';
import { SaveStore } from '#main/storage/save-store';
import { SimulationHost } from '#main/worker/host';
import { UPDATE_CHANNEL } from '#shared/bridge';
import { settingsSchema } from '#shared/settings';
import { Game } from './game';
import { handleRequests } from './ipc';
import { PAGE_URL, registerScheme, servePage } from './page';
import { exposeTestHooks } from './test-hooks';
import { createWindow } from './window';

const testMode = app.commandLine.hasSwitch('test-mode');
const dataFolder = testMode
  ? mkdtempSync(join(tmpdir(), 'encore-valley-'))
  : resolve(app.commandLine.getSwitchValue('data-dir') || app.getPath('userData'));
app.setPath('userData', dataFolder);
if (testMode) app.on('quit', () => rmSync(dataFolder, { recursive: true, force: true }));
log.transports.file.resolvePathFn = () => join(dataFolder, 'logs', 'main.log');

app.commandLine.appendSwitch('ignore-gpu-blocklist');
registerScheme();

async function start(): Promise<void> {
  await app.whenReady();
  const bundle = join(__dirname, '..');
  servePage(join(bundle, 'renderer'));
  Menu.setApplicationMenu(null);

  const saves = new SaveStore(diskFiles, join(dataFolder, 'saves'));
  const settings = new JsonStore(diskFiles, join(dataFolder, 'settings.json'), settingsSchema);
  await settings.load();

  const window = createWindow(join(bundle, 'preload', 'preload.cjs'));
  const { simulation } = new SimulationHost(
    join(__dirname, 'worker.cjs'),
    { testMode },
    {
      onUpdate: (update) => {
        if (!window.isDestroyed()) window.webContents.send(UPDATE_CHANNEL, update);
      },
      onFailure: (error) => {
        log.error('The simulation stopped', error);
        dialog.showErrorBox('The simulation stopped', error.message);
      },
    },
  );
  await simulation.setSlowOnAlert(settings.value.slowOnAlert);
  const game = new Game(simulation, saves);
  if (testMode) exposeTestHooks({ simulation, game });

  handleRequests(window.webContents, {
    attach: () => simulation.attach(),
    acknowledge: () => simulation.acknowledge(),
    command: (command) => simulation.command(command),
    setSpeed: (speed) => simulation.setSpeed(speed),
    select: (selection) => simulation.select(selection),
    newGame: (seed) => game.start(seed),
    leaveGame: () => simulation.showShowcase(),
    quickSave: async () => void (await game.save('quick', 'Quick-save')),
    continueGame: () => game.continue(),
    listSaves: () => saves.list(),
    getSettings: () => settings.value,
    async setSettings(value) {
      await simulation.setSlowOnAlert(value.slowOnAlert);
      await settings.set(value);
    },
    quit: () => app.quit(),
  });
  await window.loadURL(testMode ? `${PAGE_URL}?probe` : PAGE_URL);
}

app.on('window-all-closed', () => app.quit());
start().catch((error: unknown) => {
  log.error('The game could not start', error);
  app.exit(1);
});
