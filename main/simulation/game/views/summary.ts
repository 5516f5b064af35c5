/** A game in a few figures, for the list of saves and the table of best runs. */

import { scoreOf } from '#main/simulation/festival/day';
import { dayAt } from '#shared/clock';
import type { ShutDownCause } from '#shared/festival/records';
import type { RunResult } from '#shared/player/runs';
import type { GameSummary } from '#shared/player/saves';
import type { World } from '../world';

export const summaryOf = ({ time, crowd, festival, mode, tour }: World): GameSummary => ({
  mode,
  scenario: tour && { id: tour.id, name: tour.plan.name, isFinished: festival.shutDown === 'finished' },
  time,
  attendees: crowd.people.count,
  maxAttendeesEver: festival.maxAttendeesEver,
});

/** A run that flops is shut down on the next morning, so its last day is the one before. */
export const resultOf = ({ festival, time, seed, location, variant }: World, cause: ShutDownCause): RunResult => ({
  score: scoreOf(festival),
  day: dayAt(time) - (cause === 'flops' ? 1 : 0),
  maxAttendeesEver: festival.maxAttendeesEver,
  cause,
  seed,
  location,
  variant,
});
