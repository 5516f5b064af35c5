/** What each control does, whichever device it is on and whichever mode is being played. */

import type { KeyAction } from '#shared/player/keys';
import { view } from '../scene/camera';
import { useStore } from '../state/store';
import { editorControls, playControls } from '../supply/controls';
import { useSupply } from '../supply/store';
import { inspectTown, townControls } from '../town/controls';
import { useTown } from '../town/store';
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

/** A click on something in town opens it, from this desk too. */
const atTheFestival: Controls = { ...festivalControls, click: () => void (inspectTown() || festivalControls.click()) };

export function controls(): Controls {
  const { play, draft } = useSupply.getState();
  if (play || draft) return play ? playControls : editorControls;
  return useTown.getState().desk === 'festival' ? atTheFestival : townControls;
}

export const isOnTitle = (): boolean => controls() === atTheFestival && Boolean(useStore.getState().shown?.isShowcase);

export const isInMenu = (): boolean => isOnTitle() || topDialog() !== undefined;

export const act = (action: KeyAction): void => (LOOKING[action] ?? controls().effects()[action])?.();

/** Undoes one thing at a time, beginning with the focus on a panel. Returns whether there was anything. */
export function stepBack(): boolean {
  if (!focused()) return controls().stepBack();
  focused()?.blur();
  return true;
}
