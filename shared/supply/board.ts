/** Where pieces may stand and run. The simulation and the window's preview share these rules, so they always agree. */

import { message, type Message } from '../text/message';
import { type Kind, type Level, LIMITS, type Piece, type Score, type Spot } from './level';

const ORTHOGONAL: readonly Spot[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const DIAGONAL: readonly Spot[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const L_JUMPS = DIAGONAL.flatMap(([x, y]): Spot[] => [
  [2 * x, y],
  [x, 2 * y],
]);
const oneOrTwo = (steps: readonly Spot[]): Spot[] =>
  steps.flatMap(([x, y]): Spot[] => [
    [x, y],
    [2 * x, 2 * y],
  ]);

/** `status` decides a collision, in which the higher survives. `moves` are the offsets from a start to a legal end. */
export const PIECES: Record<Kind, { status: number; moves: readonly Spot[] }> = {
  pawn: { status: 1, moves: ORTHOGONAL },
  knight: { status: 3, moves: L_JUMPS },
  bishop: { status: 3, moves: oneOrTwo(DIAGONAL) },
  rook: { status: 5, moves: oneOrTwo(ORTHOGONAL) },
  queen: { status: 7, moves: oneOrTwo([...ORTHOGONAL, ...DIAGONAL]) },
};

/** A number for a cell on the board, for sets and maps. */
export const keyOf = ([x, y]: Spot): number => y * LIMITS.mostSide + x;
export const isSame = (a: Spot, b: Spot): boolean => a[0] === b[0] && a[1] === b[1];
export const stepsApart = (a: Spot, b: Spot): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
export const isBeside = (a: Spot, b: Spot): boolean => stepsApart(a, b) === 1;
export const spotsBeside = ([x, y]: Spot): Spot[] => ORTHOGONAL.map(([dx, dy]) => [x + dx, y + dy]);
export const isOnBoard = ({ width, height }: Level, [x, y]: Spot): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** As a level file writes it. */
export const formatSpot = ([x, y]: Spot): string => `[${x}, ${y}]`;

export const scoreOf = (pieces: readonly Piece[], turns: number): Score => ({
  turns,
  pieces: pieces.length,
  cells: new Set(pieces.flatMap(({ start, end }) => [keyOf(start), keyOf(end)])).size,
});

/** How many of a kind are still in the stock. */
export const spareOf = ({ stock }: Level, pieces: readonly Piece[], kind: Kind): number =>
  (stock[kind] ?? 0) - pieces.filter((piece) => piece.kind === kind).length;

export class Board {
  /** The cells that hold a wall or a building. */
  private readonly taken: Set<number>;

  constructor(readonly level: Level) {
    const { walls, productions, demands } = level;
    this.taken = new Set([...walls, ...[...productions, ...demands].map(({ at }) => at)].map(keyOf));
  }

  isFloor(spot: Spot): boolean {
    return isOnBoard(this.level, spot) && !this.taken.has(keyOf(spot));
  }

  /** Why no piece of this kind can start here, or null if one can. */
  startProblem(placed: readonly Piece[], kind: Kind, start: Spot): Message | null {
    if (spareOf(this.level, placed, kind) <= 0) return message('supply.refusal.noneLeft', { kind });
    if (!this.isFloor(start)) return message('supply.refusal.startOffFloor');
    return placed.some((other) => isSame(other.start, start)) ? message('supply.refusal.startTaken') : null;
  }

  /** Why this piece cannot join those that are placed, or null if it can. */
  placementProblem(placed: readonly Piece[], { kind, start, end }: Piece): Message | null {
    const problem = this.startProblem(placed, kind, start);
    if (problem) return problem;
    const move: Spot = [end[0] - start[0], end[1] - start[1]];
    if (!PIECES[kind].moves.some((each) => isSame(each, move))) return message('supply.howItMoves', { kind });
    if (!this.isFloor(end)) return message('supply.refusal.endOffFloor');
    // A straight or diagonal move of two cells passes over the one between. A knight's move never has two even parts.
    const isLong = move[0] % 2 === 0 && move[1] % 2 === 0;
    if (isLong && !this.isFloor([start[0] + move[0] / 2, start[1] + move[1] / 2]))
      return message('supply.refusal.blocked');
    const isRetraced = placed.some((other) => isSame(other.start, end) && isSame(other.end, start));
    return isRetraced ? message('supply.refusal.retraced') : null;
  }

  /** Every piece of this kind that could be placed with this start. */
  piecesFrom(placed: readonly Piece[], kind: Kind, start: Spot): Piece[] {
    return PIECES[kind].moves
      .map(([x, y]): Piece => ({ kind, start, end: [start[0] + x, start[1] + y] }))
      .filter((piece) => !this.placementProblem(placed, piece));
  }

  /** Places the pieces in order, and leaves out each one that breaks a rule. */
  keptOf(pieces: readonly Piece[]): Piece[] {
    const kept: Piece[] = [];
    for (const piece of pieces) if (!this.placementProblem(kept, piece)) kept.push(piece);
    return kept;
  }
}

/** Why a level is too unfinished to play or export, or null. The editor may still save such a level. */
export function omissionOf({ productions, demands }: Level): Message | null {
  if (productions.length === 0) return message('levelFile.emptyList', { field: 'productions' });
  return demands.length === 0 ? message('levelFile.emptyList', { field: 'demands' }) : null;
}

/** Why a level's fields do not fit together, or null if they do. The message names the field as the file does. */
export function levelProblem(level: Level): Message | null {
  const things = [
    ...level.walls.map((at, index) => ({ at, field: `walls[${index}]` })),
    ...level.productions.map(({ at }, index) => ({ at, field: `productions[${index}].at` })),
    ...level.demands.map(({ at }, index) => ({ at, field: `demands[${index}].at` })),
  ];
  const holders = new Map<number, string>();
  for (const { at, field } of things) {
    const [cell, other] = [formatSpot(at), holders.get(keyOf(at))];
    if (!isOnBoard(level, at))
      return message('levelFile.offBoard', { field, cell, width: level.width, height: level.height });
    if (other) return message('levelFile.sameCell', { field, cell, other });
    holders.set(keyOf(at), field);
  }
  const board = new Board(level);
  for (const [index, piece] of level.solution.entries()) {
    const problem = board.placementProblem(level.solution.slice(0, index), piece);
    if (problem) return message('levelFile.badSolution', { field: `solution[${index}]`, problem });
  }
  return null;
}
