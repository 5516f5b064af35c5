import { turnedBlock } from '#shared/building/paste';
import { turned } from '#shared/grid';
import type { MenuAction } from '#shared/notices';
import { TOOLS } from '#shared/tools';
import { view } from '../scene/camera';
import * as actions from '../state/actions';
import { perform } from '../state/saving';
import { isPlaying, useStore } from '../state/store';
import { PAN_KEYS, TOOL_KEYS } from './bindings';
import type { Pointer } from './pointer';

const PAN_SCREENS_PER_SECOND = 1.1;
const ZOOM_STEP = 1.25;

const { getState, setState } = useStore;

function rotatePiece(): void {
  const { tool, clipboard, facing } = getState();
  setState(tool === 'paste' && clipboard ? { clipboard: turnedBlock(clipboard) } : { facing: turned(facing) });
}

const VIEW_KEYS: Record<string, (() => void) | undefined> = {
  KeyQ: () => view.rotate(1),
  KeyE: () => view.rotate(-1),
  Equal: () => view.zoomBy(ZOOM_STEP),
  Minus: () => view.zoomBy(1 / ZOOM_STEP),
  NumpadAdd: () => view.zoomBy(ZOOM_STEP),
  NumpadSubtract: () => view.zoomBy(1 / ZOOM_STEP),
  KeyO: actions.cycleOverlay,
};

/** These work on the title screen and over a shut-down festival too. */
const MENU_KEYS: Record<string, MenuAction | undefined> = { F1: 'help', F5: 'quickSave', F9: 'quickLoad' };

const PLAY_KEYS: typeof VIEW_KEYS = {
  ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], () => actions.chooseTool(tool)])),
  KeyR: rotatePiece,
  Space: actions.togglePause,
  Comma: () => actions.stepSpeed(-1),
  Period: () => actions.stepSpeed(1),
};

/** With Ctrl or Cmd. These go by the letter on the key, as they do in every other program. */
function shortcutFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const shortcuts: typeof VIEW_KEYS = {
    z: () => void actions.play({ type: shiftKey ? 'redo' : 'undo' }),
    y: () => void actions.play({ type: 'redo' }),
    c: () => actions.chooseTool('copy'),
    v: () => actions.chooseTool('paste'),
    s: () => perform(shiftKey ? 'saveAs' : 'save'),
    o: () => perform('load'),
  };
  return shortcuts[key.toLowerCase()];
}

/** Keys that a control with the keyboard's focus uses itself. A clicked button gives Space back to the game. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  return target.matches('input, select, textarea') || (code === 'Space' && target.matches('button'));
}

export class Keyboard {
  private readonly held = new Set<string>();

  constructor(private readonly pointer: Pointer) {
    window.addEventListener('keydown', (event) => this.press(event));
    window.addEventListener('keyup', ({ code }) => this.held.delete(code));
    window.addEventListener('blur', () => this.held.clear());
    window.addEventListener('click', ({ target, detail }) => {
      const isByMouse = detail > 0;
      if (isByMouse && target instanceof Element) target.closest<HTMLElement>('.hud button')?.blur();
    });
  }

  /** Once a frame. */
  pan(seconds: number): void {
    const pixels = PAN_SCREENS_PER_SECOND * view.height * seconds;
    for (const code of this.held) {
      const [right, down] = PAN_KEYS[code] ?? [0, 0];
      view.panBy(right * pixels, down * pixels);
    }
  }

  private press(event: KeyboardEvent): void {
    const store = getState();
    const menuAction = MENU_KEYS[event.code];
    if (menuAction) {
      event.preventDefault();
      if (!event.repeat && !store.problem) perform(menuAction);
      return;
    }
    // An open dialog handles its own keys, Escape included.
    if (!store.shown || store.shown.isShowcase || document.querySelector('dialog[open]')) return;
    if (event.altKey || (event.code !== 'Escape' && belongsToControl(event))) return;

    const action = this.actionFor(event, isPlaying(store));
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || /^(Equal|Minus|Numpad|KeyZ|KeyY)/.test(event.code)) action();
  }

  private actionFor(event: KeyboardEvent, canPlay: boolean): (() => void) | undefined {
    const { code } = event;
    if (event.ctrlKey || event.metaKey) return canPlay ? shortcutFor(event) : undefined;
    if (code === 'Escape') return () => this.back();
    if (PAN_KEYS[code]) return () => void this.held.add(code);
    return VIEW_KEYS[code] ?? (canPlay ? PLAY_KEYS[code] : undefined);
  }

  /** Escape undoes one thing at a time: the drag, the tool, the selection, and then it opens the menu. */
  private back(): void {
    const { shown, tool, carriedId, selection } = getState();
    if (this.pointer.cancel()) return;
    if (shown?.hud.shutDown) setState({ isReportAside: false });
    else if (carriedId !== null) setState({ carriedId: null });
    else if (tool !== 'inspect') actions.chooseTool('inspect');
    else if (selection) actions.select(null);
    else actions.openMenu('pause');
  }
}
