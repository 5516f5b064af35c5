/** What all workspaces on the grounds have in common. Each spreads `GROUNDS`, and adds its own name and tools. */

import { view } from '../../engine/camera';
import { aim } from '../../input/aim';
import { useInput } from '../../input/store';
import { toolInHand } from '../../input/workspace';
import { togglePause } from '../../link/actions';
import { perform } from '../../link/saving';
import { isPlaying, useStore } from '../../link/store';
import type { Workspace } from '../feature';
import { GroundsLayout } from './hud/layout';
import { toggleOverlay } from './overlays/choice';
import { forecastOverlay } from './overlays/forecast';
import { groundsPicture } from './scene/picture';
import { mixFestival } from './sound/mix';
import { select, useFestival } from './store';
import { isLooking, putToolDown } from './tools/look';

const { getState, setState } = useFestival;

function stepBack(): boolean {
  const { carriedId, selection, arePanelsHidden, overlayId } = getState();
  if (arePanelsHidden) setState({ arePanelsHidden: false });
  else if (useStore.getState().shown?.hud.shutDown) setState({ isReportAside: false });
  else if (carriedId !== null) setState({ carriedId: null });
  else if (!isLooking()) putToolDown();
  else if (selection) select(null);
  // The forecast's overlay has no button to turn it off, and a gamepad would have to step through all the others.
  else if (overlayId && (overlayId === forecastOverlay.id || useInput.getState().device === 'gamepad'))
    toggleOverlay(overlayId);
  else return false;
  return true;
}

export const GROUNDS = {
  setting: 'grounds',
  picture: groundsPicture,
  mix: mixFestival,
  Layout: GroundsLayout,
  isPicturedInSaves: true,
  menu: 'pause',
  isActive: () => isPlaying(useStore.getState()),
  shortcuts: (withShift: boolean) => ({ s: () => perform(withShift ? 'saveAs' : 'save'), o: () => perform('load') }),
  rightClick: putToolDown,
  doubleClick() {
    if (isLooking() && aim.mouse) view.lookAt(view.groundAt(aim.mouse));
  },
  secondary: () => (toolInHand().turn?.run ?? togglePause)(),
  stepBack,
} satisfies Partial<Workspace>;
