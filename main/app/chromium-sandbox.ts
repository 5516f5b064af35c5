import { app, Notification } from 'electron';
import log from 'electron-log/main';
import { message } from '#shared/text/message';
import { inEnglish, t } from '#shared/text/translate';

/** The sandbox may be turned off, by the player or for root, but never without a word. */
export function warnIfUnsandboxed(): void {
  if (!app.commandLine.hasSwitch('no-sandbox')) return;
  log.warn(inEnglish(message('sandbox.off')));
  // An AppImage's own start-up script adds the flag where the sandbox cannot start, and it has no terminal to say so in.
  if (process.env.APPIMAGE) new Notification({ title: t('sandbox.off'), body: t('sandbox.installTheDeb') }).show();
}
