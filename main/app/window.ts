import { BrowserWindow } from 'electron';

export function createWindow(preload: string): BrowserWindow {
  return new BrowserWindow({
    title: 'Encore Valley',
    width: 1280,
    height: 720,
    minWidth: 1024,
    minHeight: 600,
    useContentSize: true,
    autoHideMenuBar: true,
    backgroundColor: '#1d2145',
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
}
