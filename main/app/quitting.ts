import { app, type BrowserWindow, dialog, powerMonitor } from 'electron';
import log from 'electron-log/main';
import type { Message } from '#shared/text/message';
import { inEnglish, t } from '#shared/text/translate';

/** When the system is waiting, a stuck disk must not hold it up for longer than this. */
const FORCED_EXIT_AFTER_MS = 15_000;

/**
 * Makes every way of quitting go through `saveEverything`, which resolves with a problem or null.
 * If the player chose to quit and the save fails, they are asked. If the system chose, there is nobody to ask.
 */
export function saveBeforeQuitting(window: BrowserWindow, saveEverything: () => Promise<Message | null>): void {
  let state: 'running' | 'saving' | 'saved' = 'running';
  let isForced = false;

  async function wantsToQuitAnyway(problem: Message): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t(problem),
      detail: t('quitting.warning'),
      buttons: [t('quitting.stay'), t('quitting.leave')],
      cancelId: 0,
    });
    return response === 1;
  }

  async function saveThenQuit(): Promise<void> {
    state = 'saving';
    const problem = await saveEverything();
    if (problem) log.error(inEnglish(problem));
    state = !problem || isForced || (await wantsToQuitAnyway(problem)) ? 'saved' : 'running';
    if (state === 'saved') app.quit();
  }

  function onQuit(event?: { preventDefault(): void }): void {
    if (state === 'saved') return;
    event?.preventDefault();
    if (state === 'running') void saveThenQuit();
  }

  function onForcedQuit(event?: { preventDefault(): void }): void {
    isForced = true;
    setTimeout(() => app.exit(1), FORCED_EXIT_AFTER_MS);
    onQuit(event);
  }

  window.on('close', onQuit);
  app.on('before-quit', onQuit);
  // Windows announces a shutdown with the first of these, and Linux and macOS with the second.
  window.on('query-session-end', onForcedQuit);
  powerMonitor.on('shutdown', onForcedQuit);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'] as const) process.on(signal, () => onForcedQuit());
}
