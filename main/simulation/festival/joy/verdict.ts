/** Says why a day's joy was what it was. */

import { FAN_KINDS } from '#shared/content/fans';
import { DELIGHTS, JOY_CAUSES, type JoyCause, MOST_JOY, type Thought, THOUGHTS } from '#shared/content/joy';
import type { Review, Verdict } from '#shared/festival/records';
import { clamp, leastBy, sumOf } from '#shared/maths';
import { whoIs } from '../people/names';
import type { Festival } from '../state';
import type { FestivalWorld } from '../world';
import { type Ledger, SQUARES } from './state';

const VERDICTS = {
  /** A loss smaller than this many points is not worth a line. */
  leastPoints: 0.5,
  complaints: 2,
  praises: 2,
} as const;

/** The points that each cause has taken off today's mean joy. Together they make up all that it falls short by. */
export function pointsLost({ today, ledger }: Festival): Record<JoyCause, number> {
  const perHead = MOST_JOY / Math.max(1, today.ticketHolders, today.admitted);
  const [heads, moods, lost] = [ledger.heads, ledger.moods, ledger.lost].map((sums) => sumOf(sums, (sum) => sum));
  const points = Object.fromEntries(
    JOY_CAUSES.map((cause, index) => [cause, lost > 0 ? (perHead * (heads - moods) * ledger.lost[index]) / lost : 0]),
  ) as Record<JoyCause, number>;
  points.gates += perHead * Math.max(0, today.ticketHolders - today.admitted);
  points.crashers += perHead * today.gatecrashers;
  points.missed += perHead * Math.max(0, moods - today.joy);
  return points;
}

function worstTileFor({ lostInSquare, tileInSquare }: Ledger, cause: JoyCause): number | null {
  const first = JOY_CAUSES.indexOf(cause) * SQUARES;
  const lost = lostInSquare.subarray(first, first + SQUARES);
  const square = leastBy(lost.keys(), (each) => -lost[each]) ?? 0;
  return lost[square] > 0 ? tileInSquare[first + square] : null;
}

function reviewsOf({ festival, seed }: FestivalWorld, thoughts: readonly Thought[], count: number): Review[] {
  const reviews = thoughts.flatMap((thought): Review[] => {
    const { identity, fan, tile, time, artist, joy } = festival.ledger.witnesses[THOUGHTS.indexOf(thought)];
    if (identity === 0) return [];
    return [{ name: whoIs(seed, identity).name, fan, thought, tile, time, artist, joy: Math.round(MOST_JOY * joy) }];
  });
  return reviews
    .filter(({ name }, index) => reviews.findIndex((other) => other.name === name) === index)
    .slice(0, count);
}

/** From 0 to `MOST_JOY`, for each kind that has come today. */
export const moodsByFan = ({ heads, moods }: Ledger): Verdict['byFan'] =>
  Object.fromEntries(
    FAN_KINDS.flatMap((fan, index) =>
      heads[index] > 0 ? [[fan, clamp((MOST_JOY * moods[index]) / heads[index], 0, MOST_JOY)]] : [],
    ),
  );

/** Null if nobody's mood has been taken. */
export function verdictOf(world: FestivalWorld): Verdict | null {
  const { festival } = world;
  const { ledger } = festival;
  if (ledger.heads.every((heads) => heads === 0)) return null;
  const points = pointsLost(festival);
  const causes = JOY_CAUSES.filter((cause) => points[cause] >= VERDICTS.leastPoints).toSorted(
    (a, b) => points[b] - points[a],
  );
  // Each day leads with another kind of praise, so that the mornings do not all read alike.
  const delights = DELIGHTS.slice(1).map((_, index, all) => all[(index + festival.today.day - 1) % all.length]);
  return {
    losses: causes.map((cause) => ({ cause, points: points[cause], tile: worstTileFor(ledger, cause) })),
    reviews: [...reviewsOf(world, causes, VERDICTS.complaints), ...reviewsOf(world, delights, VERDICTS.praises)],
    byFan: moodsByFan(ledger),
  };
}
