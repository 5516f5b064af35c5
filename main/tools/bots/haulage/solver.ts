/**
 * Solves a level by hill climbing. Each step, or *node*, changes a layout at random, routes a new chain to any camp
 * that is left without one, and plays the result. The search moves to that layout unless it is clearly worse.
 */

import { between, chance, createRandom, fraction, pick, type Random } from '#main/simulation/core/random';
import { findChain, Moves } from '#main/simulation/supply/chains';
import { comesBeside } from '#main/simulation/supply/network';
import { playOut, playTurn, type Run, startRun } from '#main/simulation/supply/run';
import { sumOf } from '#shared/maths';
import { Board, scoreOf, stepsApart } from '#shared/supply/board';
import { KINDS, type Level, MEASURES, type Piece, type Score } from '#shared/supply/level';

/** The search starts a new climb this often, and each climb tries to improve the next measure in turn. */
const NODES_PER_CLIMB = 500;
/** Added to the cost of a defeat, so that any win is better. */
const LOSING = 1000;
/** How long a losing layout is played on past its deadlines. */
const GRACE_TURNS = 16;

export interface Solved {
  /** The fastest win that leaves some stock unused. */
  solution: Piece[];
  /** The best found on each measure. */
  par: Score;
  /** How many nodes it took to win at all, which is a measure of how hard the level is. */
  nodesToWin: number;
}

const isServed = ({ level, distances }: Run, demand: number): boolean =>
  [...distances[level.demands[demand].cargo].keys()].some((hauler) => comesBeside(hauler, level.demands[demand].at));

/** Adds a chain to one demand. Random prices make it favour different pieces each time. */
function withChainTo(moves: Moves, placed: readonly Piece[], index: number, random: Random): Piece[] {
  const { level } = moves.board;
  const demand = level.demands[index];
  const trunk = chance(random, 0.6) ? [...startRun(level, placed).distances[demand.cargo].keys()] : [];
  const prices = Object.fromEntries(KINDS.map((kind) => [kind, between(random, 1, 2)]));
  const whim = between(random, 0.1, 1.5);
  const costOf = ({ kind }: Piece): number => prices[kind] + whim * fraction(random);
  const links = chance(random, 0.1) ? 'relay' : 'any';
  return [...placed, ...(findChain(moves, demand, { placed, trunk, links, costOf }) ?? [])];
}

/** A neighbour of a layout: one random change, and then whatever chains are needed to serve every demand. */
function varied(moves: Moves, layout: readonly Piece[], random: Random): Piece[] {
  const { board } = moves;
  const demands = [...board.level.demands.keys()];
  let pieces = [...layout];
  if (pieces.length > 0) {
    const chosen = pick(random, pieces);
    const others = pieces.filter((piece) => piece !== chosen);
    const reach = between(random, 1, 7);
    // Drop a piece, rank it last, swap it, add one, reverse them all, clear around either of its cells, or add a chain.
    const changes = [
      () => others,
      () => [...others, chosen],
      () => [...others, pick(random, moves.linkedTo(pick(random, layout)))],
      () => [...layout, pick(random, moves.linkedTo(chosen))],
      () => layout.map(({ kind, start, end }) => ({ kind, start: end, end: start })),
      () => others.filter(({ start }) => stepsApart(start, chosen.start) > reach),
      () => others.filter(({ start }) => stepsApart(start, chosen.end) > reach),
      () => withChainTo(moves, layout, pick(random, demands), random),
    ];
    pieces = board.keptOf(pick(random, changes)());
  }
  const first = pick(random, demands);
  for (const demand of [...demands.slice(first), ...demands.slice(0, first)]) {
    if (!isServed(startRun(board.level, pieces), demand)) pieces = withChainTo(moves, pieces, demand, random);
  }
  // A piece that no crate can reach does nothing but use up the stock.
  const { haulers, distances } = startRun(board.level, pieces);
  return pieces.filter((_, order) => distances.wood.has(haulers[order]) || distances.stone.has(haulers[order]));
}

/** Playing on past the deadlines tells a layout that is nearly fast enough from one that is hopeless. */
function costOfLosing({ level, haulers }: Run): number {
  const patient = {
    ...level,
    demands: level.demands.map((demand) => ({ ...demand, deadline: demand.deadline + GRACE_TURNS })),
  };
  const run = startRun(patient, haulers);
  let lateness = sumOf([...level.demands.keys()], (demand) => (isServed(run, demand) ? 0 : GRACE_TURNS));
  while (!run.outcome) {
    playTurn(run);
    lateness += level.demands.filter(
      ({ amount, deadline }, demand) => run.turn >= deadline && run.delivered[demand] < amount,
    ).length;
  }
  return LOSING + lateness / 4;
}

function costOfRun(run: Run, score: Score, aim: keyof Score): number {
  const tieBreak = sumOf(MEASURES, (measure) => score[measure]) / 50;
  return tieBreak + (run.outcome === 'victory' ? score[aim] : costOfLosing(run));
}

/**
 * Tries this many layouts, or with `isHasty` only until one wins, and gives null if none did. The same level, limit and
 * seed always give the same answer.
 */
export function solve(level: Level, nodes: number, seed = 1, isHasty = false): Solved | null {
  const moves = new Moves(new Board(level));
  const random = createRandom(seed, 'solver');
  const stock = sumOf(KINDS, (kind) => level.stock[kind] ?? 0);
  const par = { turns: Infinity, pieces: Infinity, cells: Infinity };
  let fastest = { solution: [] as Piece[], cost: LOSING };
  let leanest: Piece[] = [];
  let nodesToWin = 0;
  let current = { pieces: [] as Piece[], cost: Infinity };

  for (let node = 0; node < nodes; node++) {
    if (isHasty && fastest.solution.length > 0) break;
    if (node % NODES_PER_CLIMB === 0)
      current = { pieces: chance(random, 0.4) ? pick(random, [fastest.solution, leanest]) : [], cost: Infinity };
    const pieces = varied(moves, current.pieces, random);
    const run = playOut(level, pieces);
    const score = scoreOf(pieces, run.turn);
    const cost = costOfRun(run, score, MEASURES[Math.floor(node / NODES_PER_CLIMB) % MEASURES.length]);
    // A slightly worse layout is accepted, and now and then a much worse one, to get out of dead ends.
    if (cost <= current.cost + (chance(random, 0.05) ? 1.2 : 0.03)) current = { pieces, cost };
    if (run.outcome !== 'victory') continue;
    nodesToWin ||= node + 1;
    if (score.pieces <= par.pieces) leanest = pieces;
    for (const measure of MEASURES) par[measure] = Math.min(par[measure], score[measure]);
    const speed = costOfRun(run, score, 'turns');
    if (pieces.length < stock && speed < fastest.cost) fastest = { solution: pieces, cost: speed };
  }
  return fastest.solution.length > 0 ? { solution: fastest.solution, par, nodesToWin } : null;
}

/** What a player tries first: for each demand, one short chain in which each piece starts where the last ended. */
export function plainRelays(level: Level, seed: number): Piece[] {
  const moves = new Moves(new Board(level));
  const random = createRandom(seed, 'relays');
  const costOf = ({ kind }: Piece): number =>
    between(random, 1, 1.3) + between(random, 0, 6) / (level.stock[kind] ?? 1) ** 2;
  let placed: Piece[] = [];
  for (const demand of level.demands) {
    const search = { placed, links: 'relay', costOf } as const;
    const trunk = [...startRun(level, placed).distances[demand.cargo].keys()];
    placed = [
      ...placed,
      ...(findChain(moves, demand, { ...search, trunk: [] }) ?? findChain(moves, demand, { ...search, trunk }) ?? []),
    ];
  }
  return placed;
}
