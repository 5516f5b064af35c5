/** Finding chains of pieces from a production to a demand. */

import { countOf } from '#shared/maths';
import { type Board, isSame, keyOf, spareOf, spotsBeside } from '#shared/supply/board';
import { type Demand, type Kind, KINDS, type Piece, type Spot } from '#shared/supply/level';
import { comesBeside } from './network';

/** A place to join a chain: any piece that has this `side` of its route on this cell can be given crates. */
interface Port {
  side: 'start' | 'end';
  spot: Spot;
}

const SIDES = ['start', 'end'] as const;

/** How a chain's pieces may be joined: each starting where the last ended, only side by side, or in any way. */
type Links = 'relay' | 'sideBySide' | 'any';

/** Where another piece could take crates from this one. */
function portsOf(piece: Piece, links: Links): Port[] {
  const onwards: Port = { side: 'start', spot: piece.end };
  if (links === 'relay') return [onwards];
  const beside = SIDES.flatMap((side) => spotsBeside(piece[side]).map((spot) => ({ side, spot })));
  return links === 'sideBySide' ? beside : [onwards, { side: 'end', spot: piece.start }, ...beside];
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
    return portsOf(piece, 'any').flatMap((port) => this.fedBy(port));
  }
}

export interface ChainSearch {
  placed: readonly Piece[];
  /** The chain may branch from any of these, instead of beginning at a production. */
  trunk: readonly Piece[];
  links: Links;
  /** What a piece adds to a chain's cost. A random part makes each search find a different chain. */
  costOf: (piece: Piece) => number;
  /** The least that a chain which has come as far as this piece has still to cost. It only speeds the search. */
  leastToGo?: (piece: Piece) => number;
}

interface Lead {
  cost: number;
  /** The cost so far, plus the least that is still to come. */
  outlook: number;
  chain: Piece[];
}

/** Keeps the leads in order, with the most promising last. */
function addLead(leads: Lead[], lead: Lead): void {
  let [low, high] = [0, leads.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (leads[middle].outlook >= lead.outlook) low = middle + 1;
    else high = middle;
  }
  leads.splice(low, 0, lead);
}

/** A cheap chain that can be added to a layout, by an A* search over ports. It ignores filters, so it may not work. */
export function findChain(
  moves: Moves,
  demand: Demand,
  { placed, trunk, links, costOf, leastToGo }: ChainSearch,
): Piece[] | null {
  const { level } = moves.board;
  const spare = Object.fromEntries(KINDS.map((kind) => [kind, spareOf(level, placed, kind)]));
  const clashes = (a: Piece, b: Piece): boolean =>
    isSame(a.start, b.start) || isSame(a.end, b.end) || (isSame(a.start, b.end) && isSame(a.end, b.start));
  const fits = (piece: Piece, chain: readonly Piece[]): boolean =>
    countOf(chain, ({ kind }) => kind === piece.kind) < spare[piece.kind] &&
    !placed.some((other) => clashes(other, piece)) &&
    !chain.some((other) => clashes(other, piece));

  const firstPorts = (
    trunk.length > 0 ? trunk.flatMap((piece) => portsOf(piece, links)) : productionPorts(moves.board, demand)
  ).filter(({ side }) => links !== 'relay' || side === 'start');
  const leads: Lead[] = [{ cost: 0, outlook: 0, chain: [] }];
  const used = new Set<number>();
  for (let lead = leads.pop(); lead; lead = leads.pop()) {
    const { chain } = lead;
    const last = chain.at(-1);
    if (last && comesBeside(last, demand.at)) return chain;
    for (const port of last ? portsOf(last, links) : firstPorts) {
      if (!moves.board.isFloor(port.spot) || used.has(keyOfPort(port))) continue;
      used.add(keyOfPort(port));
      for (const piece of moves.fedBy(port)) {
        if (!fits(piece, chain)) continue;
        const cost = lead.cost + costOf(piece);
        addLead(leads, { cost, outlook: cost + (leastToGo?.(piece) ?? 0), chain: [...chain, piece] });
      }
    }
  }
  return null;
}
