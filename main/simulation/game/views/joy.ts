import type { FestivalWorld } from '#main/simulation/festival/world';
import { MOST_JOY } from '#shared/content/joy';
import { sumOf } from '#shared/maths';

/** The mean mood so far of all who have come. Unlike the day's joy, it does not wait for them to see their act. */
export function joySoFar({ festival: { ledger } }: FestivalWorld): number | null {
  const heads = sumOf(ledger.heads, (count) => count);
  return heads === 0 ? null : Math.round((MOST_JOY * sumOf(ledger.moods, (sum) => sum)) / heads);
}
