/**
 * What follows from a layout before any turn is played.
 *
 * All pieces stand on their starts on even turns and on their ends on odd ones. Two are *linked*, and can pass a crate,
 * if they stand side by side, or if one starts where the other ends, which is a *relay point*. A piece's *distance* is
 * the number of pieces in the shortest chain from a production to it, and crates only ever move to a greater distance.
 */

import { groupBy } from '#shared/maths';
import { isBeside, isSame, keyOf, PIECES } from '#shared/supply/board';
import type { Cargo, Level, Piece, Spot } from '#shared/supply/level';

/** A piece in a run. `order` is its index in the layout, which lists the pieces as they were placed. */
export interface Hauler extends Piece {
  order: number;
  filter: Cargo | null;
  crate: Cargo | null;
  /** The turn on which it was given that crate. */
  loadedOn: number;
  isDestroyed: boolean;
}

/** Higher status first, and then the one placed earlier. */
export const byRank = (a: Hauler, b: Hauler): number =>
  PIECES[b.kind].status - PIECES[a.kind].status || a.order - b.order;

export const accepts = ({ filter }: Hauler, cargo: Cargo): boolean => filter === null || filter === cargo;

export const comesBeside = ({ start, end }: Piece, spot: Spot): boolean => isBeside(start, spot) || isBeside(end, spot);

const shareRelayPoint = (a: Piece, b: Piece): boolean => isSame(a.end, b.start) || isSame(a.start, b.end);

const areLinked = (a: Piece, b: Piece): boolean =>
  shareRelayPoint(a, b) || isBeside(a.start, b.start) || isBeside(a.end, b.end);

/** The pieces as a run begins. One beside a production takes only that cargo, and the filter spreads through relay points. */
export function haulersOf({ productions }: Level, pieces: readonly Piece[]): Hauler[] {
  const cargoBeside = (spot: Spot): Cargo | undefined => productions.find(({ at }) => isBeside(at, spot))?.cargo;
  const haulers = pieces.map(({ kind, start, end }, order): Hauler => {
    const filter = cargoBeside(start) ?? cargoBeside(end) ?? null;
    return { kind, start, end, order, filter, crate: null, loadedOn: 0, isDestroyed: false };
  });
  // Filters spread one relay point at a time, so a piece that two could reach takes the nearer one.
  for (let wave = haulers.filter(({ filter }) => filter); wave.length > 0;) {
    const givers = wave;
    wave = haulers.filter((hauler) => !hauler.filter && givers.some((giver) => shareRelayPoint(giver, hauler)));
    for (const hauler of wave) hauler.filter = givers.find((giver) => shareRelayPoint(giver, hauler))?.filter ?? null;
  }
  return haulers;
}

/** Each piece's distance for one cargo. Pieces that the cargo cannot reach are left out. */
export function distancesOf({ productions }: Level, haulers: readonly Hauler[], cargo: Cargo): Map<Hauler, number> {
  const sources = productions.filter((production) => production.cargo === cargo);
  const willing = haulers.filter((hauler) => accepts(hauler, cargo));
  const distances = new Map(
    willing.filter((hauler) => sources.some(({ at }) => comesBeside(hauler, at))).map((hauler) => [hauler, 1]),
  );
  // A map's iterator goes on to whatever is added meanwhile, which makes this a breadth-first search.
  for (const [hauler, distance] of distances) {
    for (const next of willing) if (!distances.has(next) && areLinked(hauler, next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** Of pieces that share an end, only one that outranks all the rest survives. Starts are never shared. */
export function losersOfCollisions(haulers: readonly Hauler[]): Hauler[] {
  const byEnd = groupBy(haulers, ({ end }) => keyOf(end));
  return haulers.filter((hauler) =>
    byEnd
      .get(keyOf(hauler.end))
      ?.some((other) => other !== hauler && PIECES[other.kind].status >= PIECES[hauler.kind].status),
  );
}
