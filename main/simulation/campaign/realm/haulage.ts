/** What a won run and hired haulers bring to a settlement, and cost. */

import type { Realm, Settlement } from '#shared/campaign/realm';
import { sumOf } from '#shared/maths';
import type { Haulage } from '#shared/protocol/campaign';
import type { Level, Score } from '#shared/supply/level';
import { boardOf } from './board';

/** `crewRate` is what each hired crew brings, and `crewCost` what the first one costs, as multiples of a run at par. */
const HAULAGE = { turnsPerDay: 60, coinsPerPiece: 4, crewRate: 1 / 3, crewCost: 2 } as const;

/** What a won run is worth each year: fewer turns bring more crates, and fewer pieces cost less. */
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

/**
 * Each settlement's sources of crates, by its id. Its won run comes first, so haulers are paid only when that is not
 * enough.
 */
export type Supplies = Map<number, Haulage[]>;

export function suppliesOf({ coveredSettlements }: Realm, seed: number, terrain: Uint8Array): Supplies {
  function supplyOf(settlement: Settlement): Haulage[] {
    const board = boardOf(seed, terrain, settlement);
    return [...(settlement.run ? [haulageOf(board, settlement.run)] : []), hiredHaulage(board, settlement.crews)];
  }
  return new Map(coveredSettlements.map((settlement) => [settlement.id, supplyOf(settlement)]));
}
