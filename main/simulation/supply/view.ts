/** What the screen is shown of a run: the pieces, where cargo can flow, and why a demand fell short. */

import { leastBy } from '#shared/maths';
import { isBeside, isSame, scoreOf, stepsApart } from '#shared/supply/board';
import { type Cargo, CARGOES, type Piece, type Spot } from '#shared/supply/level';
import type { Flow, RunView, Shortfall } from '#shared/supply/run';
import { contrastWithPar } from './contrast';
import { accepts, comesBeside, distancesOf, type Hauler } from './network';
import { type Run, spotOn } from './run';

/** In a chain that is flowing, a crate leaves each piece within two turns. */
const JAMMED_AFTER_TURNS = 4;

const cellsOf = ({ start, end }: Piece): Spot[] => [start, end];

/** A stuck crate is a jam only while the piece is still needed: for that cargo or, if it has no filter, for any. */
function isJammed({ level, turn, delivered }: Run, { crate, filter, loadedOn }: Hauler): boolean {
  const isWanted = level.demands.some(
    ({ cargo, amount }, index) => delivered[index] < amount && (cargo === crate || !filter),
  );
  return crate !== null && isWanted && turn - loadedOn >= JAMMED_AFTER_TURNS;
}

/** Each way to pass a crate, as the giver's cell and the taker's. At a relay point the two are the same. */
function contactsOf(giver: Piece, taker: Piece): [Spot, Spot][] {
  return cellsOf(giver).flatMap((from, side) =>
    cellsOf(taker).flatMap((to, otherSide): [Spot, Spot][] =>
      (side === otherSide ? isBeside : isSame)(from, to) ? [[from, to]] : [],
    ),
  );
}

/** The arrows for one cargo. A piece's `ins` are the cells where it can take a crate, and `outs` where it can give one. */
function flowsOf({ level, distances }: Run, cargo: Cargo): Flow[] {
  const sitesBeside = (sites: readonly { at: Spot; cargo: Cargo }[], cell: Spot): Spot[] =>
    sites.filter((site) => site.cargo === cargo && isBeside(site.at, cell)).map(({ at }) => at);
  const chain = [...distances[cargo]].map(([hauler, distance]) => ({
    hauler,
    distance,
    ins: [] as Spot[],
    outs: [] as Spot[],
  }));
  const hops: [Spot, Spot][] = [];
  for (const { hauler, distance, ins, outs } of chain) {
    for (const cell of cellsOf(hauler)) {
      for (const at of sitesBeside(level.productions, cell)) {
        ins.push(cell);
        hops.push([at, cell]);
      }
      for (const at of sitesBeside(level.demands, cell)) {
        outs.push(cell);
        hops.push([cell, at]);
      }
    }
    for (const next of chain) {
      for (const [from, to] of next.distance > distance ? contactsOf(hauler, next.hauler) : []) {
        outs.push(from);
        next.ins.push(to);
        if (!isSame(from, to)) hops.push([from, to]);
      }
    }
  }
  // A piece's own route gets an arrow from where crates come in to its other cell, unless they leave where they came in.
  for (const { hauler, ins, outs } of chain) {
    for (const [from, to] of [cellsOf(hauler), cellsOf(hauler).toReversed()]) {
      const leadsOn = outs.length === 0 || outs.some((out) => isSame(out, to));
      if (leadsOn && ins.some((cell) => isSame(cell, from))) hops.push([from, to]);
    }
  }
  return hops.map(([from, to]) => ({ cargo, from, to }));
}

/** Finds the cause by asking in turn what would have had to be different for the cargo to arrive. */
function shortfallOf(run: Run, demand: number): Shortfall {
  const { level, haulers, survivors, distances } = run;
  const { at, cargo } = level.demands[demand];
  const nearest = (spots: Spot[]): Spot | undefined => leastBy(spots, (spot) => stepsApart(spot, at));
  const chain = [...distances[cargo].keys()];

  // The chain reaches the camp, so it is either blocked or slow.
  if (chain.some((hauler) => comesBeside(hauler, at))) {
    const blocked = chain.find((hauler) => hauler.crate !== cargo && isJammed(run, hauler));
    return blocked ? { demand, cause: 'jam', at: spotOn(run.turn, blocked) } : { demand, cause: 'tooSlow', at };
  }
  // Would it have got there if no piece had been destroyed?
  const intact = [...distancesOf(level, haulers, cargo).keys()];
  const wreck = intact.find(({ isDestroyed }) => isDestroyed);
  if (wreck && (chain.length === 0 || intact.some((hauler) => comesBeside(hauler, at))))
    return { demand, cause: 'collision', at: wreck.end };

  // Would it have got there if no piece had a filter?
  const unfiltered = [
    ...distancesOf(
      level,
      survivors.map((hauler) => ({ ...hauler, filter: null })),
      cargo,
    ).keys(),
  ];
  const refuser = unfiltered
    .map(({ order }) => haulers[order])
    .find((hauler) => !accepts(hauler, cargo) && comesBeside(hauler, at));
  if (refuser) return { demand, cause: 'wrongFilter', at: refuser.start };

  // Otherwise the chain stops short, and the cell to mark is the last that crates reach.
  const greatest = Math.max(...distances[cargo].values());
  const tips = chain.filter((hauler) => distances[cargo].get(hauler) === greatest);
  const runsAlong = ({ from, to }: Flow): boolean =>
    tips.some((tip) => [from, to].every((spot) => cellsOf(tip).some((cell) => isSame(cell, spot))));
  const furthest =
    nearest(
      flowsOf(run, cargo)
        .filter(runsAlong)
        .map(({ to }) => to),
    ) ?? nearest(tips.flatMap(cellsOf));
  if (furthest) return { demand, cause: 'gap', at: furthest };
  const sources = level.productions.filter((production) => production.cargo === cargo);
  return { demand, cause: 'noPickUp', at: nearest(sources.map((source) => source.at)) ?? at };
}

export function viewOf(run: Run): Omit<RunView, 'canUndo' | 'canRedo'> {
  const { level, turn, outcome, haulers, delivered } = run;
  const survivors = new Set(run.survivors);
  const isLate = (demand: number): boolean =>
    delivered[demand] < level.demands[demand].amount && level.demands[demand].deadline <= turn;
  return {
    turn,
    outcome,
    pieces: haulers.map((hauler) => {
      const { kind, start, end, filter, crate, isDestroyed } = hauler;
      const at = isDestroyed ? end : spotOn(turn, hauler);
      return {
        kind,
        start,
        end,
        at,
        filter,
        crate,
        isDestroyed,
        isDoomed: !survivors.has(hauler),
        isJammed: isJammed(run, hauler),
      };
    }),
    delivered: [...delivered],
    flows: CARGOES.flatMap((cargo) => flowsOf(run, cargo)),
    shortfalls: [...delivered.keys()].filter(isLate).map((demand) => shortfallOf(run, demand)),
    contrasts: outcome === 'victory' ? contrastWithPar(level, haulers) : [],
    score: scoreOf(haulers, turn),
  };
}
