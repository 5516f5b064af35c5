/** What a click on the board would do now. */

import { Board, isSame } from '#shared/supply/board';
import type { Piece, Spot } from '#shared/supply/level';
import { isLayingOut, type Play } from './store';
import { pieceOn } from './tools';

export interface Intent {
  /** The legal pieces from the chosen start, or from the cell aimed at. */
  choices: Piece[];
  /** The one that would be placed. */
  piece?: Piece;
  text?: string;
  isRefused: boolean;
}

export function intentOf(play: Play, aimed: Spot | null): Intent {
  const { tool, start, entry, view } = play;
  const board = new Board(entry.level);
  if (!isLayingOut(play)) return { choices: [], isRefused: false };
  if (tool === 'remove') return { choices: [], text: pieceOn(play, aimed) && 'Remove', isRefused: false };
  if (!start) {
    if (!aimed || pieceOn(play, aimed) || !board.isFloor(aimed)) return { choices: [], isRefused: false };
    const problem = board.startProblem(view.pieces, tool, aimed);
    return {
      choices: board.piecesFrom(view.pieces, tool, aimed),
      text: problem ?? undefined,
      isRefused: problem !== null,
    };
  }
  const choices = board.piecesFrom(view.pieces, tool, start);
  if (!aimed || isSame(aimed, start))
    return {
      choices,
      text: choices.length === 0 ? 'It has no move from here' : undefined,
      isRefused: choices.length === 0,
    };
  const piece = { kind: tool, start, end: aimed };
  const problem = board.placementProblem(view.pieces, piece);
  if (problem) return { choices, text: problem, isRefused: true };
  const rival = view.pieces.find(({ end }) => isSame(end, aimed));
  return {
    choices,
    piece,
    text: rival && `It would collide with the ${rival.kind} that ends here`,
    isRefused: rival !== undefined,
  };
}
