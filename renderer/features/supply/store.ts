/** The supply run that is being played. */

import { create } from 'zustand';
import { isSame } from '#shared/supply/board';
import type { Score, Spot } from '#shared/supply/level';
import type { LevelEntry, PieceView, RunView, Stakes, SupplyEvent } from '#shared/supply/run';
import type { WayBack } from './board/way-back';

/** The id of the workspace in which a run is played. */
export const SUPPLY = 'supply';

export const RUN_SPEEDS = [1, 2, 4] as const;

export interface Play {
  entry: LevelEntry;
  wayBack: WayBack;
  /** The board after the last turn that has been shown in full. */
  view: RunView;
  /** The turn that is being animated, with the board as it will be afterwards. */
  coming: { view: RunView; events: SupplyEvent[] } | null;
  isRunning: boolean;
  speed: (typeof RUN_SPEEDS)[number];
  /** Where the piece in hand will start, once that has been chosen. */
  start: Spot | null;
  /** The piece that the inspector shows, known by the cell that it starts on. */
  selected: Spot | null;
  isResultOpen: boolean;
  /** The player's best before this run, so that the result can say whether it was beaten. */
  bestBefore: Score | null;
  /** On a settlement's board, how things stood before the last win. */
  stakesBefore?: Stakes;
  /** How far the player has got through the hints, as an index into `HINT_GRADES`. */
  hintGrade: number;
  isHintOpen: boolean;
  /** The first moves are being pointed out, because this settlement's board was empty and had never been won. */
  isGuided: boolean;
}

export const useSupply = create<{ play: Play | null }>(() => ({ play: null }));

export const changePlay = (change: Partial<Play>): void =>
  useSupply.setState(({ play }) => ({ play: play && { ...play, ...change } }));

/** The layout can be changed only while this holds. */
export const isLayingOut = ({ view, coming, isRunning }: Play): boolean => view.turn === 0 && !coming && !isRunning;

export const pieceOn = ({ view: { pieces } }: Play, spot: Spot | null): PieceView | undefined =>
  pieces.find(({ at, isDestroyed }) => spot && !isDestroyed && isSame(at, spot));

export const selectedPiece = ({ view: { pieces }, selected }: Play): PieceView | undefined =>
  pieces.find(({ start }) => selected && isSame(start, selected));
