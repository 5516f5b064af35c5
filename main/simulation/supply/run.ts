/** One playing of a layout, turn by turn. */

import { isBeside, isSame } from '#shared/supply/board';
import type { Cargo, Level, Piece, Spot } from '#shared/supply/level';
import type { Outcome, SupplyEvent } from '#shared/supply/run';
import { accepts, byRank, distancesOf, type Hauler, haulersOf, losersOfCollisions } from './network';

export interface Run {
  level: Level;
  turn: number;
  outcome: Outcome | null;
  /** In the order placed. */
  haulers: Hauler[];
  /** The pieces that do not collide on the first turn. They are in order of rank, which settles who gets a crate. */
  survivors: Hauler[];
  /** For each cargo, the distance of each survivor that it can reach. */
  distances: Record<Cargo, Map<Hauler, number>>;
  /** The crates that each demand has received. */
  delivered: number[];
}

export function startRun(level: Level, pieces: readonly Piece[]): Run {
  const haulers = haulersOf(level, pieces);
  const doomed = new Set(losersOfCollisions(haulers));
  const survivors = haulers.filter((hauler) => !doomed.has(hauler)).toSorted(byRank);
  const distances = { wood: distancesOf(level, survivors, 'wood'), stone: distancesOf(level, survivors, 'stone') };
  return { level, turn: 0, outcome: null, haulers, survivors, distances, delivered: level.demands.map(() => 0) };
}

/** Where a piece stands once it has made that turn's move. */
export const spotOn = (turn: number, { start, end }: Piece): Spot => (turn % 2 === 1 ? end : start);

function move({ turn, haulers }: Run, events: SupplyEvent[]): void {
  for (const hauler of haulers) {
    if (hauler.isDestroyed) continue;
    events.push({ type: 'moved', piece: hauler.order, from: spotOn(turn - 1, hauler), to: spotOn(turn, hauler) });
  }
}

function collide({ turn, haulers }: Run, events: SupplyEvent[]): void {
  for (const loser of turn === 1 ? losersOfCollisions(haulers) : []) {
    loser.isDestroyed = true;
    events.push({ type: 'destroyed', piece: loser.order, at: loser.end });
  }
}

function deliver({ level, turn, survivors, delivered }: Run, events: SupplyEvent[]): void {
  for (const [index, { at, cargo, amount }] of level.demands.entries()) {
    const giver = survivors.find((hauler) => hauler.crate === cargo && isBeside(spotOn(turn, hauler), at));
    if (!giver || delivered[index] === amount) continue;
    giver.crate = null;
    delivered[index]++;
    events.push({
      type: 'transferred',
      phase: 'deliver',
      cargo,
      from: spotOn(turn, giver),
      to: at,
      giver: giver.order,
      taker: null,
    });
  }
}

function handOver({ turn, survivors, distances }: Run, events: SupplyEvent[]): void {
  const distanceOf = (hauler: Hauler, cargo: Cargo): number => distances[cargo].get(hauler) ?? 0;
  // The front of a chain goes first, to make room for the crate behind. The sort is stable, so rank settles ties.
  const loads = survivors
    .flatMap((giver) => (giver.crate ? [{ giver, cargo: giver.crate, distance: distanceOf(giver, giver.crate) }] : []))
    .toSorted((a, b) => b.distance - a.distance);
  for (const { giver, cargo, distance } of loads) {
    const [from, left] = [spotOn(turn, giver), spotOn(turn - 1, giver)];
    // The taker stands beside the giver, or on the relay point that the giver has just left.
    const isInReach = (spot: Spot): boolean => isBeside(spot, from) || isSame(spot, left);
    const taker = survivors.find(
      (hauler) => !hauler.crate && isInReach(spotOn(turn, hauler)) && distanceOf(hauler, cargo) > distance,
    );
    if (!taker) continue;
    [giver.crate, taker.crate, taker.loadedOn] = [null, cargo, turn];
    events.push({
      type: 'transferred',
      phase: 'handOver',
      cargo,
      from,
      to: spotOn(turn, taker),
      giver: giver.order,
      taker: taker.order,
    });
  }
}

function pickUp({ level, turn, survivors }: Run, events: SupplyEvent[]): void {
  for (const { at, cargo } of level.productions) {
    const taker = survivors.find(
      (hauler) => !hauler.crate && accepts(hauler, cargo) && isBeside(spotOn(turn, hauler), at),
    );
    if (!taker) continue;
    [taker.crate, taker.loadedOn] = [cargo, turn];
    events.push({
      type: 'transferred',
      phase: 'pickUp',
      cargo,
      from: at,
      to: spotOn(turn, taker),
      giver: null,
      taker: taker.order,
    });
  }
}

function judge(run: Run, events: SupplyEvent[]): void {
  const unmet = run.level.demands.filter(({ amount }, index) => run.delivered[index] < amount);
  if (unmet.length === 0) run.outcome = 'victory';
  else if (unmet.some(({ deadline }) => deadline <= run.turn)) run.outcome = 'defeat';
  if (run.outcome) events.push({ type: run.outcome });
}

const PHASES = [move, collide, deliver, handOver, pickUp, judge];

export function playTurn(run: Run): SupplyEvent[] {
  const events: SupplyEvent[] = [];
  run.turn++;
  for (const phase of PHASES) phase(run, events);
  return events;
}

/** Plays until the run is won or lost. Every demand has a deadline, so it always ends. */
export function playOut(level: Level, pieces: readonly Piece[]): Run {
  const run = startRun(level, pieces);
  while (!run.outcome) playTurn(run);
  return run;
}
