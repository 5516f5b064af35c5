/** What every workspace on a board has in common: its picture, its sound and its menus. */

import type { ComponentType } from 'react';
import { centreOf } from '#shared/grid';
import type { Level } from '#shared/supply/level';
import { CLOSE_BY, type Mix } from '../../../audio/mix';
import { metresToFit, type Reach } from '../../../engine/camera';
import type { Framing } from '../../../engine/framing';
import { environment } from '../../../engine/light/environment';
import { topDialog } from '../../../input/focus';
import { useStore } from '../../../link/store';
import type { Workspace } from '../../feature';
import { BoardScene } from '../scene/board-scene';
import { useSupply } from '../store';
import { RulesScreen } from './menus';
import { aimedSpot, areaOfBoard } from './spots';

const REACH: Reach = { closest: 8, margin: 30, stray: 2 };
/** The opening shot stands back and to one side, because the panels cover a third of the window and most of its left. */
const OPENING = { zoomOut: 1.35, extraMetres: 2.5, asideShare: 0.06 };

/** Something quiet to think to. The festival is paused behind a board, but that does not hush it. */
const MIX: Mix = {
  music: [{ ...CLOSE_BY, id: 'board', genre: 'soul', gain: 0.4, hasCrowd: false }],
  ambience: { birds: 0.5 },
  isHushed: false,
};

export const boardScene = new BoardScene();

/** Each visit, and each change of the board's size, gets a fresh opening shot. */
function framingOf(level: Level): Framing {
  const bounds = areaOfBoard(level);
  const [{ x, z }, metres] = [centreOf(bounds), metresToFit(bounds)];
  const aside = metres * OPENING.asideShare;
  return {
    subject: `board ${useStore.getState().cuts} ${level.width} ${level.height}`,
    bounds,
    reach: REACH,
    opening: { centre: { x: x - aside, z: z - aside }, viewMetres: metres * OPENING.zoomOut + OPENING.extraMetres },
  };
}

type BoardParts = Pick<Workspace, 'setting' | 'isActive' | 'menu' | 'screens' | 'picture' | 'mix'>;

/** `levelNow` says which level to draw, and `MenuScreen` is what Escape opens. */
export const onABoard = (levelNow: () => Level | undefined, MenuScreen: ComponentType): BoardParts => ({
  setting: 'board',
  isActive: () => !topDialog(),
  menu: 'pause',
  screens: { pause: MenuScreen, help: RulesScreen },
  mix: () => MIX,
  picture: {
    scene: boardScene,
    update(_, { seconds }) {
      environment.uShowSeconds.value += seconds;
      const level = levelNow();
      if (level) boardScene.update(level, useSupply.getState().play, aimedSpot(level));
    },
    framing() {
      const level = levelNow();
      return level ? framingOf(level) : null;
    },
  },
});
