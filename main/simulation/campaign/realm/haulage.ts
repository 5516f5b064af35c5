/** What a won run and hired haulers bring to a settlement, and cost. */

import type { Settlement } from '#shared/campaign/realm';
import type { Haulage } from '#shared/protocol/campaign';
import type { Score } from '#shared/supply/level';

/** What every settlement's board asks for, and the score of the plainest way to win one. */
export const CRATES_PER_RUN = 8;
export const PLAIN_RELAY = { turns: 15, pieces: 8 } as const;

const HAULAGE = {
  turnsPerYear: 60,
  coinsPerPiece: 4,
  /** Each piece fewer than a plain relay's frees its driver to work on kit for this long each year. */
  monthsPerSpareDriver: 2,
  /** What each hired crew brings, and what the first one costs, as multiples of a plain relay. */
  crewRate: 1 / 3,
  crewCost: 2,
} as const;

/** What a won run is worth each year: fewer turns bring more crates, and fewer pieces cost less and make kit sooner. */
export const haulageOf = ({ turns, pieces }: Pick<Score, 'turns' | 'pieces'>): Haulage => ({
  crates: Math.round((CRATES_PER_RUN / turns) * HAULAGE.turnsPerYear),
  coins: pieces * HAULAGE.coinsPerPiece,
  benchMonths: Math.max(0, PLAIN_RELAY.pieces - pieces) * HAULAGE.monthsPerSpareDriver,
});

/** The second crew asks twice what the first does, and the third three times. */
export function hiredHaulage(crews: number): Haulage {
  const { crates, coins } = haulageOf(PLAIN_RELAY);
  return {
    crates: Math.round(crates * HAULAGE.crewRate * crews),
    coins: (coins * HAULAGE.crewCost * crews * (crews + 1)) / 2,
    benchMonths: 0,
  };
}

/** A settlement's sources of crates. Its won run comes first, so haulers are paid only when that is not enough. */
export const suppliesOf = ({ run, crews }: Settlement): Haulage[] => [
  ...(run ? [haulageOf(run)] : []),
  hiredHaulage(crews),
];
