/** The Electron entry: it builds the parts and joins them. */

import { join } from 'node:path';
import { app, BrowserWindow, dialog, powerMonitor } from 'electron';
import log from 'electron-log/main';
import { PlayerError, problemOf } from '#shared/text/errors';
import { isLanguage, type Language, LANGUAGES } from '#shared/text/languages';
import { type LabelId, message } from '#shared/text/message';
import { currentLanguage, inEnglish, t } from '#shared/text/translate';
import { Backstage } from './backstage';
import { warnIfUnsandboxed } from './chromium-sandbox';
import { settleDataFolder } from './data-folder';
import { openLicences, openSavesFolder } from './file-dialogs';
import { createHandlers } from './handlers';
import { handleRequests } from './ipc';
import { LanguageChoice } from './language';
import { installMenu, type MenuTargets } from './menu';
import { PAGE_URL, registerScheme, servePage } from './page';
import { saveBeforeQuitting } from './quitting';
import { runSmokeTest } from './smoke-test';
import { openStores } from './stores';
import { createWindow, rememberWindow, reviveWhenGone } from './window';

const BUNDLE = join(__dirname, '..');
const BAD_ARGUMENT_EXIT_CODE = 2;
const testMode = app.commandLine.hasSwitch('test-mode');
const isSmokeTest = app.commandLine.hasSwitch('smoke-test');
const dataFolder = settleDataFolder(testMode || isSmokeTest);

function giveUp(headline: LabelId, error: unknown): void {
  log.error(inEnglish(message(headline)), error);
  if (!isSmokeTest)
    dialog.showErrorBox(t(headline), t('fatal.detail', { problem: problemOf(error), folder: dataFolder }));
  app.exit(1);
}

/** Without a GPU that it trusts, Chromium offers no WebGL. Its software renderer is unsafe only for strangers' pages. */
function allowSoftwareRendering(): void {
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Mesa's software renderer is on the blocklist, and two to four times as fast as SwiftShader.
  if (process.platform === 'linux') app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.disableDomainBlockingFor3DAPIs();
}

function showExistingWindow(): void {
  for (const window of BrowserWindow.getAllWindows()) {
    if (window.isMinimized()) window.restore();
    window.focus();
  }
}

async function start(language: LanguageChoice): Promise<void> {
  await app.whenReady();
  log.info(`Encore Valley ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
  servePage(join(BUNDLE, 'renderer'));
  const stores = await openStores(dataFolder);
  await language.follow(stores.settings.value.language);
  warnIfUnsandboxed();
  const window = createWindow(join(BUNDLE, 'preload', 'preload.cjs'), stores.window);
  const backstage = new Backstage(window, stores, {
    workerScript: join(__dirname, testMode ? 'test-worker.cjs' : 'worker.cjs'),
    helperScript: join(__dirname, 'helper.cjs'),
    rehearsalScript: join(__dirname, 'rehearsal.cjs'),
    reelScript: join(__dirname, 'reel.cjs'),
    onHopeless: (error) => giveUp('fatal.simulation', error),
  });
  const { game } = backstage;

  handleRequests(window.webContents, createHandlers(window, backstage, stores, language));
  const menuTargets: MenuTargets = {
    act: (action) => backstage.notify({ type: 'menu', action }),
    openSavesFolder: () => void openSavesFolder(stores.saves).catch(log.warn),
    logFile: log.transports.file.getFile().path,
    openLicences: () => void openLicences().catch(log.warn),
  };
  installMenu(menuTargets);
  language.onChange = () => {
    installMenu(menuTargets);
    backstage.notify({ type: 'language', language: currentLanguage() });
  };
  game.autosaveRegularly();
  powerMonitor.on('suspend', () => backstage.pauseAndSave());
  reviveWhenGone(
    window,
    () => backstage.pauseAndSave(),
    () => void game.idle().then(() => giveUp('fatal.window', new PlayerError(message('fatal.windowAdvice')))),
  );
  saveBeforeQuitting(window, async () => {
    rememberWindow(window, stores.window);
    const problem = await game.autosave();
    await Promise.all([game.idle(), backstage.supplyRuns.idle(), stores.idle()]);
    return problem;
  });
  // Playwright evaluates code in the main process, and reaches the game through this.
  if (testMode) Object.assign(globalThis, { encoreTest: backstage });

  await window.loadURL(`${PAGE_URL}${testMode ? '?probe' : ''}`);
  if (isSmokeTest) await runSmokeTest(window, backstage);
}

/** A script looks for English words, so that it passes on any system. */
const unlessFlagged: Language | undefined = testMode ? 'en' : undefined;
const flagged = app.commandLine.hasSwitch('language') ? app.commandLine.getSwitchValue('language') : unlessFlagged;
if (flagged !== undefined && !isLanguage(flagged)) {
  console.error(`There is no language "${flagged}". Use --language=NAME with one of: ${LANGUAGES.join(', ')}`);
  app.exit(BAD_ARGUMENT_EXIT_CODE);
} else if (app.requestSingleInstanceLock()) {
  allowSoftwareRendering();
  registerScheme();
  app.on('second-instance', showExistingWindow);
  log.errorHandler.startCatching({ showDialog: false });
  start(new LanguageChoice(flagged)).catch((error: unknown) => giveUp('fatal.start', error));
} else {
  // Two copies on one data folder could prune each other's saves.
  console.error('Encore Valley is already running');
  app.exit(0);
}
