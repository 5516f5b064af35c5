import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import type { MenuAction } from '#shared/protocol/notices';

export interface MenuTargets {
  act(action: MenuAction): void;
  openSavesFolder(): void;
  logFile: string;
  openLicences(): void;
}

export function installMenu({ act, openSavesFolder, logFile, openLicences }: MenuTargets): void {
  // The page handles these keys itself, so the menu only shows them.
  const item = (label: string, action: MenuAction, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => act(action),
  });
  const isMac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Game',
      submenu: [
        item('Save', 'save', 'CmdOrCtrl+S'),
        item('Save As…', 'saveAs', 'CmdOrCtrl+Shift+S'),
        item('Load…', 'load', 'CmdOrCtrl+O'),
        item('Quick-save', 'quickSave', 'F5'),
        item('Quick-load', 'quickLoad', 'F9'),
        { type: 'separator' },
        item('Settings…', 'settings'),
        { label: 'Open Saves Folder', click: openSavesFolder },
        { type: 'separator' },
        isMac ? { role: 'close' } : { role: 'quit' },
      ],
    },
    // Without this, macOS gives text fields no copy and paste.
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    { label: '&View', submenu: [{ role: 'togglefullscreen' }, { role: 'minimize' }] },
    {
      role: 'help',
      submenu: [
        item('How to Play', 'help', 'F1'),
        item('Export a Replay for a Bug Report…', 'exportReplay'),
        { label: 'Show the Log', click: () => shell.showItemInFolder(logFile) },
        { label: 'Licences', click: openLicences },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
