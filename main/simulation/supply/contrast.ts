/** What a level's par solution does that a slower win does not, found by watching both of them run. */

import { countOf } from '#shared/maths';
import { isSame, scoreOf } from '#shared/supply/board';
import type { Level, Piece } from '#shared/supply/level';
import { message, type Message } from '#shared/text/message';
import { playTurn, spotOn, startRun } from './run';

/** The habits that make a layout fast or slow. */
interface Style {
  turns: number;
  /** The pairs of pieces that pass crates at a relay point, and the pairs that pass them side by side. */
  relays: number;
  neighbours: number;
  /** The turn by which every cargo has been picked up. */
  setsOff: number;
  /** The turn by which every camp has had a crate. */
  arrives: number;
  /** The most pieces that any delivered crate needed. */
  longestChain: number;
  /** How many camps are ever served on two turns running, which one line cannot do. */
  doubledCamps: number;
}

/** Null for a layout that does not win. */
function styleOf(level: Level, pieces: readonly Piece[]): Style | null {
  const run = startRun(level, pieces);
  const [relays, neighbours] = [new Set<string>(), new Set<string>()];
  const firstPickUps = new Map<string, number>();
  const deliveries = level.demands.map((): number[] => []);
  let longestChain = 0;
  while (!run.outcome) {
    for (const event of playTurn(run)) {
      if (event.type !== 'transferred') continue;
      const { cargo, giver, taker, to } = event;
      if (giver === null) {
        if (!firstPickUps.has(cargo)) firstPickUps.set(cargo, run.turn);
      } else if (taker === null) {
        deliveries[level.demands.findIndex(({ at }) => isSame(at, to))].push(run.turn);
        longestChain = Math.max(longestChain, run.distances[cargo].get(run.haulers[giver]) ?? 0);
      } else {
        (isSame(to, spotOn(run.turn - 1, pieces[giver])) ? relays : neighbours).add(`${giver} ${taker}`);
      }
    }
  }
  if (run.outcome !== 'victory') return null;
  return {
    turns: run.turn,
    relays: relays.size,
    neighbours: neighbours.size,
    setsOff: Math.max(...firstPickUps.values()),
    arrives: Math.max(...deliveries.map(([first]) => first)),
    longestChain,
    doubledCamps: countOf(deliveries, (turns) => turns.some((turn) => turns.includes(turn + 1))),
  };
}

function whySlower(own: Style, par: Style): Message[] {
  const reasons: Message[] = [];
  if (par.doubledCamps > own.doubledCamps) reasons.push(message('supply.contrast.twoLines'));
  if (own.relays > par.relays && par.neighbours > 0)
    reasons.push(message('supply.contrast.sideBySide', { relays: own.relays }));
  if (own.longestChain > par.longestChain)
    reasons.push(message('supply.contrast.shorter', { own: own.longestChain, par: par.longestChain }));
  if (own.setsOff > par.setsOff) reasons.push(message('supply.contrast.earlyStart'));
  if (reasons.length > 0) return reasons;
  return [
    own.arrives > par.arrives
      ? message('supply.contrast.arrives', { own: own.arrives, par: par.arrives })
      : message('supply.contrast.waits'),
  ];
}

/**
 * How par differs from these winning pieces, with the weightiest difference first. Speed comes before thrift. It is
 * empty if they match par on every measure, or the level has no solution to compare them with.
 */
export function contrastWithPar(level: Level, pieces: readonly Piece[]): Message[] {
  const [own, model] = [styleOf(level, pieces), styleOf(level, level.solution)];
  if (!own || !model) return [];
  if (own.turns > model.turns) return whySlower(own, model);
  const [score, par] = [scoreOf(pieces, own.turns), level.par ?? scoreOf(level.solution, model.turns)];
  return [
    ...(score.pieces > par.pieces ? [message('supply.contrast.fewerPieces', { par: par.pieces })] : []),
    ...(score.cells > par.cells ? [message('supply.contrast.fewerCells', { par: par.cells })] : []),
  ];
}
