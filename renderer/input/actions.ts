/** What each named action does, whichever device it comes from. */

import type { KeyAction } from '#shared/player/keys';
import { view } from '../engine/camera';
import { useStore } from '../link/store';
import { focused, topDialog } from './focus';
import { hand } from './hand';
import { appliesIn, controls, familyOf, isAtHome, stepTool, toolInHand, type Where } from './workspace';

export const PAN_SCREENS_PER_SECOND = 1.1;
const ZOOM_STEP = 1.25;

/** What a feature does when an action's key is pressed. */
export interface KeyHandler {
  action: KeyAction;
  where: Where;
  run(isShifted: boolean): void;
  /** It works even while the tools do not, as over a festival that has been shut down. */
  worksWhenInactive?: boolean;
}

const LOOKING: Partial<Record<KeyAction, () => void>> = {
  turnLeft: () => view.rotate(1),
  turnRight: () => view.rotate(-1),
  zoomIn: () => view.zoomBy(ZOOM_STEP),
  zoomOut: () => view.zoomBy(1 / ZOOM_STEP),
};

let handlers: readonly KeyHandler[] = [];

export function installKeyHandlers(all: readonly KeyHandler[]): void {
  handlers = all;
}

function workTools(action: KeyAction): void {
  const tools = controls()
    .tools()
    .filter(({ key }) => key === action);
  if (tools.length > 0) stepTool(1, tools);
  else if (action === 'confirm') hand.pressConfirm();
  else if (action === 'rotate') toolInHand().turn?.run();
  else if (action === 'mirror') toolInHand().mirror?.();
  else if (action === 'variant') stepTool(1, familyOf(toolInHand()));
}

export function act(action: KeyAction, isShifted = false): void {
  const isActive = controls().isActive();
  const handler = handlers.find((each) => each.action === action && appliesIn(controls(), each.where));
  LOOKING[action]?.();
  if (handler && (isActive || handler.worksWhenInactive)) handler.run(isShifted);
  else if (isActive) workTools(action);
}

export const isOnTitle = (): boolean => isAtHome() && Boolean(useStore.getState().shown?.isShowcase);

export const isInMenu = (): boolean => isOnTitle() || topDialog() !== undefined;

/** What Escape does: leaves a panel, or else cancels a stroke, or else asks the workspace. Returns whether any applied. */
export function stepBack(): boolean {
  if (!focused() || controls().isOnePanel) return hand.cancelDrag() || (controls().stepBack?.() ?? false);
  focused()?.blur();
  return true;
}
