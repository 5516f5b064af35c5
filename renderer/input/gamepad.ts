/** Any controller with the standard layout. Buttons go by their Xbox names. */

import { t } from '#shared/text/translate';
import { view } from '../engine/camera';
import { openMenu } from '../link/actions';
import { showToast } from '../link/feed';
import { request } from '../link/requests';
import { useStore } from '../link/store';
import { act, isInMenu, isOnTitle, PAN_SCREENS_PER_SECOND, stepBack } from './actions';
import { aimWith, slideCursor, stepCursor } from './cursor';
import {
  callingControl,
  focused,
  focusOn,
  moveFocus,
  scrollList,
  slideFocused,
  stepPanel,
  stepTab,
  topDialog,
} from './focus';
import { hand } from './hand';
import { holdList, pressOnHeldList } from './lists';
import { lookUpWhatIsMeant } from './looking-up';
import { controls, familyOf, stepTool, toolInHand } from './workspace';

/** In the order of `Gamepad.buttons`. */
const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS up down left right'.split(' ');
const DIRECTIONS: Partial<Record<string, [number, number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

const DEAD_ZONE = 0.2;
/** In a menu, a stick pushed this far is the d-pad. */
const STICK_PRESS = 0.6;
const REPEAT_SECONDS = { first: 0.35, later: 0.08 };
const CURSOR_SCREENS_PER_SECOND = 0.7;
const ZOOM_PER_SECOND = 1.6;
const KEEP_AWAKE_EVERY_MS = 30_000;

/** Lands on whatever is waiting; or on Undo, for a player who is building; or else on the button of the clock that was last used. */
function reachPanels(): void {
  const isBuilding = toolInHand() !== controls().tools()[0];
  const usual = [
    ...(isBuilding ? ['.history button:enabled'] : []),
    '.speeds [data-last]',
    '.speeds [aria-pressed=true]',
    'main button',
  ];
  focusOn(callingControl() ?? usual.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean));
}

const ON_THE_SCENE: Partial<Record<string, () => void>> = {
  A: () => act('confirm'),
  B: stepBack,
  X: () => controls().isActive() && controls().secondary(),
  Y: reachPanels,
  LB: () => controls().isActive() && stepTool(-1),
  RB: () => controls().isActive() && stepTool(1),
  LS: () => act('turnLeft'),
  RS: () => act('turnRight'),
  View: () => act(familyOf(toolInHand()).length > 1 ? 'variant' : 'overlay'),
  Menu: () => (controls().isActive() ? openMenu(controls().menu) : stepBack()),
};

/** How hard a stick is pushed each way. The strength is squared beyond the dead zone, for fine aim near the middle. */
function pushOf(x = 0, y = 0): [number, number] | null {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return null;
  const strength = ((Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2;
  return [(x / length) * strength, (y / length) * strength];
}

const isOffTheScene = (): boolean => isInMenu() || focused() !== undefined;

/** A pad cannot type, so in a text box it takes what is there. */
function activate(control: HTMLElement | undefined): void {
  if (control instanceof HTMLSelectElement) holdList(control);
  else if (!(control instanceof HTMLInputElement && control.type === 'text')) control?.click();
  else if (control.form) control.form.requestSubmit();
  else moveFocus(0, 1);
}

const SHOULDER_STEPS: Partial<Record<string, number>> = { LB: -1, RB: 1 };

function pressInDialog(button: string): void {
  const steps = SHOULDER_STEPS[button];
  if (steps) stepTab(steps);
  else if (button === 'B' || button === 'Y' || button === 'Menu') topDialog()?.requestClose();
}

function pressInPanels(button: string): void {
  const steps = SHOULDER_STEPS[button];
  if (steps) return stepPanel(steps);
  if (button === 'B') return void stepBack();
  const calling = callingControl();
  if (button === 'Y' && calling && calling !== focused()) return focusOn(calling);
  // The panels have no use for the other buttons, which go back to the scene and work there.
  focused()?.blur();
  if (button !== 'Y') ON_THE_SCENE[button]?.();
}

function pressOffTheScene(button: string): void {
  const [right, down] = DIRECTIONS[button] ?? [0, 0];
  if (pressOnHeldList(button, right + down)) return;
  if (button in DIRECTIONS) {
    if (right === 0 || !slideFocused(right)) moveFocus(right, down);
  } else if (button === 'A') {
    if (!slideFocused(1)) activate(focused());
  } else if (button === 'X') {
    if (!useStore.getState().problem) lookUpWhatIsMeant();
  } else if (topDialog()) pressInDialog(button);
  else if (!isOnTitle()) pressInPanels(button);
}

function press(button: string): void {
  const direction = DIRECTIONS[button];
  aimWith('gamepad');
  if (isOffTheScene()) pressOffTheScene(button);
  else if (direction) stepCursor(...direction);
  else ON_THE_SCENE[button]?.();
}

function steer({ axes, buttons }: Gamepad, seconds: number): void {
  const [left, right] = [pushOf(axes[0], axes[1]), pushOf(axes[2], axes[3])];
  const zoom = (buttons[BUTTONS.indexOf('RT')]?.value ?? 0) - (buttons[BUTTONS.indexOf('LT')]?.value ?? 0);
  const pixels = view.height * seconds;
  if (left || right) aimWith('gamepad');
  if (left) slideCursor(left[0] * pixels * CURSOR_SCREENS_PER_SECOND, left[1] * pixels * CURSOR_SCREENS_PER_SECOND);
  if (right) view.panBy(right[0] * pixels * PAN_SCREENS_PER_SECOND, right[1] * pixels * PAN_SCREENS_PER_SECOND);
  if (Math.abs(zoom) > DEAD_ZONE) view.zoomBy(Math.exp(zoom * ZOOM_PER_SECOND * seconds));
}

function scroll({ axes }: Gamepad, seconds: number): void {
  const push = pushOf(0, axes[3]);
  if (push) scrollList(push[1] * view.height * seconds);
}

function buttonsDownOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const down = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  if (!isOffTheScene() || Math.hypot(x, y) < STICK_PRESS) return down;
  return [...down, Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'];
}

const isPressed = ({ buttons }: Gamepad): boolean => buttons.some(({ pressed }) => pressed);

const isInUse = (pad: Gamepad): boolean => isPressed(pad) || pad.axes.some((axis) => Math.abs(axis) > DEAD_ZONE);

export class Gamepads {
  /** The buttons that are down, each with the seconds until it repeats. */
  private readonly held = new Map<string, number>();
  /** Buttons that went down while another window had the focus. They do nothing here until they are pressed afresh. */
  private meantForOthers: string[] = [];
  private wasUnknownPressed = false;
  private keptAwakeAtMs = -Infinity;

  /** Gamepads send no events, so this is called once a frame. */
  poll(seconds: number): void {
    const connected = navigator.getGamepads().filter((pad) => pad !== null);
    const pads = connected.filter(({ mapping }) => mapping === 'standard');
    const down = pads.flatMap(buttonsDownOn);
    // Unlike a keyboard, a gamepad is heard by every window that can be seen.
    if (!document.hasFocus()) return this.standBy(down);

    // A pad that another program maps can appear twice, once as it really is.
    this.explainUnknown(pads.length === 0 && connected.some(isPressed));
    if (pads.some(isInUse)) this.keepScreenAwake();
    this.meantForOthers = this.meantForOthers.filter((button) => down.includes(button));
    this.follow(new Set(down.filter((button) => !this.meantForOthers.includes(button))), seconds);
    for (const pad of pads) (isOffTheScene() ? scroll : steer)(pad, seconds);
  }

  private follow(down: ReadonlySet<string>, seconds: number): void {
    for (const button of this.held.keys()) {
      if (down.has(button)) continue;
      this.held.delete(button);
      if (button === 'A') hand.releaseConfirm();
    }
    for (const button of down) {
      const wait = this.held.get(button);
      const isDue = wait === undefined || (wait <= seconds && button in DIRECTIONS);
      this.held.set(button, wait === undefined ? REPEAT_SECONDS.first : isDue ? REPEAT_SECONDS.later : wait - seconds);
      if (isDue) press(button);
    }
  }

  private standBy(down: string[]): void {
    if (this.held.has('A')) hand.cancelDrag();
    this.held.clear();
    this.meantForOthers = down;
  }

  /** Answers each press on a pad whose buttons could be anywhere. */
  private explainUnknown(isUnknownPressed: boolean): void {
    if (isUnknownPressed && !this.wasUnknownPressed) showToast({ text: t('gamepad.unknownLayout'), tone: 'bad' });
    this.wasUnknownPressed = isUnknownPressed;
  }

  private keepScreenAwake(): void {
    if (performance.now() - this.keptAwakeAtMs < KEEP_AWAKE_EVERY_MS) return;
    this.keptAwakeAtMs = performance.now();
    void request('keepScreenAwake');
  }
}
