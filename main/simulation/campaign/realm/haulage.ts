/** What a won run and hired haulers bring to a settlement, and cost. */

import type { Realm, Settlement } from '#shared/campaign/realm';
import { sumOf } from '#shared/maths';
import type { Haulage } from '#shared/protocol/campaign';
import type { Level, Score } from '#shared/supply/level';
import { boardOf } from './board';

/** A crew's rate, and the first one's cost, are shares of par's. */
const HAULAGE = { turnsPerDay: 60, coinsPerPiece: 4, crewRate: 1 / 3, crewCost: 2 } as const;

/** A run's crates per turn set the daily delivery, and its pieces the daily cost. */
export function haulageOf({ demands }: Level, { turns, pieces }: Pick<Score, 'turns' | 'pieces'>): Haulage {
  const cratesPerTurn = sumOf(demands, ({ amount }) => amount) / turns;
  return { crates: Math.round(cratesPerTurn * HAULAGE.turnsPerDay), coins: pieces * HAULAGE.coinsPerPiece };
}

/** The second crew asks twice what the first does, and the third three times. */
export function hiredHaulage(board: Level & { par: Score }, crews: number): Haulage {
  const { crates, coins } = haulageOf(board, board.par);
  return {
    crates: Math.round(crates * HAULAGE.crewRate * crews),
    coins: (coins * HAULAGE.crewCost * crews * (crews + 1)) / 2,
  };
}

/** By settlement id, in the order in which they are used: the run, and then haulers for what it cannot bring. */
export type Supplies = Map<number, Haulage[]>;

export function suppliesOf({ coveredSettlements }: Realm, seed: number, terrain: Uint8Array): Supplies {
  function supplyOf(settlement: Settlement): Haulage[] {
    const board = boardOf(seed, terrain, settlement);
    return [...(settlement.run ? [haulageOf(board, settlement.run)] : []), hiredHaulage(board, settlement.crews)];
  }
  return new Map(coveredSettlements.map((settlement) => [settlement.id, supplyOf(settlement)]));
}
