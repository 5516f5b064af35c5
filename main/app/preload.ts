/** Runs in the page before its own scripts, and gives it `window.encore`: its only way to the main process. */

import { contextBridge, ipcRenderer } from 'electron';
import {
  type Bridge,
  BRIDGE_NAME,
  channelOf,
  NOTICE_CHANNEL,
  REQUEST_NAMES,
  type Requests,
  UPDATE_CHANNEL,
} from '#shared/protocol/bridge';
import type { Notice } from '#shared/protocol/notices';
import type { Update } from '#shared/protocol/snapshot';

const bridge: Bridge = {
  requests: Object.fromEntries(
    REQUEST_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(channelOf(name), argument)]),
  ) as Requests,
  onUpdate(listener) {
    ipcRenderer.on(UPDATE_CHANNEL, (_event, update: Update) => listener(update));
  },
  onNotice(listener) {
    ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: Notice) => listener(notice));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
