/**
 * The supply board of a settlement from a save older than boards drawn from the land. Its won run was made for this board,
 * so nothing here may change. A winning solution is laid first, and the walls are scattered around it.
 */

import { between, chance, createRandom, fraction, type Random } from '#main/simulation/core/random';
import { playOut } from '#main/simulation/supply/run';
import { Terrain } from '#shared/content/terrain';
import { areaOfPlot, PLOT_TILES, tileAt } from '#shared/grid';
import { keyOf, PIECES, scoreOf } from '#shared/supply/board';
import { CARGOES, type Kind, type Level, LIMITS, type Piece, type Score, type Spot } from '#shared/supply/level';

const BOARDS = {
  width: [9, 12],
  height: [7, 9],
  cratesPerDemand: 4,
  spareTurns: 6,
  /** A cell's chance of being a wall, where the plot is meadow and where it is not. */
  wallChance: { open: 0.12, rough: 0.6 },
  spareStock: { pawn: 2, knight: 1, bishop: 1, rook: 3, queen: 1 },
} as const;

/** The moves that the solution may use. Each goes one or two columns east, so a chain never comes back to a cell. */
const STRIDES = (['pawn', 'rook', 'bishop', 'knight'] as const).flatMap((kind) =>
  PIECES[kind].moves.filter(([dx]) => dx > 0).map((move): [Kind, Spot] => [kind, move]),
);

/**
 * A chain of pieces from one cell to another that avoids the `taken` cells, found by a random search that prefers long
 * strides. The other cargo's chain takes at most one cell in a column, and a stride can reach five, so there is always
 * a way.
 */
function relay(random: Random, from: Spot, to: Spot, height: number, taken: Set<number>): Piece[] | null {
  if (keyOf(from) === keyOf(to)) return [];
  const strides = STRIDES.map((stride) => ({ stride, order: fraction(random) - 0.3 * stride[1][0] }));
  for (const { stride } of strides.toSorted((a, b) => a.order - b.order)) {
    const [kind, [dx, dy]] = stride;
    const end: Spot = [from[0] + dx, from[1] + dy];
    const canArrive = Math.abs(to[1] - end[1]) <= 2 * (to[0] - end[0]);
    if (end[1] < 0 || end[1] >= height || !canArrive || taken.has(keyOf(end))) continue;
    const rest = relay(random, end, to, height, taken);
    if (rest) return [{ kind, start: from, end }, ...rest];
  }
  return null;
}

/**
 * The board comes with its `solution`, whose score is the par. Walls are thickest where the plot itself is not meadow.
 */
export function scatteredBoard(seed: number, terrain: Uint8Array, plot: number): Level & { par: Score } {
  const random = createRandom(seed, `board ${plot}`);
  const whole = (least: number, most: number): number => Math.floor(between(random, least, most + 1));
  const [width, height] = [whole(...BOARDS.width), whole(...BOARDS.height)];
  const rows = (): number[] => [whole(0, 2), height - 1 - whole(0, 2)];
  const [sources, goals] = [rows(), chance(random, 0.5) ? rows().toReversed() : rows()];

  const solution: Piece[] = [];
  for (const chain of CARGOES.keys()) {
    const taken = new Set(solution.map(({ end }) => keyOf(end)));
    solution.push(...(relay(random, [1, sources[chain]], [width - 2, goals[chain]], height, taken) ?? []));
  }
  const productions = CARGOES.map((cargo, chain) => ({ cargo, at: [0, sources[chain]] as Spot }));
  const camps = CARGOES.map((cargo, chain) => ({
    cargo,
    at: [width - 1, goals[chain]] as Spot,
    amount: BOARDS.cratesPerDemand,
  }));

  const middleOf = ({ start, end }: Piece): Spot => [(start[0] + end[0]) >> 1, (start[1] + end[1]) >> 1];
  const used = solution.flatMap((piece) => [
    piece.start,
    piece.end,
    ...(piece.kind === 'knight' ? [] : [middleOf(piece)]),
  ]);
  const clear = new Set([...used, ...[...productions, ...camps].map(({ at }) => at)].map(keyOf));
  const corner = areaOfPlot(plot);
  const isRough = ([x, y]: Spot): boolean =>
    terrain[
      tileAt(
        corner.x + Math.floor(((x + 0.5) * PLOT_TILES) / width),
        corner.z + Math.floor(((y + 0.5) * PLOT_TILES) / height),
      )
    ] !== Terrain.meadow;
  const walls = Array.from({ length: width * height }, (_, cell): Spot => [
    cell % width,
    Math.floor(cell / width),
  ]).filter((spot) => chance(random, BOARDS.wallChance[isRough(spot) ? 'rough' : 'open']) && !clear.has(keyOf(spot)));

  const stock: Record<Kind, number> = { ...BOARDS.spareStock };
  for (const { kind } of solution) stock[kind]++;
  const levelBy = (deadline: number): Level => ({
    name: '',
    width,
    height,
    walls,
    productions,
    demands: camps.map((camp) => ({ ...camp, deadline })),
    stock,
    solution,
  });
  const { turn } = playOut(levelBy(LIMITS.count), solution);
  return { ...levelBy(turn + BOARDS.spareTurns), par: scoreOf(solution, turn) };
}
