/** How one run of a settlement's compares with another. */

import type { Worth } from '#shared/supply/run';
import { message, type Message } from '#shared/text/message';

/** Positive if `after` finishes a job sooner. A job that only one of them would ever finish is infinitely far apart. */
function yearsSaved(before: Worth, after: Worth, job: number): number {
  const [was, is] = [before, after].map(({ jobs }) => jobs[job].years ?? Infinity);
  return was === is ? 0 : was - is;
}

/** The places of the jobs, with those first on which these runs differ most. Kit comes before buildings in a tie. */
export function jobsByGain(first: Worth, ...others: Worth[]): number[] {
  const gainOn = (job: number): number => Math.max(...others.map((other) => Math.abs(yearsSaved(first, other, job))));
  return [...first.jobs.keys()].toSorted((a, b) => (gainOn(a) === gainOn(b) ? 0 : gainOn(b) - gainOn(a)));
}

/** Which two runs are compared: par with the player's, or the player's with their last or with a plain relay. */
type Comparison = 'par' | 'last' | 'plain';

/** The most telling thing that `after` changes, or null if it changes nothing. */
export function gainOf(before: Worth, after: Worth, comparison: Comparison): Message | null {
  const job = jobsByGain(before, after).at(0);
  const years = job === undefined ? 0 : yearsSaved(before, after, job);
  if (job !== undefined && years !== 0 && Number.isFinite(years))
    return message('supply.gain.years', {
      job: after.jobs[job].name,
      years: Math.abs(years),
      isMore: years > 0,
      comparison,
    });
  for (const what of ['crates', 'benchMonths'] as const) {
    const more = after[what] - before[what];
    if (more !== 0) return message(`supply.gain.${what}`, { count: Math.abs(more), isMore: more > 0, comparison });
  }
  return null;
}
