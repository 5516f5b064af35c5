/** Which device the player is using, and where it points. */

import { create } from 'zustand';
import type { Cell } from '#shared/grid';
import { onNewWorld } from '../link/store';

export type Device = 'mouse' | 'keyboard' | 'gamepad';

interface InputStore {
  /** What the player last aimed with, which decides the prompts that they are shown. */
  device: Device;
  /** The tile that the keyboard or gamepad points at. Null while the mouse is in use. */
  cursor: Cell | null;
  /** The selector of a control that the last key brought up, to which the next Tab goes. */
  landing: string | null;
  /** What is printed on the player's keys, by `KeyboardEvent.code`. */
  keyCaps: ReadonlyMap<string, string>;
}

export const useInput = create<InputStore>(() => ({
  device: 'mouse',
  cursor: null,
  landing: null,
  keyCaps: new Map(),
}));

onNewWorld(() => useInput.setState({ cursor: null }));
