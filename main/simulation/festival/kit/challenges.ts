/** The two optional goals of a day. Each asks for a little more than yesterday managed, and pays in a piece of kit. */

import { createRandom, pick, type Random } from '#main/simulation/core/random';
import { TICKS_PER_DAY, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import type { KitKind } from '#shared/content/facilities';
import { FAN_KINDS } from '#shared/content/fans';
import { type Artist, CURVE_STEP_TICKS, type DayRecord, meanJoyOf } from '#shared/festival/records';
import { type Challenge, CHALLENGE_KINDS, type ChallengeKind } from '#shared/festival/state';
import { dayOfBill } from '#shared/festival/timetable';
import { meanMoodOf } from '../joy/moods';
import { moodsByFan, pointsLost } from '../joy/verdict';
import { isBilled } from '../lineup/programme';
import type { Festival, StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { addPieces } from './deck';

const CHALLENGES = {
  perDay: 2,
  /** The drill is over once this share of the peak is left on the grounds. */
  drillShare: 0.1,
  prizes: [
    'mediumStage',
    'videoScreen',
    'delayTower',
    'thrust',
    'shadeSail',
    'lightMast',
    'viewingHill',
    'sculpture',
    'hammocks',
    'craftStall',
  ] satisfies KitKind[],
} as const;

type Subject = Pick<Challenge, 'artist' | 'fan' | 'cause'>;

interface ChallengeRule {
  /** Whether the target is a figure to stay under, and not one to reach. */
  isLimit?: boolean;
  /** How many steps each unit is measured in, if not one. */
  steps?: number;
  /** Null if yesterday gives no reason to ask. */
  targetFor(yesterday: DayRecord, subject: Subject, artist: Artist): number | null;
  /** How it stands. Null while there is nothing to measure. */
  measure: (festival: Festival, subject: Subject) => number | null;
}

const showBy = ({ sets, today }: Festival, name: string): StageSet | undefined =>
  sets.find((set) => isBilled(set) && set.artist.name === name && dayOfBill(set.bill) === today.day);

/** How long after closing the grounds took to clear. */
function drillMinutes({ peak, curves: { attendees } }: DayRecord): number | null {
  const closing = (timeOn(1, 0) % TICKS_PER_DAY) / CURVE_STEP_TICKS;
  const steps = attendees.slice(closing).findIndex((count) => count <= CHALLENGES.drillShare * peak);
  return steps < 0 ? null : (steps * CURVE_STEP_TICKS) / TICKS_PER_MINUTE;
}

const RULES: Record<ChallengeKind, ChallengeRule> = {
  ovation: {
    targetFor: (yesterday) => Math.min(80, Math.round(meanJoyOf(yesterday)) + 3),
    measure(festival, { artist }) {
      const show = showBy(festival, artist);
      return show ? meanMoodOf(show.house) : null;
    },
  },
  fullHouse: {
    targetFor: (_, _subject, { draw }) => 10 * Math.round((2.5 * draw) / 10),
    measure: (festival, { artist }) => showBy(festival, artist)?.house.mostHeads ?? null,
  },
  pleaseFans: {
    targetFor: ({ verdict }, { fan }) =>
      verdict?.byFan[fan] === undefined ? null : Math.min(82, Math.round(verdict.byFan[fan]) + 2),
    measure: ({ ledger }, { fan }) => moodsByFan(ledger)[fan] ?? null,
  },
  cutLoss: {
    isLimit: true,
    steps: 10,
    targetFor({ verdict }, { cause }) {
      const points = verdict?.losses.find((loss) => loss.cause === cause)?.points ?? 0;
      return points < 2 ? null : Math.round(8 * points) / 10;
    },
    measure: (festival, { cause }) => (festival.today.admitted > 0 ? pointsLost(festival)[cause] : null),
  },
  noHarm: {
    isLimit: true,
    targetFor: ({ injuries, falls, faints, deaths }) =>
      injuries + falls + faints + deaths > 0 ? Math.floor((injuries + falls + faints) / 2) : null,
    measure: ({ today }) => (today.deaths > 0 ? null : today.injuries + today.falls + today.faints),
  },
  fewCrashers: {
    isLimit: true,
    targetFor: ({ gatecrashers }) => (gatecrashers >= 10 ? Math.floor(gatecrashers / 2) : null),
    measure: ({ today }) => today.gatecrashers,
  },
  drill: {
    isLimit: true,
    targetFor: (yesterday) => Math.max(30, (drillMinutes(yesterday) ?? 190) - 10),
    measure: ({ today }) => drillMinutes(today),
  },
};

/** It is rounded as it is shown, so that a goal never seems met and is not. */
export function standingOf(festival: Festival, challenge: Challenge): number | null {
  const { measure, steps = 1 } = RULES[challenge.kind];
  const standing = measure(festival, challenge);
  return standing && Math.round(steps * standing) / steps;
}

export function isOnTarget({ kind, target }: Challenge, standing: number | null): boolean {
  return standing !== null && (RULES[kind].isLimit ? standing <= target : standing >= target);
}

/** Before the day's books are closed. A day that nobody played meets none. */
export function judgeChallenges({ festival, events }: FestivalWorld): void {
  festival.challenges = festival.challenges.filter(({ isMet }) => isMet === null);
  for (const challenge of festival.challenges) {
    challenge.result = festival.today.verdict && standingOf(festival, challenge);
    challenge.isMet = isOnTarget(challenge, challenge.result);
    if (!challenge.isMet) continue;
    addPieces(festival.kit, challenge.prize, 1);
    events.push({ type: 'challengeMet', prize: challenge.prize });
  }
}

function challengeOf(random: Random, kind: ChallengeKind, { offers }: Festival, yesterday: DayRecord): Challenge[] {
  const artist = pick(random, offers.artists.slice(2));
  const losses = yesterday.verdict?.losses.slice(0, 4) ?? [];
  const subject = {
    artist: artist.name,
    fan: pick(random, FAN_KINDS),
    cause: losses.length > 0 ? pick(random, losses).cause : 'queues',
  } as const;
  const target = RULES[kind].targetFor(yesterday, subject, artist);
  return target === null
    ? []
    : [{ kind, target, ...subject, prize: pick(random, CHALLENGES.prizes), isMet: null, result: null }];
}

export function offerChallenges({ festival, seed }: FestivalWorld, yesterday: DayRecord): void {
  // A save from before the board has only two artists on offer.
  if (yesterday.admitted === 0 || festival.offers.artists.length <= 2) return;
  const random = createRandom(seed, `goals ${festival.today.day}`);
  let possible = CHALLENGE_KINDS.flatMap((kind) => challengeOf(random, kind, festival, yesterday));
  for (let count = 0; count < CHALLENGES.perDay; count++) {
    const challenge = pick(random, possible);
    festival.challenges.push(challenge);
    possible = possible.filter((other) => other !== challenge);
  }
}
