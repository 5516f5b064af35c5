/** The native menu bar. */

import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import type { MenuAction } from '#shared/protocol/notices';
import { t } from '#shared/text/translate';

export interface MenuTargets {
  act(action: MenuAction): void;
  openSavesFolder(): void;
  logFile: string;
  openLicences(): void;
}

const EDITS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

/** Electron has labels for its roles in English alone. */
const withLabel = (role: 'about' | 'hide' | (typeof EDITS)[number]) =>
  ({ role, label: t(`appMenu.role.${role}`) }) satisfies MenuItemConstructorOptions;

const quitItem = (): MenuItemConstructorOptions => ({
  role: 'quit',
  label: t('appMenu.quit', { platform: process.platform }),
});

/** In the player's language, so it is called again whenever that changes. */
export function installMenu({ act, openSavesFolder, logFile, openLicences }: MenuTargets): void {
  const isMac = process.platform === 'darwin';
  // The page handles these keys itself, so the menu only shows them. macOS cannot show a key without also acting on it.
  const item = (action: MenuAction, accelerator?: string): MenuItemConstructorOptions => ({
    label: t(`appMenu.action.${action}`),
    accelerator: isMac ? undefined : accelerator,
    registerAccelerator: false,
    click: () => act(action),
  });
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' as const, submenu: [withLabel('about'), withLabel('hide'), quitItem()] }] : []),
    {
      label: t('appMenu.game'),
      submenu: [
        item('save', 'CmdOrCtrl+S'),
        item('saveAs', 'CmdOrCtrl+Shift+S'),
        item('load', 'CmdOrCtrl+O'),
        item('quickSave', 'F5'),
        item('quickLoad', 'F9'),
        { type: 'separator' },
        item('settings'),
        { label: t('appMenu.savesFolder'), click: openSavesFolder },
        { type: 'separator' },
        isMac ? { role: 'close', label: t('appMenu.close') } : quitItem(),
      ],
    },
    // Without this, macOS gives text fields no copy and paste.
    ...(isMac ? [{ role: 'editMenu' as const, label: t('appMenu.edit'), submenu: EDITS.map(withLabel) }] : []),
    {
      label: t('appMenu.view'),
      submenu: [
        { role: 'togglefullscreen', label: t('appMenu.fullScreen') },
        { role: 'minimize', label: t('appMenu.minimise') },
      ],
    },
    {
      role: 'help',
      label: t('appMenu.help'),
      submenu: [
        item('help', 'F1'),
        item('handbook', 'F3'),
        item('exportReplay'),
        { label: t('appMenu.log'), click: () => shell.showItemInFolder(logFile) },
        { label: t('appMenu.licences'), click: openLicences },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
