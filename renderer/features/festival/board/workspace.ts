/** The line-up board is a workspace of its own: it takes the place of the tools, and leaves the grounds in view above it. */

import { type Speed } from '#shared/clock';
import { centreOf, type Point } from '#shared/grid';
import { t } from '#shared/text/translate';
import { metresToFit, view } from '../../../engine/camera';
import { enterWorkspace } from '../../../input/workspace';
import { setSpeed } from '../../../link/actions';
import { type Shown, shownNow } from '../../../link/store';
import type { Workspace } from '../../feature';
import { GROUNDS } from '../setting';
import { select, useFestival } from '../store';
import { lookTool } from '../tools/look';

/** The grounds are shown this many times smaller than would fill the window, and this share of its height further up. */
const FRAMING = { zoomOut: 1.75, rise: 0.17 };

let before: { speed: Speed; centre: Point; viewMetres: number } | undefined;

export const putArtistDown = (): void => useFestival.setState({ heldOffer: null, aimedSlot: null });

/** After a scenario's last midnight the board is that of a day which will never come. */
export const isLineUpOver = ({ hud }: Shown): boolean => hud.board.day > (hud.tour?.days ?? Infinity);

/** The clock stops, since the first showtimes are settled within the hour. */
export function openBoard(): void {
  if (isLineUpOver(shownNow())) return;
  const { speed, grounds } = shownNow();
  before = { speed, centre: { ...view.centre }, viewMetres: view.viewMetres };
  setSpeed(0);
  select(null);
  enterWorkspace(boardWorkspace.id);
  view.reset(centreOf(grounds.bounds), FRAMING.zoomOut * metresToFit(grounds.bounds));
  view.jumpTo(view.groundAt({ x: view.width / 2, y: view.height * (0.5 + FRAMING.rise) }));
}

export function closeBoard(): void {
  putArtistDown();
  enterWorkspace('festival');
  if (!before) return;
  view.reset(before.centre, before.viewMetres);
  if (shownNow().speed === 0) setSpeed(before.speed);
}

const TOOLS = [{ ...lookTool, use: putArtistDown }];

export const boardWorkspace: Workspace = {
  ...GROUNDS,
  id: 'lineup',
  name: () => t('board.open'),
  tools: () => TOOLS,
  isOnePanel: true,
  rightClick: putArtistDown,
  stepBack() {
    if (useFestival.getState().heldOffer === null) closeBoard();
    else putArtistDown();
    return true;
  },
};
