/** What to call a control, on the player's own keyboard layout or gamepad. */

import type { KeyAction } from '#shared/player/keys';
import type { LabelId } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { useStore } from '../link/store';
import { type Device, useInput } from './store';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** What these keys show on a US keyboard, for when the player's layout is unknown. */
const CAPS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: '’',
  BracketLeft: '[',
  BracketRight: ']',
};

/** The keys that are known by a word. */
const WORDS: Partial<Record<string, LabelId>> = {
  Space: 'key.space',
  Enter: 'key.enter',
  Backspace: 'key.backspace',
  Insert: 'key.insert',
  Delete: 'key.delete',
  Home: 'key.home',
  End: 'key.end',
  PageUp: 'key.pageUp',
  PageDown: 'key.pageDown',
  NumpadAdd: 'key.numpadAdd',
  NumpadSubtract: 'key.numpadSubtract',
  NumpadMultiply: 'key.numpadMultiply',
  NumpadDivide: 'key.numpadDivide',
  NumpadDecimal: 'key.numpadDecimal',
  NumpadEnter: 'key.numpadEnter',
};

/** The number row is known by its numbers even where, as on AZERTY, they need Shift. */
function labelOfKey(keyCaps: ReadonlyMap<string, string>, code: string): string {
  const cap = code.startsWith('Digit') ? undefined : keyCaps.get(code)?.trim();
  // In capitals ß would become SS, which is not what its key shows.
  if (cap) return cap === 'ß' ? cap : cap.toUpperCase();
  const word = WORDS[code];
  if (word) return t(word);
  if (code.startsWith('Numpad')) return t('key.numpadDigit', { digit: code.slice(-1) });
  return CAPS[code] ?? code.replace(/^(Key|Digit)/, '');
}

/** Says which key an action is on. */
export type KeyNamer = (action: KeyAction) => string;

export const keyFor: KeyNamer = (action) =>
  labelOfKey(useInput.getState().keyCaps, useStore.getState().settings.keys[action]);

export function useKeyNamer(): KeyNamer {
  const [keyCaps, keys] = [useInput((input) => input.keyCaps), useStore(({ settings }) => settings.keys)];
  return (action) => labelOfKey(keyCaps, keys[action]);
}

export const useKey = (action: KeyAction): string => useKeyNamer()(action);

export const useDevice = (): Device => useInput(({ device }) => device);

/** The four keys that pan or aim, in one pair of square brackets so that they stay on one line. */
export const keysOf = (key: KeyNamer, group: 'pan' | 'cursor'): string =>
  `[${(['Up', 'Left', 'Down', 'Right'] as const).map((way) => key(`${group}${way}`)).join(' ')}]`;

/** What to press to do something: the action's key, or this button on a gamepad. */
export function usePrompt(action: KeyAction, gamepadButton: string): string {
  const key = useKey(action);
  return useDevice() === 'gamepad' ? gamepadButton : key;
}

/** Nothing announces a change of layout, so it is read again whenever the player comes back to the window. */
export function followKeyboardLayout(): void {
  function read(): void {
    navigator.keyboard?.getLayoutMap().then(
      (layout) => useInput.setState({ keyCaps: new Map(layout) }),
      () => {},
    );
  }
  read();
  window.addEventListener('focus', read);
}
