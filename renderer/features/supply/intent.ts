/** What a click on the board would do with the tool in hand. The pointer's hint and the scene's marks both show it. */

import { Board, isSame } from '#shared/supply/board';
import { type Kind, KINDS, type Piece, type Spot } from '#shared/supply/level';
import { message, type Message } from '#shared/text/message';
import { isHolding } from '../../input/workspace';
import { isLayingOut, pieceOn, type Play } from './store';

export interface Intent {
  /** The legal pieces from the chosen start, or from the cell aimed at. */
  choices: Piece[];
  /** The one that would be placed. */
  piece?: Piece;
  hint: Message | null;
  isRefused: boolean;
}

export const NO_INTENT: Intent = { choices: [], hint: null, isRefused: false };

/** Undefined while the tool in hand is not a piece. */
export const kindInHand = (): Kind | undefined => KINDS.find(isHolding);

const judged = (choices: Piece[], problem: Message | null): Intent => ({
  choices,
  hint: problem,
  isRefused: problem !== null,
});

export function intentOf(play: Play, aimed: Spot | null): Intent {
  const { start, entry, view } = play;
  const kind = kindInHand();
  if (!isLayingOut(play)) return NO_INTENT;
  if (!kind) return pieceOn(play, aimed) ? { ...NO_INTENT, hint: message('supply.remove') } : NO_INTENT;

  const board = new Board(entry.level);
  if (!start) {
    if (!aimed || pieceOn(play, aimed) || !board.isFloor(aimed)) return NO_INTENT;
    return judged(board.piecesFrom(view.pieces, kind, aimed), board.startProblem(view.pieces, kind, aimed));
  }

  const choices = board.piecesFrom(view.pieces, kind, start);
  if (!aimed || isSame(aimed, start))
    return judged(choices, choices.length === 0 ? message('supply.intent.noMove') : null);
  const piece = { kind, start, end: aimed };
  const problem = board.placementProblem(view.pieces, piece);
  if (problem) return judged(choices, problem);
  // The rules allow a collision, so the piece is shown as placeable, but with a warning.
  const rival = view.pieces.find(({ end }) => isSame(end, aimed));
  return { ...judged(choices, rival ? message('supply.intent.collision', { kind: rival.kind }) : null), piece };
}
