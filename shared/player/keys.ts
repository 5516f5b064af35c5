/** Keys go by physical position (`KeyboardEvent.code`), so WASD is the same four keys on every layout. */

import { z } from 'zod';
import { FACILITIES, FACILITY_KINDS, type FacilityKind } from '../content/facilities';
import { recordOf } from '../maths';
import { tidied } from '../typed';

export type KeyedKind = {
  [Kind in FacilityKind]: (typeof FACILITIES)[Kind] extends { key: string } ? Kind : never;
}[FacilityKind];
export const hasOwnKey = (kind: FacilityKind): kind is KeyedKind => 'key' in FACILITIES[kind];

/** The festival's tools that have a key. A facility's goes by the facility's own name. */
const TOOL_KEYS = {
  inspect: 'KeyI',
  path: 'Digit1',
  fence: 'Digit2',
  ...recordOf(FACILITY_KINDS.filter(hasOwnKey), (kind): string => FACILITIES[kind].key),
  dressing: 'KeyY',
  kit: 'Semicolon',
  demolish: 'Digit9',
  move: 'KeyM',
  copy: 'KeyC',
  pick: 'KeyZ',
  paste: 'KeyV',
  annex: 'KeyL',
};

export type FestivalTool = keyof typeof TOOL_KEYS;
export const FESTIVAL_TOOLS = Object.keys(TOOL_KEYS) as FestivalTool[];

export const DEFAULT_KEYS = {
  panUp: 'KeyW',
  panLeft: 'KeyA',
  panDown: 'KeyS',
  panRight: 'KeyD',
  turnLeft: 'KeyQ',
  turnRight: 'KeyE',
  zoomIn: 'Equal',
  zoomOut: 'Minus',
  cursorUp: 'ArrowUp',
  cursorLeft: 'ArrowLeft',
  cursorDown: 'ArrowDown',
  cursorRight: 'ArrowRight',
  confirm: 'Enter',
  rotate: 'KeyR',
  variant: 'BracketLeft',
  mirror: 'BracketRight',
  pause: 'Space',
  slower: 'Comma',
  faster: 'Period',
  skip: 'Slash',
  showHint: 'Home',
  skipHint: 'End',
  board: 'KeyP',
  crew: 'KeyU',
  announce: 'Quote',
  overlay: 'KeyO',
  goToAlert: 'KeyG',
  rehearse: 'KeyT',
  holdGates: 'KeyB',
  hidePanels: 'KeyH',
  desk: 'KeyF',
  townHall: 'KeyJ',
  step: 'KeyN',
  stop: 'KeyX',
  help: 'F1',
  photo: 'F2',
  handbook: 'F3',
  quickSave: 'F5',
  quickLoad: 'F9',
  ...TOOL_KEYS,
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type Keys = Record<KeyAction, string>;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/**
 * The key of the tool at a numbered position, from 1 to 9, in any tool bar.
 *
 * settings.json stores each of these keys under the name of the festival's tool that has that number by default. A
 * player who moves one has therefore moved it in every tool bar.
 */
export function toolKey(position: number): KeyAction {
  const action = actionOfKey(DEFAULT_KEYS, `Digit${position}`);
  if (!action) throw new RangeError(`No tool has the key ${position}`);
  return action;
}

/** The keys of the tools that keep their place however long a tool bar is, under the names that settings.json has for them. */
export const COMMON_TOOL_KEYS = { look: 'inspect', remove: 'demolish', alter: 'move' } as const satisfies Record<
  string,
  KeyAction
>;

const numbered = (prefix: string, from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => `${prefix}${from + index}`);

/** Escape, Tab, F11 and the modifiers are left out, so that no binding can lock a player out of the menus. */
const BINDABLE = [
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...numbered('Numpad', 0, 9),
  ...numbered('F', 1, 10),
  ...'Add Subtract Multiply Divide Decimal Enter'.split(' ').map((name) => `Numpad${name}`),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Backspace Insert Delete Home End PageUp PageDown F12'.split(
    ' ',
  ),
  ...'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'.split(' '),
  ...'IntlBackslash IntlRo IntlYen'.split(' '),
];

export const canBind = (code: string): boolean => BINDABLE.includes(code);

export const actionOfKey = (keys: Keys, code: string): KeyAction | undefined =>
  KEY_ACTIONS.find((action) => keys[action] === code);

/** Binds an action to a key. An action that already had that key swaps with it, so no two ever share one. */
export function rebound(keys: Keys, action: KeyAction, code: string): Keys {
  const displaced = actionOfKey(keys, code) ?? action;
  return { ...keys, [displaced]: keys[action], [action]: code };
}

/** Someone editing the file may write "w" or "keyw" for KeyW. */
const codeSchema = z
  .union([z.string(), z.number()])
  .transform((written) => {
    const name = tidied(String(written));
    return BINDABLE.find((code) => [name, `key${name}`, `digit${name}`].includes(code.toLowerCase()));
  })
  .pipe(z.string());

/**
 * What the file says always wins. An action that it lacks has its default key, or another if the file has taken that.
 * Where it gives two actions one key, the one that was changed from its default is bound last, and so keeps it.
 */
export const keysSchema = z
  .object(recordOf(KEY_ACTIONS, () => codeSchema.optional()))
  .default({})
  .transform((written): Keys => {
    const isChanged = (action: KeyAction): number => Number(written[action] !== DEFAULT_KEYS[action]);
    return KEY_ACTIONS.toSorted((a, b) => isChanged(a) - isChanged(b)).reduce(
      (keys, action) => rebound(keys, action, written[action] ?? keys[action]),
      DEFAULT_KEYS,
    );
  });
