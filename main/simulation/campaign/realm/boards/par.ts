/** Finds the layout that sets a settlement's par: one short line for each cargo, handing over side by side. */

import { between, createRandom, fraction } from '#main/simulation/core/random';
import { findChain, Moves } from '#main/simulation/supply/chains';
import { playOut } from '#main/simulation/supply/run';
import { leastBy, recordOf } from '#shared/maths';
import { Board, isBeside, stepsApart } from '#shared/supply/board';
import { KINDS, type Level, type Piece } from '#shared/supply/level';

const TRIES = 16;
/** A piece gains at most this many steps on a camp: one to take the crate from beside it, and four along a diagonal. */
const MOST_STEPS_A_PIECE = 5;

/** A line picks up a turn sooner if its first piece drives towards the source. Turning every piece round keeps it whole. */
function facingSource({ productions }: Level, line: Piece[]): Piece[] {
  const isEarly = productions.some(({ at }) => line.length > 0 && isBeside(at, line[0].end));
  return isEarly ? line : line.map(({ kind, start, end }) => ({ kind, start: end, end: start }));
}

/** The best that it finds, by turns and then by pieces, and never worse than `known`, which must win. */
export function parLayoutOf(level: Level, known: Piece[]): Piece[] {
  const board = new Board(level);
  const moves = new Moves(board);
  const random = createRandom(1, 'par');
  const layouts = Array.from({ length: TRIES }, (_, attempt) => {
    // Random prices decide which line gets the scarce pieces.
    const prices = recordOf(KINDS, (kind) => (kind === 'rook' ? 1 : between(random, 1, 1.9)));
    const costOf = ({ kind }: Piece): number => prices[kind] + fraction(random) / 10;
    const placed: Piece[] = [];
    for (const demand of attempt % 2 === 0 ? level.demands : level.demands.toReversed()) {
      const leastToGo = ({ start, end }: Piece): number =>
        Math.ceil((Math.min(stepsApart(start, demand.at), stepsApart(end, demand.at)) - 1) / MOST_STEPS_A_PIECE);
      const search = { placed, trunk: [], costOf, leastToGo };
      const line =
        findChain(moves, demand, { ...search, links: 'sideBySide' }) ??
        findChain(moves, demand, { ...search, links: 'any' });
      placed.push(...facingSource(level, line ?? []));
    }
    return board.keptOf(placed);
  });
  const costOfLayout = (pieces: Piece[]): number => {
    const { outcome, turn } = playOut(level, pieces);
    return outcome === 'victory' ? 100 * turn + pieces.length : Infinity;
  };
  return leastBy([known, ...layouts], costOfLayout) ?? known;
}
