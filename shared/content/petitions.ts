/**
 * What residents ask of the player. Each has two answers, and each answer has a cost that comes back some years later.
 * Who asks, and when, is in `campaign/petitions/askers.ts`; the text is in each language's `petitions.json`.
 */

import type { CardId } from './kit';

/** What an answer does. The player is shown every field, by `shared/campaign/effects.ts`. */
export interface Effect {
  /** To the treasury, before the act and the difficulty scale it. */
  coins?: number;
  /** To this year's workers' days, the bridge spans, and the first outpost's wood. */
  days?: number;
  spans?: number;
  wood?: number;
  card?: CardId;
  /** To everyone's exhaustion, and to the town's crime pressure, in points out of 100. */
  weariness?: number;
  crime?: number;
  /** Every ruin in town is repaired. */
  mends?: true;

  // These are the `PERSONAL_EFFECTS`.
  grudgeYears?: number;
  fame?: number;
  schoolYears?: number;
  clearsDebt?: true;
  cures?: true;
  sickens?: true;
  burns?: true;

  // These hold for `LASTING_YEARS` festivals.
  teams?: number;
  licence?: number;
  demandPercent?: number;
  birthPercent?: number;
  soundPercent?: number;
  pushingPercent?: number;
  /** The act's flood or epidemic does no harm. */
  shields?: true;
  /** These change nothing. They remind the player of what the flood or the epidemic will do if it is left alone. */
  floods?: true;
  spreads?: true;
}

/** Those that befall whoever asked, or their household. */
export const PERSONAL_EFFECTS: readonly string[] = [
  'grudgeYears',
  'fame',
  'schoolYears',
  'clearsDebt',
  'cures',
  'sickens',
  'burns',
] satisfies (keyof Effect)[];

export const LASTING_YEARS = 2;

/** For how long a household whose petition got no answer stays off the crew. */
export const IGNORED_GRUDGE_YEARS = 6;

export interface Answer {
  now: Effect;
  /** What comes back, and after how many years. */
  later: Effect;
  years: number;
}

const answer = (now: Effect, years: number, later: Effect): Answer => ({ now, years, later });

/** The first answer grants it, and the second turns it down. One that is ignored comes back as if it were turned down. */
export const PETITIONS = {
  noise: [
    answer({ weariness: -20, soundPercent: -15 }, 2, { demandPercent: -8 }),
    answer({}, 1, { grudgeYears: 4, weariness: 15 }),
  ],
  illness: [answer({ coins: -160, cures: true }, 2, { coins: -100 }), answer({}, 1, { sickens: true, grudgeYears: 4 })],
  campField: [answer({ card: 'camping' }, 2, { crime: 70, weariness: 10 }), answer({}, 1, { demandPercent: -8 })],
  sponsor: [answer({ coins: 600 }, 2, { pushingPercent: 15, demandPercent: -8 }), answer({}, 2, { coins: -80 })],
  brewery: [answer({ card: 'bars' }, 2, { pushingPercent: 12, crime: 70 }), answer({}, 1, { coins: -140 })],
  band: [answer({ coins: -60, fame: 1 }, 2, { coins: -120, fame: 1 }), answer({}, 2, { grudgeYears: 3 })],
  tour: [answer({ coins: -200, fame: 1 }, 1, { teams: -1 }), answer({}, 2, { fame: -1 })],
  overtime: [answer({ coins: -140, weariness: -25 }, 2, { coins: -160 }), answer({}, 1, { teams: -1, grudgeYears: 3 })],
  dance: [answer({ coins: -100, birthPercent: 35 }, 1, { weariness: 12 }), answer({}, 1, { birthPercent: -15 })],
  midwife: [answer({ coins: -260, birthPercent: 60 }, 3, { coins: -260 }), answer({}, 1, { birthPercent: -20 })],
  scholar: [answer({ coins: -120, schoolYears: 4 }, 2, { coins: -100 }), answer({}, 2, { grudgeYears: 4 })],
  truants: [answer({ days: -80, crime: -50 }, 2, { coins: -140 }), answer({}, 2, { crime: 90 })],
  nightWatch: [answer({ days: -80, crime: -80 }, 1, { weariness: 15 }), answer({}, 2, { crime: 100 })],
  debt: [answer({ coins: -160, clearsDebt: true }, 2, { coins: -120 }), answer({}, 1, { crime: 60, grudgeYears: 4 })],
  idleHands: [answer({ coins: -120, days: 220 }, 2, { coins: -120 }), answer({}, 2, { crime: 80 })],
  ruin: [answer({ days: -100, mends: true }, 1, { weariness: 20 }), answer({}, 1, { grudgeYears: 5 })],
  chimneys: [answer({ coins: -80 }, 3, { coins: -80 }), answer({}, 3, { burns: true })],
  families: [answer({ card: 'familyTickets' }, 2, { coins: -180 }), answer({}, 2, { demandPercent: -5 })],
  hawkers: [answer({ card: 'hawkers' }, 2, { coins: -220 }), answer({}, 1, { grudgeYears: 4 })],
  booker: [answer({ coins: -160, card: 'booker' }, 3, { coins: -260 }), answer({}, 2, { demandPercent: -8 })],
  volunteers: [answer({ teams: 2 }, 2, { weariness: 20 }), answer({}, 1, { coins: -100 })],
  memorial: [
    answer({ coins: -160, card: 'sculptures' }, 1, { demandPercent: -10 }),
    answer({}, 1, { licence: -1000, grudgeYears: 5 }),
  ],
  blindEye: [answer({ licence: 1500 }, 2, { licence: -1500 }), answer({}, 1, { coins: -60 })],
  toll: [answer({ coins: 350 }, 2, { demandPercent: -12 }), answer({}, 2, { coins: -200 })],
  homesick: [answer({ days: -60, weariness: -10 }, 2, { coins: -100 }), answer({}, 1, { grudgeYears: 5, days: -80 })],
  oldOaks: [answer({ wood: 50 }, 2, { days: -160 }), answer({}, 2, { coins: -140 })],
  oldBridge: [answer({ coins: -200, spans: 14 }, 3, { coins: -160 }), answer({}, 2, { days: -100 })],
  sandbags: [
    answer({ coins: -160, days: -100, shields: true }, 1, { weariness: 15 }),
    answer({ floods: true }, 2, { coins: -140 }),
  ],
  quarantine: [
    answer({ licence: -1500, shields: true }, 2, { demandPercent: -10 }),
    answer({ spreads: true }, 1, { sickens: true }),
  ],
  buyOut: [answer({ coins: 700, demandPercent: -15 }, 2, { teams: -2 }), answer({}, 1, { coins: -260 })],
} as const satisfies Record<string, readonly [Answer, Answer]>;

export type PetitionId = keyof typeof PETITIONS;
export const PETITION_IDS = Object.keys(PETITIONS) as PetitionId[];
