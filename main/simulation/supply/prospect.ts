/** What is known of whether a level can be won. Only proofs count: a solution that wins, or a bound that rules one out. */

import { recordOf, sumOf } from '#shared/maths';
import { Board, keyOf, spotsBeside } from '#shared/supply/board';
import { type Cargo, CARGOES, KINDS, type Level, type Spot } from '#shared/supply/level';
import type { Prospect } from '#shared/supply/run';
import { message, type Message } from '#shared/text/message';
import { playOut } from './run';

/** The turn on which a level's stored solution wins, or null if it loses or cannot be placed. */
export function winningTurnOf(level: Level): number | null {
  const { solution, demands } = level;
  // With no demands, even an empty board would be judged a victory.
  if (demands.length === 0 || new Board(level).keptOf(solution).length < solution.length) return null;
  const { outcome, turn } = playOut(level, solution);
  return outcome === 'victory' ? turn : null;
}

/**
 * For each cell that a cargo can reach, the fewest pieces in a chain that carries it there. It ignores how many of each
 * kind are in stock, filters and collisions. Those only make things harder, so no layout can do with fewer.
 */
function chainLengthsOf(level: Level, cargo: Cargo): Map<number, number> {
  const board = new Board(level);
  const lengths = new Map<number, number>();
  const tried = new Set<number>();
  // A piece can be turned round, so the next in a chain need only have one of its two cells on or beside the last.
  let joints = level.productions.filter((each) => each.cargo === cargo).flatMap(({ at }) => spotsBeside(at));
  for (let length = 1; joints.length > 0; length++) {
    const reached: Spot[] = [];
    for (const joint of joints) {
      if (!board.isFloor(joint) || tried.has(keyOf(joint))) continue;
      tried.add(keyOf(joint));
      const pieces = KINDS.flatMap((kind) => board.piecesFrom([], kind, joint));
      for (const cell of pieces.flatMap(({ start, end }) => [start, end])) {
        if (lengths.has(keyOf(cell))) continue;
        lengths.set(keyOf(cell), length);
        reached.push(cell);
      }
    }
    joints = reached.flatMap((cell) => [cell, ...spotsBeside(cell)]);
  }
  return lengths;
}

/** Why no layout can win, or null if none of these bounds shows it. */
export function obstacleOf(level: Level): Message | null {
  const board = new Board(level);
  const stock = sumOf(KINDS, (kind) => level.stock[kind] ?? 0);
  const lengths = recordOf(CARGOES, (cargo) => chainLengthsOf(level, cargo));
  for (const [index, { at, cargo, amount, deadline }] of level.demands.entries()) {
    const camp = index + 1;
    if (!level.productions.some((each) => each.cargo === cargo))
      return message('editor.prospect.noSource', { camp, cargo });
    const doors = spotsBeside(at).filter((spot) => board.isFloor(spot));
    const needed = Math.min(...doors.map((door) => lengths[cargo].get(keyOf(door)) ?? Infinity));
    if (needed === Infinity) return message('editor.prospect.noRoute', { camp });
    if (needed > stock) return message('editor.prospect.tooFewPieces', { camp, needed, stock });
    // A crate spends at least a turn on each piece, and a camp takes at most one crate a turn.
    const earliest = needed + amount;
    if (earliest > deadline) return message('editor.prospect.tooSoon', { camp, earliest, deadline });
  }
  return null;
}

export function prospectOf(level: Level): Prospect {
  const turn = winningTurnOf(level);
  if (turn !== null) return { verdict: 'winnable', said: message('editor.prospect.winnable', { turn }) };
  const obstacle = obstacleOf(level);
  if (obstacle) return { verdict: 'unwinnable', said: obstacle };
  const hasSolution = level.solution.length > 0;
  return {
    verdict: 'untested',
    said: message(hasSolution ? 'editor.prospect.losingSolution' : 'editor.prospect.untested'),
  };
}
