/** Where pieces may stand and run. The rules and the preview both ask here. */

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

export const PIECES: Record<Kind, { status: number; moves: readonly Spot[]; move: string }> = {
  pawn: { status: 1, moves: ORTHOGONAL, move: '1 cell in a straight line' },
  knight: { status: 3, moves: L_JUMPS, move: 'in an L, over anything' },
  bishop: { status: 3, moves: oneOrTwo(DIAGONAL), move: '1 or 2 cells diagonally' },
  rook: { status: 5, moves: oneOrTwo(ORTHOGONAL), move: '1 or 2 cells in a straight line' },
  queen: { status: 7, moves: oneOrTwo([...ORTHOGONAL, ...DIAGONAL]), move: '1 or 2 cells in any direction' },
};

/** A number for a cell on the board, for sets and maps. */
export const keyOf = ([x, y]: Spot): number => y * LIMITS.mostSide + x;
export const isSame = (a: Spot, b: Spot): boolean => a[0] === b[0] && a[1] === b[1];
export const stepsApart = (a: Spot, b: Spot): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
export const isBeside = (a: Spot, b: Spot): boolean => stepsApart(a, b) === 1;
export const spotsBeside = ([x, y]: Spot): Spot[] => ORTHOGONAL.map(([dx, dy]) => [x + dx, y + dy]);
export const isOnBoard = ({ width, height }: Level, [x, y]: Spot): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const scoreOf = (pieces: readonly Piece[], turns: number): Score => ({
  turns,
  pieces: pieces.length,
  cells: new Set(pieces.flatMap(({ start, end }) => [keyOf(start), keyOf(end)])).size,
});

export const spareOf = ({ stock }: Level, pieces: readonly Piece[], kind: Kind): number =>
  (stock[kind] ?? 0) - pieces.filter((piece) => piece.kind === kind).length;

export class Board {
  private readonly taken: Set<number>;

  constructor(readonly level: Level) {
    const { walls, productions, demands } = level;
    this.taken = new Set([...walls, ...[...productions, ...demands].map(({ at }) => at)].map(keyOf));
  }

  isFloor(spot: Spot): boolean {
    return isOnBoard(this.level, spot) && !this.taken.has(keyOf(spot));
  }

  /** Why no piece of this kind can start here; or null. */
  startProblem(placed: readonly Piece[], kind: Kind, start: Spot): string | null {
    if (spareOf(this.level, placed, kind) <= 0) return `There is no ${kind} left in the stock`;
    if (!this.isFloor(start)) return 'A piece must start on the floor: beside a building, not on it';
    return placed.some((other) => isSame(other.start, start)) ? 'Another piece starts there' : null;
  }

  /** Why this piece cannot join those placed; or null. */
  placementProblem(placed: readonly Piece[], { kind, start, end }: Piece): string | null {
    const problem = this.startProblem(placed, kind, start);
    if (problem) return problem;
    const move: Spot = [end[0] - start[0], end[1] - start[1]];
    if (!PIECES[kind].moves.some((each) => isSame(each, move))) return `A ${kind} moves ${PIECES[kind].move}`;
    if (!this.isFloor(end)) return 'A piece must end on the floor';
    const isLong = move[0] % 2 === 0 && move[1] % 2 === 0;
    if (isLong && !this.isFloor([start[0] + move[0] / 2, start[1] + move[1] / 2]))
      return 'Only a knight can jump over that';
    const isRetraced = placed.some((other) => isSame(other.start, end) && isSame(other.end, start));
    return isRetraced ? 'Another piece runs between those two cells' : null;
  }

  /** Every piece of this kind that could be placed with this start. */
  piecesFrom(placed: readonly Piece[], kind: Kind, start: Spot): Piece[] {
    return PIECES[kind].moves
      .map(([x, y]): Piece => ({ kind, start, end: [start[0] + x, start[1] + y] }))
      .filter((piece) => !this.placementProblem(placed, piece));
  }

  /** Those that can be placed, taken in order. */
  keptOf(pieces: readonly Piece[]): Piece[] {
    const kept: Piece[] = [];
    for (const piece of pieces) if (!this.placementProblem(kept, piece)) kept.push(piece);
    return kept;
  }
}

/** What a level in the editor may still lack. */
export function omissionOf({ productions, demands }: Level): string | null {
  if (productions.length === 0) return 'productions is empty, and a level needs at least one';
  return demands.length === 0 ? 'demands is empty, and a level needs at least one' : null;
}

/** Why a level's fields do not fit together, naming the field; or null. */
export function levelProblem(level: Level): string | null {
  const things = [
    ...level.walls.map((at, index) => ({ at, field: `walls[${index}]` })),
    ...level.productions.map(({ at }, index) => ({ at, field: `productions[${index}].at` })),
    ...level.demands.map(({ at }, index) => ({ at, field: `demands[${index}].at` })),
  ];
  const holders = new Map<number, string>();
  for (const { at, field } of things) {
    if (!isOnBoard(level, at)) return `${field} is [${at.join(', ')}], off the ${level.width} × ${level.height} board`;
    if (holders.has(keyOf(at))) return `${field} is [${at.join(', ')}], the same cell as ${holders.get(keyOf(at))}`;
    holders.set(keyOf(at), field);
  }
  const board = new Board(level);
  for (const [index, piece] of level.solution.entries()) {
    const problem = board.placementProblem(level.solution.slice(0, index), piece);
    if (problem) return `solution[${index}] cannot be placed. ${problem}`;
  }
  return null;
}
