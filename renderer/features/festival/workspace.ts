import { ALERT_LEVELS } from '#shared/content/danger';
import { leastBy } from '#shared/maths';
import { type Tool, TOOLS } from '#shared/player/tools';
import { view } from '../../engine/camera';
import { aim } from '../../input/aim';
import { hand } from '../../input/hand';
import type { Controls, Effects } from '../../input/workspace';
import * as actions from '../../link/actions';
import { perform } from '../../link/saving';
import { isPlaying, useStore } from '../../link/store';
import { nextDesk, openTownHall } from '../campaign/actions';
import { rehearseOrRead, stopShowInTrouble, toggleGates } from './measures';
import { lookAtTile } from './places/look-at';

/** One press marks where these begin, and a second where they end. Other tools act as the press is let go. */
const TWO_PRESS_TOOLS: readonly Tool[] = ['path', 'fence', 'barrier', 'copy'];

const { getState, setState } = useStore;

let isFirstPress = false;

function confirm(): void {
  isFirstPress = !hand.isDragging;
  if (getState().tool === 'inspect') hand.inspect();
  else if (isFirstPress) hand.beginDrag();
  else hand.endDrag();
}

function goToAlert(): void {
  const hud = getState().shown?.hud;
  const worst = hud && (leastBy(hud.alerts, ({ level }) => -ALERT_LEVELS.indexOf(level)) ?? hud.complaints.at(0));
  if (worst) lookAtTile(worst.tile);
}

/** These work over a shut-down festival too. */
const WATCHING: Effects = {
  overlay: actions.cycleOverlay,
  goToAlert,
  hidePanels: () => setState(({ arePanelsHidden }) => ({ arePanelsHidden: !arePanelsHidden })),
};

/** These work at any desk. */
export const PLAYING_ANYWHERE: Effects = {
  ...WATCHING,
  rehearse: rehearseOrRead,
  holdGates: toggleGates,
  stop: stopShowInTrouble,
  pause: actions.togglePause,
  slower: () => actions.stepSpeed(-1),
  faster: () => actions.stepSpeed(1),
  desk: nextDesk,
  townHall: () => openTownHall(),
};

const PLAYING: Effects = {
  ...PLAYING_ANYWHERE,
  ...Object.fromEntries(TOOLS.map((tool) => [tool, () => actions.chooseTool(tool)])),
  confirm,
  rotate: actions.rotatePiece,
};

export const festivalControls: Controls = {
  isActive: () => isPlaying(getState()),
  effects: () => (isPlaying(getState()) ? PLAYING : WATCHING),
  shortcuts: (withShift) => ({
    z: () => void actions.play({ type: withShift ? 'redo' : 'undo' }),
    y: () => void actions.play({ type: 'redo' }),
    c: () => actions.chooseTool('copy'),
    v: () => actions.chooseTool('paste'),
    s: () => perform(withShift ? 'saveAs' : 'save'),
    o: () => perform('load'),
  }),

  beginDrag() {
    if (getState().tool !== 'inspect') hand.beginDrag();
    return hand.isDragging;
  },
  endDrag: () => hand.endDrag(),
  cancelDrag: () => void hand.cancelDrag(),
  click: () => hand.inspect(),
  rightClick: () => actions.chooseTool('inspect'),
  doubleClick() {
    if (getState().tool === 'inspect' && aim.mouse) view.lookAt(view.groundAt(aim.mouse));
  },

  /** Holding it while aiming is a drag, with any tool. */
  releaseConfirm() {
    if (isFirstPress && (hand.hasLeftItsStart || !TWO_PRESS_TOOLS.includes(getState().tool))) hand.endDrag();
    isFirstPress = false;
  },
  stepTool: actions.stepTool,
  secondary: () => (getState().tool === 'inspect' ? actions.togglePause() : actions.rotatePiece()),
  stepBack() {
    const { shown, tool, carriedId, selection, arePanelsHidden } = getState();
    if (hand.cancelDrag()) return true;
    if (arePanelsHidden) setState({ arePanelsHidden: false });
    else if (shown?.hud.shutDown) setState({ isReportAside: false });
    else if (carriedId !== null) setState({ carriedId: null });
    else if (tool !== 'inspect') actions.chooseTool('inspect');
    else if (selection) actions.select(null);
    else return false;
    return true;
  },
  openMenu: () => actions.openMenu('pause'),
};
