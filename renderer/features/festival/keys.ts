/** The keys that work at any desk on the grounds. The tools' keys come with the tools. */

import type { KeyHandler } from '../../input/actions';
import { stepSpeed, togglePause } from '../../link/actions';
import { useStore } from '../../link/store';
import { closeBoard, openBoard } from './board/workspace';
import { stepSideTab } from './hud/side';
import { stopShowInTrouble, toggleGates, worstAlert } from './measures';
import { cycleOverlay } from './overlays/choice';
import { closePhotoMode, openPhotoMode, PHOTO } from './photo/camera-bag';
import { lookAtTile } from './places/look-at';
import { rehearseOrRead } from './rehearsal';
import { useFestival } from './store';

function goToAlert(): void {
  const hud = useStore.getState().shown?.hud;
  const worst = hud && (worstAlert(hud) ?? hud.complaints.at(0));
  if (worst) lookAtTile(worst.tile);
}

const togglePanels = (): void => useFestival.setState(({ arePanelsHidden }) => ({ arePanelsHidden: !arePanelsHidden }));

const where = ['grounds'];
const withPhotos = [...where, PHOTO];

export const KEY_HANDLERS: readonly KeyHandler[] = [
  { action: 'overlay', where, run: cycleOverlay, worksWhenInactive: true },
  { action: 'goToAlert', where, run: goToAlert, worksWhenInactive: true },
  { action: 'hidePanels', where: withPhotos, run: togglePanels, worksWhenInactive: true },
  { action: 'rehearse', where, run: rehearseOrRead },
  { action: 'holdGates', where, run: toggleGates },
  { action: 'stop', where, run: stopShowInTrouble },
  { action: 'board', where: ['festival'], run: openBoard },
  { action: 'board', where: ['lineup'], run: closeBoard },
  { action: 'crew', where: ['festival'], run: stepSideTab },
  { action: 'photo', where, run: openPhotoMode },
  { action: 'photo', where: [PHOTO], run: closePhotoMode },
  { action: 'pause', where: withPhotos, run: togglePause },
  { action: 'slower', where: withPhotos, run: () => stepSpeed(-1) },
  { action: 'faster', where: withPhotos, run: () => stepSpeed(1) },
];
