/** What to call a control, on the player's own keyboard layout or gamepad. */

import type { KeyAction } from '#shared/player/keys';
import { type Store, useStore } from '../state/store';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** As on a US keyboard, for when the layout is unknown. */
const CAPS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
  Comma: ',',
  Period: '.',
};

/** The number row is known by its numbers even where, as on AZERTY, they need Shift. */
function labelOfKey({ keyCaps }: Store, code: string): string {
  const cap = code.startsWith('Digit') ? undefined : keyCaps.get(code)?.trim();
  if (cap) return cap === 'ß' ? cap : cap.toUpperCase();
  return CAPS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}

export const keyFor = (store: Store, action: KeyAction): string => labelOfKey(store, store.settings.keys[action]);

export const useKey = (action: KeyAction): string => useStore((store) => keyFor(store, action));

/** The four keys that pan or aim, in square brackets. */
export const keysOf = (key: (action: KeyAction) => string, group: 'pan' | 'cursor'): string =>
  (['Up', 'Left', 'Down', 'Right'] as const).map((way) => `[${key(`${group}${way}`)}]`).join(' ');

export const confirmLabel = (store: Store): string => (store.device === 'gamepad' ? 'A' : keyFor(store, 'confirm'));

/** Nothing announces a change of layout, so it is read again whenever the player comes back to the window. */
export function followKeyboardLayout(): void {
  function read(): void {
    navigator.keyboard?.getLayoutMap().then(
      (layout) => useStore.setState({ keyCaps: new Map(layout) }),
      () => {},
    );
  }
  read();
  window.addEventListener('focus', read);
}
