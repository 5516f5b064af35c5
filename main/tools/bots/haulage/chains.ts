/** Finding chains of pieces from a production to a demand. */

import { comesBeside } from '#main/simulation/supply/network';
import { type Board, isSame, keyOf, spareOf, spotsBeside } from '#shared/supply/board';
import { type Demand, type Kind, KINDS, type Piece, type Spot } from '#shared/supply/level';

/** A place to join a chain: any piece that has this `side` of its route on this cell can be given crates. */
interface Port {
  side: 'start' | 'end';
  spot: Spot;
}

const SIDES = ['start', 'end'] as const;

/** Where another piece could take crates from this one. */
function portsOf(piece: Piece, isRelayOnly: boolean): Port[] {
  const onwards: Port = { side: 'start', spot: piece.end };
  if (isRelayOnly) return [onwards];
  const beside = SIDES.flatMap((side) => spotsBeside(piece[side]).map((spot) => ({ side, spot })));
  return [onwards, { side: 'end', spot: piece.start }, ...beside];
}

/** Where a piece could pick up the cargo that a demand wants. */
function productionPorts({ level }: Board, { cargo }: Demand): Port[] {
  return level.productions
    .filter((production) => production.cargo === cargo)
    .flatMap(({ at }) => spotsBeside(at).flatMap((spot) => SIDES.map((side) => ({ side, spot }))));
}

const keyOfPort = ({ side, spot }: Port): number => 2 * keyOf(spot) + SIDES.indexOf(side);

/** Every piece that could be placed on the empty board, indexed by the two ports that it could join. */
export class Moves {
  private readonly byPort = new Map<number, Piece[]>();

  constructor(
    readonly board: Board,
    kinds: readonly Kind[] = KINDS,
  ) {
    const { width, height } = board.level;
    for (let cell = 0; cell < width * height; cell++) {
      for (const piece of kinds.flatMap((kind) =>
        board.piecesFrom([], kind, [cell % width, Math.floor(cell / width)]),
      )) {
        for (const key of SIDES.map((side) => keyOfPort({ side, spot: piece[side] }))) {
          this.byPort.set(key, [...(this.byPort.get(key) ?? []), piece]);
        }
      }
    }
  }

  fedBy(port: Port): readonly Piece[] {
    return (this.board.isFloor(port.spot) && this.byPort.get(keyOfPort(port))) || [];
  }

  linkedTo(piece: Piece): Piece[] {
    return portsOf(piece, false).flatMap((port) => this.fedBy(port));
  }
}

export interface ChainSearch {
  placed: readonly Piece[];
  /** The chain may branch from any of these, instead of beginning at a production. */
  trunk: readonly Piece[];
  /** Each piece starts where the last one ended. */
  isRelayOnly: boolean;
  /** What a piece adds to a chain's cost. A random part makes each search find a different chain. */
  costOf: (piece: Piece) => number;
}

/** A cheap chain that can be added to a layout, by Dijkstra's search over ports. It ignores filters, so it may not work. */
export function findChain(
  moves: Moves,
  demand: Demand,
  { placed, trunk, isRelayOnly, costOf }: ChainSearch,
): Piece[] | null {
  const { level } = moves.board;
  const spare = Object.fromEntries(KINDS.map((kind) => [kind, spareOf(level, placed, kind)]));
  const clashes = (a: Piece, b: Piece): boolean =>
    isSame(a.start, b.start) || isSame(a.end, b.end) || (isSame(a.start, b.end) && isSame(a.end, b.start));
  const fits = (piece: Piece, chain: readonly Piece[]): boolean =>
    chain.filter(({ kind }) => kind === piece.kind).length < spare[piece.kind] &&
    ![placed, chain].some((others) => others.some((other) => clashes(other, piece)));

  const firstPorts =
    trunk.length > 0 ? trunk.flatMap((piece) => portsOf(piece, isRelayOnly)) : productionPorts(moves.board, demand);
  const open = [
    { cost: 0, chain: [] as Piece[], ports: firstPorts.filter(({ side }) => !isRelayOnly || side === 'start') },
  ];
  const used = new Set<number>();
  for (let next = open.pop(); next; next = open.pop()) {
    const { cost, chain, ports } = next;
    if (chain.length > 0 && comesBeside(chain[chain.length - 1], demand.at)) return chain;
    const before = open.length;
    for (const port of ports) {
      if (!moves.board.isFloor(port.spot) || used.has(keyOfPort(port))) continue;
      used.add(keyOfPort(port));
      for (const piece of moves.fedBy(port)) {
        if (fits(piece, chain))
          open.push({ cost: cost + costOf(piece), chain: [...chain, piece], ports: portsOf(piece, isRelayOnly) });
      }
    }
    if (open.length > before) open.sort((a, b) => b.cost - a.cost);
  }
  return null;
}
