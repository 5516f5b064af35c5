import type { Tool } from '#shared/tools';

/** Keys go by physical position (`KeyboardEvent.code`), so WASD is the same four keys on every layout. */
export const TOOL_KEYS: Record<Tool, string> = {
  inspect: 'KeyI',
  path: 'Digit1',
  fence: 'Digit2',
  gate: 'Digit3',
  barrier: 'Digit4',
  stage: 'Digit5',
  bathroom: 'Digit6',
  food: 'Digit7',
  medtent: 'Digit8',
  demolish: 'Digit9',
  move: 'KeyM',
  copy: 'KeyC',
  paste: 'KeyV',
  annex: 'KeyL',
};

/** Pixels right and down, for each pixel of panning. */
export const PAN_KEYS: Record<string, [number, number] | undefined> = {
  KeyW: [0, -1],
  ArrowUp: [0, -1],
  KeyS: [0, 1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  ArrowLeft: [-1, 0],
  KeyD: [1, 0],
  ArrowRight: [1, 0],
};

export const labelOfKey = (code: string): string => code.replace(/^(Key|Digit)/, '');
