/**
 * Where the sawmills, quarries and camps stand on a board that is drawn from the land. They are sited on the land as it
 * is with no roads, so they never move, and a road can only open more ways between them.
 */

import { fraction, pick, type Random } from '#main/simulation/core/random';
import { BOARD_SPOTS, type BoardLand, cellsUnder, type Ground, isRough } from '#shared/campaign/board-land';
import { countOf, leastBy, sumOf } from '#shared/maths';
import { keyOf, PIECES, spotsBeside, stepsApart } from '#shared/supply/board';
import { type Cargo, CARGOES, type Piece, type Spot } from '#shared/supply/level';

/** Each source is this many rooks from its camp, so that a plain relay is worth the same in every settlement. */
const RELAY_ROOKS = 4;

const SITING = {
  /** It compares this many plans, and gives up after `tries`. */
  plans: 12,
  tries: 80,
  /** The steps to a shortcut from its camp, and the fewest from the other source, whatever lies between. */
  shortcutSteps: { least: 6, most: 7, fromSource: 4 },
  /** What makes one site better than another. A slanting line has a use for every kind of piece. */
  merit: { kindredCell: 0.7, detourRook: 1, slantStep: 0.8, shortcut: 3, farSide: 2 },
} as const;

const KINDRED: Record<Cargo, Ground> = { wood: 'trees', stone: 'rock' };

/** One cargo's sites. */
export interface Line {
  cargo: Cargo;
  camp: Spot;
  source: Spot;
  /** A nearer source that trees or water cut off until a road or bridge is laid to it. */
  shortcut: Spot | null;
  /** Rooks from the source to the camp, each starting where the last one ends. */
  relay: Piece[];
  merit: number;
}

type Grounds = ReadonlyMap<number, Ground>;
type Cells = ReadonlySet<number>;

/** For each cell that rooks can reach: how many it takes from there to the camp, and where the first of them ends. */
type Routes = Map<number, { rooks: number; onward: Spot | null }>;

const cellsAt = (spots: readonly Spot[]): Cells => new Set(spots.map(keyOf));

/** Rooks may pass over the `floor`, and stop on what is `free`. */
function routesTo(camp: Spot, floor: Cells, free = floor): Routes {
  const reached = spotsBeside(camp).filter((spot) => free.has(keyOf(spot)));
  const routes: Routes = new Map(reached.map((spot) => [keyOf(spot), { rooks: 0, onward: null }]));
  for (const onward of reached) {
    const rooks = (routes.get(keyOf(onward))?.rooks ?? 0) + 1;
    if (rooks > RELAY_ROOKS) break;
    for (const [x, y] of PIECES.rook.moves) {
      const start: Spot = [onward[0] + x, onward[1] + y];
      if (!free.has(keyOf(start)) || routes.has(keyOf(start))) continue;
      if (!floor.has(keyOf([onward[0] + Math.sign(x), onward[1] + Math.sign(y)]))) continue;
      routes.set(keyOf(start), { rooks, onward });
      reached.push(start);
    }
  }
  return routes;
}

const rooksFrom = (routes: Routes, spot: Spot): number => routes.get(keyOf(spot))?.rooks ?? Infinity;
const rooksToServe = (routes: Routes, source: Spot): number =>
  Math.min(...spotsBeside(source).map((spot) => rooksFrom(routes, spot)));

function relayFrom(routes: Routes, start: Spot | undefined): Piece[] {
  const end = start && routes.get(keyOf(start))?.onward;
  return start && end ? [{ kind: 'rook', start, end }, ...relayFrom(routes, end)] : [];
}

const slantOf = (a: Spot, b: Spot): number => Math.min(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

export const sitesOf = ({ camp, source, shortcut }: Line): Spot[] => [camp, source, ...(shortcut ? [shortcut] : [])];

/** Picks a camp at random, and finds it the best sources that keep clear of the other lines. */
function siteLine(grounds: Grounds, cargo: Cargo, others: readonly Line[], random: Random): Line | null {
  const { merit, shortcutSteps } = SITING;
  const groundOf = (spot: Spot): Ground => grounds.get(keyOf(spot)) ?? 'rock';
  const sites = others.flatMap(sitesOf);
  const driven = others.flatMap(({ relay }) => relay.flatMap(cellsUnder));
  const crowded = cellsAt([...sites, ...driven].flatMap((spot) => [spot, ...spotsBeside(spot)]));
  const vacant = BOARD_SPOTS.filter((spot) => !crowded.has(keyOf(spot)));
  const meadows = vacant.filter((spot) => groundOf(spot) === 'meadow');
  if (meadows.length === 0) return null;

  const camp = pick(random, meadows);
  const [builtOn, taken] = [cellsAt([camp, ...sites]), cellsAt([...driven, ...sites.flatMap(spotsBeside)])];
  const unbuilt = BOARD_SPOTS.filter((spot) => !builtOn.has(keyOf(spot)));
  const floor = unbuilt.filter((spot) => !isRough(groundOf(spot)));
  const open = routesTo(camp, cellsAt(floor));
  const bare = routesTo(camp, cellsAt(floor), cellsAt(floor.filter((spot) => !taken.has(keyOf(spot)))));
  const paved = routesTo(camp, cellsAt(unbuilt.filter((spot) => groundOf(spot) !== 'rock')));
  const kinshipOf = (spot: Spot): number =>
    merit.kindredCell * countOf([spot, ...spotsBeside(spot)], (each) => grounds.get(keyOf(each)) === KINDRED[cargo]);
  const bestOf = (spots: Spot[], meritOf: (spot: Spot) => number) =>
    leastBy(
      spots.map((at) => ({ at, merit: kinshipOf(at) + meritOf(at) + fraction(random) })),
      (site) => -site.merit,
    );

  const lots = vacant.filter((spot) => ['meadow', 'trees', 'rock'].includes(groundOf(spot)));
  const source = bestOf(
    lots.filter((spot) => rooksToServe(bare, spot) === RELAY_ROOKS),
    (spot) => merit.slantStep * slantOf(spot, camp) + merit.detourRook * (RELAY_ROOKS - rooksToServe(paved, spot)),
  );
  if (!source) return null;
  const relay = relayFrom(
    bare,
    leastBy(spotsBeside(source.at), (spot) => rooksFrom(bare, spot)),
  );

  const isShortcut = (spot: Spot): boolean =>
    stepsApart(spot, camp) >= shortcutSteps.least &&
    stepsApart(spot, camp) <= shortcutSteps.most &&
    stepsApart(spot, source.at) >= shortcutSteps.fromSource &&
    rooksToServe(paved, spot) < RELAY_ROOKS &&
    rooksToServe(open, spot) > RELAY_ROOKS;
  const shortcut = bestOf(lots.filter(isShortcut), (spot) =>
    groundOf(spot) === 'meadow' ? merit.shortcut + merit.farSide : merit.shortcut,
  );
  const total = source.merit + (shortcut?.merit ?? 0);
  return { cargo, camp, source: source.at, shortcut: shortcut?.at ?? null, relay, merit: total };
}

/** Two straight tracks, for land so rough that no plan fits. The cells under a relay are always floor. */
const TRACKS = CARGOES.map((cargo, index): Line => {
  const y = 4 + 4 * index;
  const relay = Array.from({ length: RELAY_ROOKS }, (_, rook): Piece => ({
    kind: 'rook',
    start: [2 + 2 * rook, y],
    end: [4 + 2 * rook, y],
  }));
  return { cargo, source: [1, y], camp: [3 + 2 * RELAY_ROOKS, y], shortcut: null, relay, merit: 0 };
});

/** A line for each cargo. `isSound` has the last word on a plan, since only playing it shows that its relays work. */
export function siteLines(land: BoardLand, random: Random, isSound: (lines: Line[]) => boolean): Line[] {
  const grounds: Grounds = new Map(BOARD_SPOTS.map((spot) => [keyOf(spot), land(spot)]));
  const plans: Line[][] = [];
  for (let tries = 0; tries < SITING.tries && plans.length < SITING.plans; tries++) {
    const wood = siteLine(grounds, 'wood', [], random);
    const stone = wood && siteLine(grounds, 'stone', [wood], random);
    if (wood && stone && isSound([wood, stone])) plans.push([wood, stone]);
  }
  return leastBy(plans, (lines) => -sumOf(lines, ({ merit }) => merit)) ?? TRACKS;
}
