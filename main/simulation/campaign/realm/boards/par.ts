/** Finds the layout that sets a settlement's par: one short line for each cargo, handing over side by side. */

import { between, chance, createRandom, fraction, type Random } from '#main/simulation/core/random';
import { findChain, Moves } from '#main/simulation/supply/chains';
import { playOut } from '#main/simulation/supply/run';
import { recordOf } from '#shared/maths';
import { Board, isBeside, stepsApart } from '#shared/supply/board';
import { KINDS, type Level, type Piece } from '#shared/supply/level';

/** It makes `most` tries only if the first `least` find nothing as quick as `goodTurns`, as where two lines must cross. */
const TRIES = { least: 16, most: 96, goodTurns: 11 } as const;
/** A piece gains at most this many steps on a camp: one to take the crate from beside it, and four along a diagonal. */
const MOST_STEPS_A_PIECE = 5;

/** A line picks up a turn sooner if its first piece drives towards the source. Turning every piece round keeps it whole. */
function facingSource({ productions }: Level, line: Piece[]): Piece[] {
  const isEarly = productions.some(({ at }) => line.length > 0 && isBeside(at, line[0].end));
  return isEarly ? line : line.map(({ kind, start, end }) => ({ kind, start: end, end: start }));
}

/** One line for each camp. In the later attempts a line keeps clear of the other cargo, whose crates would jam it. */
function linesOn(moves: Moves, random: Random, attempt: number): Piece[] {
  const { level } = moves.board;
  const isWary = attempt >= TRIES.least;
  // Random prices decide which line gets the scarce pieces.
  const prices = recordOf(KINDS, (kind) => (kind === 'rook' ? 1 : between(random, 1, 1.9)));
  const lines: Piece[][] = level.demands.map(() => []);
  for (const demand of attempt % 2 === 0 ? level.demands : level.demands.toReversed()) {
    const placed = lines.flat();
    const foreign = [
      ...placed.flatMap(({ start, end }) => [start, end]),
      ...level.productions.filter(({ cargo }) => cargo !== demand.cargo).map(({ at }) => at),
    ];
    const touches = ({ start, end }: Piece): boolean =>
      foreign.some((spot) => stepsApart(spot, start) <= 1 || stepsApart(spot, end) <= 1);
    const costOf = (piece: Piece): number =>
      prices[piece.kind] + fraction(random) / 10 + (isWary && touches(piece) ? 2 * fraction(random) : 0);
    const leastToGo = ({ start, end }: Piece): number =>
      Math.ceil((Math.min(stepsApart(start, demand.at), stepsApart(end, demand.at)) - 1) / MOST_STEPS_A_PIECE);
    const search = { placed, trunk: [], costOf, leastToGo };
    const line =
      findChain(moves, demand, { ...search, links: 'sideBySide' }) ??
      findChain(moves, demand, { ...search, links: 'any' }) ??
      [];
    lines[level.demands.indexOf(demand)] = isWary && chance(random, 0.3) ? line : facingSource(level, line);
  }
  return moves.board.keptOf(lines.flat());
}

/**
 * The best that it finds, by turns and then by pieces, and never worse than `known`, which must win. The first camp's
 * line comes first, from its source onwards, which is the order in which hints show it.
 */
export function parLayoutOf(level: Level, known: Piece[]): Piece[] {
  const [moves, random] = [new Moves(new Board(level)), createRandom(1, 'par')];
  let best = { pieces: known, turns: playOut(level, known).turn };
  for (let attempt = 0; attempt < (best.turns > TRIES.goodTurns ? TRIES.most : TRIES.least); attempt++) {
    const pieces = linesOn(moves, random, attempt);
    const { outcome, turn: turns } = playOut(level, pieces);
    const isBetter = turns < best.turns || (turns === best.turns && pieces.length < best.pieces.length);
    if (outcome === 'victory' && isBetter) best = { pieces, turns };
  }
  return best.pieces;
}
