/** The workspace in which a run is laid out and played, and its keys. */

import type { PieceView } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { view } from '../../engine/camera';
import type { KeyHandler } from '../../input/actions';
import type { Workspace } from '../feature';
import { aimedSpot, pointOf } from './board/spots';
import { onABoard } from './board/workspace';
import { PlayLayout, PlayMenu } from './hud/layout';
import { command, stepOnce, stepRunSpeed, stopRun, toggleRunning } from './playing';
import { changePlay, pieceOn, SUPPLY, useSupply } from './store';
import { removePiece, supplyTools } from './tools';

const putDown = (): void => changePlay({ start: null, selected: null });

function aimedPiece(): PieceView | undefined {
  const { play } = useSupply.getState();
  return play ? pieceOn(play, aimedSpot(play.entry.level)) : undefined;
}

export const supplyWorkspace: Workspace = {
  ...onABoard(() => useSupply.getState().play?.entry.level, PlayMenu),
  id: SUPPLY,
  name: () => t('supply.title'),
  Layout: PlayLayout,
  tools: supplyTools,
  onChoose: () => changePlay({ start: null }),
  previewInputs: () => [useSupply.getState().play],
  shortcuts: (withShift) => ({
    z: () => void command({ type: withShift ? 'redo' : 'undo' }),
    y: () => void command({ type: 'redo' }),
  }),
  rightClick() {
    const piece = aimedPiece();
    if (piece && !useSupply.getState().play?.start) removePiece(piece);
    else putDown();
  },
  doubleClick() {
    const piece = aimedPiece();
    if (piece) view.lookAt(pointOf(piece.at));
  },
  secondary: toggleRunning,
  stepBack() {
    const { play } = useSupply.getState();
    if (!play?.start && !play?.selected) return false;
    putDown();
    return true;
  },
};

const where = [SUPPLY];

export const SUPPLY_KEYS: KeyHandler[] = [
  { action: 'pause', where, run: toggleRunning },
  { action: 'step', where, run: stepOnce },
  { action: 'stop', where, run: () => void stopRun() },
  { action: 'slower', where, run: () => stepRunSpeed(-1) },
  { action: 'faster', where, run: () => stepRunSpeed(1) },
];
