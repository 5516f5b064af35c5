/** The script commands that need more than the simulation: files, the screen, the mouse and the keyboard. */

import type { Cell } from '#shared/grid';
import { FESTIVAL_TOOLS, type FestivalTool } from '#shared/player/keys';
import { ScriptError, StepFailure } from './errors';
import { includesText, type Vocabulary, type Words } from './words';

/** Where a script runs. */
export interface ScriptHost {
  /** Resolves with why the line failed, if it did. */
  runGameLine(line: string): Promise<string | null>;
  saveGame(): Promise<void>;
  loadGame(): Promise<void>;
  visibleText(): Promise<string>;
  screenshot(name: string): Promise<void>;
  /** Only a real window has this. */
  input?: ScriptInput;
}

export interface ScriptInput {
  selectTool(tool: FestivalTool): Promise<void>;
  hover(cell: Cell): Promise<void>;
  drag(from: Cell, to: Cell): Promise<void>;
  press(key: string): Promise<void>;
}

function expectingText(shouldShow: boolean, words: Words): (host: ScriptHost) => Promise<void> {
  const text = words.text('the text');
  return async (host) => {
    if (includesText(await host.visibleText(), text) === shouldShow) return;
    throw new StepFailure(shouldShow ? `expected "${text}" on screen` : `expected no "${text}" on screen`);
  };
}

export const HOST_STEPS: Vocabulary<(host: ScriptHost) => Promise<void>> = {
  save_game: () => (host) => host.saveGame(),
  load_game: () => (host) => host.loadGame(),
  expect_text: (words) => expectingText(true, words),
  expect_no_text: (words) => expectingText(false, words),
  screenshot(words) {
    const name = words.text('a name');
    if (!/^[\p{L}\p{N}_][\p{L}\p{N}_. -]*$/u.test(name)) throw new ScriptError(`"${name}" cannot be a file’s name`);
    return (host) => host.screenshot(name);
  },
};

const KEY_NAMES = [
  ...'Escape Space Enter Tab Backspace Delete Home End PageUp PageDown Comma Period Equal Minus'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Control Shift Alt Meta'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];
const KEY_ALIASES = new Map([
  ['esc', 'escape'],
  ['ctrl', 'control'],
  ['cmd', 'meta'],
]);

/** The browser's own spelling of a key's name. */
function keyNamed(word: string): string {
  const lower = KEY_ALIASES.get(word.toLowerCase()) ?? word.toLowerCase().replace(/^(key|digit)(?=.$)/, '');
  const name = /^[!-~]$/.test(lower) ? lower : KEY_NAMES.find((known) => known.toLowerCase() === lower);
  if (!name) throw new ScriptError(`unknown key "${word}"`);
  return name;
}

export const INPUT_STEPS: Vocabulary<(input: ScriptInput) => Promise<void>> = {
  select_tool(words) {
    const tool = words.oneOf(FESTIVAL_TOOLS);
    return (input) => input.selectTool(tool);
  },
  hover_grid(words) {
    const cell = words.cell();
    return (input) => input.hover(cell);
  },
  click_grid(words) {
    const cell = words.cell();
    return (input) => input.drag(cell, cell);
  },
  drag_grid(words) {
    const [from, to] = [words.cell(), words.cell()];
    return (input) => input.drag(from, to);
  },
  key(words) {
    const name = words
      .text('a key’s name')
      .split(/\+(?=.)/)
      .map(keyNamed)
      .join('+');
    return (input) => input.press(name);
  },
};
