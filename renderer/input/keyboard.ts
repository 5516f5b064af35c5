/** Turns key presses into actions, by the player's bindings, and leaves to a focused control the keys that it needs. */

import { actionOfKey, type KeyAction } from '#shared/player/keys';
import { view } from '../engine/camera';
import { openMenu } from '../link/actions';
import { perform } from '../link/saving';
import { useStore } from '../link/store';
import { act, isInMenu, PAN_SCREENS_PER_SECOND, stepBack } from './actions';
import { aimWith, stepCursor } from './cursor';
import { callingControl, focused, focusOn, isInForm, moveFocus, stepPanel } from './focus';
import { hand } from './hand';
import { lookUpWhatIsMeant } from './looking-up';
import { shortcutLetter } from './shortcut-letter';
import { useInput } from './store';
import { controls } from './workspace';

const SHIFTED_CURSOR_TILES = 5;

/** Each direction as steps to the right and steps down. */
type Directions = Partial<Record<string, [number, number]>>;
const directions = (prefix: string): Directions => ({
  [`${prefix}Up`]: [0, -1],
  [`${prefix}Down`]: [0, 1],
  [`${prefix}Left`]: [-1, 0],
  [`${prefix}Right`]: [1, 0],
});
const [ARROWS, PANS, CURSOR_STEPS] = ['Arrow', 'pan', 'cursor'].map(directions);

/** What the number pad does, unless the player has given these keys something else. */
const SPARE_KEYS: Partial<Record<string, KeyAction>> = {
  NumpadAdd: 'zoomIn',
  NumpadSubtract: 'zoomOut',
  NumpadEnter: 'confirm',
};

const { getState } = useStore;

const actionOf = ({ code }: KeyboardEvent): KeyAction | undefined =>
  actionOfKey(getState().settings.keys, code) ?? SPARE_KEYS[code];

function runShortcut(event: KeyboardEvent): void {
  const letter = shortcutLetter(event, useInput.getState().keyCaps);
  const shortcut = controls().shortcuts(event.shiftKey)[letter];
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || letter === 'z' || letter === 'y') shortcut();
}

/** Keys that the control with the focus uses itself. */
function belongsToControl({ code }: KeyboardEvent): boolean {
  const control = focused();
  if (!control || code === 'Escape') return false;
  if (control.matches('input[type=text]')) return !/^(ArrowUp|ArrowDown|F\d+)$/.test(code);
  if (control.matches('input[type=range], select') && /Left|Right/.test(code)) return true;
  return /Space|Enter/.test(code) && !control.matches('input[type=range]');
}

/** In a menu, in a form and on a screen that is all one panel, Tab goes from control to control, as it does elsewhere. */
const tabsByPanel = (): boolean => !isInMenu() && !isInForm() && !controls().isOnePanel;

/** It goes first to whatever is waiting, from the scene or from elsewhere in that control's own panel. */
function tabToPanel(isShifted: boolean): void {
  const [calling, here] = [callingControl(), focused()];
  const isNext = calling && (!here || (here !== calling && calling.closest('.panel')?.contains(here)));
  if (isNext && !isShifted) focusOn(calling);
  else stepPanel(isShifted ? -1 : 1);
  useInput.setState({ landing: null });
}

export class Keyboard {
  private readonly held = new Map<string, [number, number]>();
  private isConfirmDown = false;

  constructor() {
    window.addEventListener('keydown', (event) => this.press(event));
    window.addEventListener('keyup', (event) => {
      this.held.delete(event.code);
      if (actionOf(event) !== 'confirm') return;
      this.isConfirmDown = false;
      hand.releaseConfirm();
    });
    window.addEventListener('blur', () => this.letGo());
    // A button that has been clicked, or leads back to the scene as a tool does, loses the focus, so that keys work the game again.
    // This runs before the button's own handler, or a dialog that it opens would return the focus to it on closing.
    window.addEventListener(
      'click',
      ({ target, detail: mouseClicks }) => {
        if (target instanceof Element)
          target.closest<HTMLElement>(mouseClicks > 0 ? '.hud button' : '.tool, .leads-to-scene')?.blur();
      },
      { capture: true },
    );
  }

  /** Pans the view for the keys that are held. Called once a frame. */
  pan(seconds: number): void {
    const pixels = PAN_SCREENS_PER_SECOND * view.height * seconds;
    for (const [right, down] of this.held.values()) view.panBy(right * pixels, down * pixels);
  }

  /** For when the keys that are down will never be heard to come up. A stroke is called off, since it had no end. */
  private letGo(): void {
    this.held.clear();
    if (this.isConfirmDown) hand.cancelDrag();
    this.isConfirmDown = false;
  }

  private press(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is released while Cmd is down.
    if (event.metaKey) this.letGo();
    const store = getState();
    const { code } = event;
    const action = actionOf(event);
    const isAiming = code === 'Tab' || code in ARROWS || action === 'confirm' || (action && action in CURSOR_STEPS);
    if (isAiming && !focused()?.matches('input[type=text]')) aimWith('keyboard');
    if (!store.shown || event.altKey || belongsToControl(event)) return;

    if (event.ctrlKey || event.metaKey) return void (!isInMenu() && controls().isActive() && runShortcut(event));
    const arrow = ARROWS[code];
    if (arrow && (isInMenu() || focused())) moveFocus(...arrow);
    else if (code === 'Tab' && tabsByPanel()) tabToPanel(event.shiftKey);
    else if (action === 'help' || action === 'quickSave' || action === 'quickLoad') {
      if (!event.repeat && !store.problem) perform(action);
    } else if (action === 'handbook') {
      if (!event.repeat && !store.problem) lookUpWhatIsMeant();
    }
    // An open dialog handles its other keys, Escape included.
    else if (isInMenu()) return;
    else if (code === 'Escape') {
      if (!event.repeat && !stepBack()) openMenu(controls().menu);
    } else if (action) this.run(action, event);
    else return;
    event.preventDefault();
  }

  private run(action: KeyAction, { code, shiftKey, repeat }: KeyboardEvent): void {
    const [pan, step] = [PANS[action], CURSOR_STEPS[action]];
    const tiles = shiftKey ? SHIFTED_CURSOR_TILES : 1;
    focused()?.blur();
    useInput.setState({ landing: null });
    if (action === 'confirm') this.isConfirmDown = true;
    if (pan) this.held.set(code, pan);
    else if (step) stepCursor(step[0] * tiles, step[1] * tiles);
    else if (!repeat || action.startsWith('zoom')) act(action, shiftKey);
  }
}
