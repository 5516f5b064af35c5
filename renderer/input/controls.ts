/** What each control does, whether it is on a keyboard or a gamepad. */
import { ALERT_LEVELS } from '#shared/danger';
import type { KeyAction } from '#shared/keys';
import { leastBy } from '#shared/maths';
import { TOOLS } from '#shared/tools';
import { lookAtTile } from '../hud/look-at';
import { view } from '../scene/camera';
import * as actions from '../state/actions';
import { isPlaying, useStore } from '../state/store';
import { pressAtCursor } from './cursor';
import { focused } from './focus';
import { hand } from './hand';

export const ZOOM_STEP = 1.25;
export const PAN_SCREENS_PER_SECOND = 1.1;

const { getState, setState } = useStore;

type Effects = Partial<Record<KeyAction, () => void>>;

function goToAlert(): void {
  const hud = getState().shown?.hud;
  const worst = hud && (leastBy(hud.alerts, ({ level }) => -ALERT_LEVELS.indexOf(level)) ?? hud.complaints.at(0));
  if (worst) lookAtTile(worst.tile);
}

/** These work over a shut-down festival too. */
const LOOKING: Effects = {
  turnLeft: () => view.rotate(1),
  turnRight: () => view.rotate(-1),
  zoomIn: () => view.zoomBy(ZOOM_STEP),
  zoomOut: () => view.zoomBy(1 / ZOOM_STEP),
  overlay: actions.cycleOverlay,
  goToAlert,
  hidePanels: () => setState(({ arePanelsHidden }) => ({ arePanelsHidden: !arePanelsHidden })),
};

const PLAYING: Effects = {
  ...Object.fromEntries(TOOLS.map((tool) => [tool, () => actions.chooseTool(tool)])),
  confirm: pressAtCursor,
  rotate: actions.rotatePiece,
  pause: actions.togglePause,
  slower: () => actions.stepSpeed(-1),
  faster: () => actions.stepSpeed(1),
};

export function act(action: KeyAction): void {
  (LOOKING[action] ?? (isPlaying(getState()) ? PLAYING[action] : undefined))?.();
}

/** Undoes one thing at a time: the focus on a panel, the drag, the tool, the selection. Returns whether it did. */
export function stepBack(): boolean {
  const { shown, tool, carriedId, selection, arePanelsHidden } = getState();
  if (arePanelsHidden) setState({ arePanelsHidden: false });
  else if (focused()) focused()?.blur();
  else if (hand.cancelDrag()) return true;
  else if (shown?.hud.shutDown) setState({ isReportAside: false });
  else if (carriedId !== null) setState({ carriedId: null });
  else if (tool !== 'inspect') actions.chooseTool('inspect');
  else if (selection) actions.select(null);
  else return false;
  return true;
}
