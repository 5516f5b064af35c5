/** What each control does, whichever device it is on and whichever mode is being played. */
import type { KeyAction } from '#shared/keys';
import { view } from '../scene/camera';
import { useStore } from '../state/store';
import { editorControls, playControls } from '../supply/controls';
import { useSupply } from '../supply/store';
import { festivalControls } from './festival-controls';
import { focused, topDialog } from './focus';
import type { Controls, Effects } from './mode';

export const PAN_SCREENS_PER_SECOND = 1.1;
const ZOOM_STEP = 1.25;

const LOOKING: Effects = {
  turnLeft: () => view.rotate(1),
  turnRight: () => view.rotate(-1),
  zoomIn: () => view.zoomBy(ZOOM_STEP),
  zoomOut: () => view.zoomBy(1 / ZOOM_STEP),
};

export function controls(): Controls {
  const { play, draft } = useSupply.getState();
  return play ? playControls : draft ? editorControls : festivalControls;
}

export const isOnTitle = (): boolean =>
  controls() === festivalControls && Boolean(useStore.getState().shown?.isShowcase);

export const isInMenu = (): boolean => isOnTitle() || topDialog() !== undefined;

export const act = (action: KeyAction): void => (LOOKING[action] ?? controls().effects()[action])?.();

/** Undoes one thing at a time, beginning with the focus on a panel. Returns whether there was anything. */
export function stepBack(): boolean {
  if (!focused()) return controls().stepBack();
  focused()?.blur();
  return true;
}
