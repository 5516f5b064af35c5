/** A settlement's supply board, drawn from its first plot: trees, rock and water are its walls, and roads open them. */

import { createRandom } from '#main/simulation/core/random';
import { playOut } from '#main/simulation/supply/run';
import {
  BOARD_SIDE,
  BOARD_SPOTS,
  type BoardLand,
  boardLandOf,
  cellsUnder,
  isRough,
  queensOn,
} from '#shared/campaign/board-land';
import { keyOf, levelProblem, scoreOf } from '#shared/supply/board';
import type { Level, Piece, Score } from '#shared/supply/level';
import { CRATES_PER_RUN, PLAIN_RELAY } from '../haulage';
import { parLayoutOf } from './par';
import { type Line, siteLines, sitesOf } from './siting';

const SPARE_TURNS = 8;
/** Enough rooks for a plain relay, and too few of the longer moves for both lines to have all that they could use. */
const STOCK = { pawn: 1, knight: 2, bishop: 1, rook: PLAIN_RELAY.pieces } as const;

/** `solution` is the layout that scores the par, and `relay` is the plainest way to win. */
export type SettlementBoard = Level & { par: Score; relay: Piece[] };

/** Its solution is the plain relay. */
function levelOf(land: BoardLand, lines: readonly Line[]): Level {
  const solution = lines.flatMap(({ relay }) => relay);
  const clear = new Set([...lines.flatMap(sitesOf), ...solution.flatMap(cellsUnder)].map(keyOf));
  const [amount, deadline] = [CRATES_PER_RUN / lines.length, PLAIN_RELAY.turns + SPARE_TURNS];
  return {
    name: '',
    width: BOARD_SIDE,
    height: BOARD_SIDE,
    walls: BOARD_SPOTS.filter((spot) => isRough(land(spot)) && !clear.has(keyOf(spot))),
    productions: lines.flatMap(({ cargo, source, shortcut }) =>
      (shortcut ? [source, shortcut] : [source]).map((at) => ({ cargo, at })),
    ),
    demands: lines.map(({ cargo, camp }) => ({ cargo, at: camp, amount, deadline })),
    stock: { ...STOCK, queen: queensOn(land) },
    solution,
  };
}

function isSound(level: Level): boolean {
  const { outcome, turn } = playOut(level, level.solution);
  return !levelProblem(level) && outcome === 'victory' && turn === PLAIN_RELAY.turns;
}

function boardOn(land: BoardLand, lines: readonly Line[], known?: Piece[]): SettlementBoard {
  const level = levelOf(land, lines);
  const solution = parLayoutOf(level, known ?? level.solution);
  return { ...level, solution, par: scoreOf(solution, playOut(level, solution).turn), relay: level.solution };
}

/** Sites a plot's board, and returns what draws it with any roads. No road makes its par worse than with none. */
export function landBoardsOf(
  seed: number,
  terrain: Uint8Array,
  plot: number,
): (roads: readonly number[]) => SettlementBoard {
  const bareLand = boardLandOf(terrain, [], plot);
  const lines = siteLines(bareLand, createRandom(seed, `board ${plot}`), (plan) => isSound(levelOf(bareLand, plan)));
  const bare = boardOn(bareLand, lines);
  return (roads) => (roads.length === 0 ? bare : boardOn(boardLandOf(terrain, roads, plot), lines, bare.solution));
}
