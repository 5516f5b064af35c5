/**
 * What can be changed about an Endless festival before it starts. Each row has its text under `twist.`, `difficulty.` or
 * `starterKit.` in each language's `starts.json`. A start's code knows a row by its place, so new ones go at the end.
 */

import type { CardId, Perks } from './kit';
import type { Arrivals } from './landscape';

export interface Twist {
  /** Added to the rules that cards change. */
  perks?: Partial<Perks>;
  /** A factor on each day's crowd, and so on how fast the record grows. */
  draw?: number;
  /** The chance of each kind of weather on a day, in place of the usual. */
  weather?: { rain: number; heatwave: number };
  arrivals?: Arrivals;
}

const TWIST_ROWS = {
  washout: { weather: { rain: 0.85, heatwave: 0 } },
  scorcher: { weather: { rain: 0, heatwave: 0.85 } },
  railway: { arrivals: { by: 'train', everyMinutes: 60 } },
  shortHanded: { perks: { teams: -1, crewPace: 0.5 } },
  superfans: { perks: { pushing: 0.15, stars: 0.5 } },
  schoolHolidays: { perks: { families: 0.3 } },
  noiseLimit: { perks: { soundReach: -0.3, bleed: -0.5 } },
  bigAppetites: { perks: { appetite: 0.4 } },
  lastMinute: { perks: { arrivalHours: -0.45 } },
  hotTicket: { draw: 1.12, perks: { billed: 1 } },
} as const satisfies Record<string, Twist>;
export type TwistId = keyof typeof TWIST_ROWS;
export const TWIST_IDS = Object.keys(TWIST_ROWS) as TwistId[];
export const TWISTS: Record<TwistId, Twist> = TWIST_ROWS;

/** A day has only one kind of weather, so two twists of it cannot both hold. */
export const twistsClash = (a: TwistId, b: TwistId): boolean =>
  a !== b && TWISTS[a].weather !== undefined && TWISTS[b].weather !== undefined;

export const DIFFICULTY_IDS = ['gentle', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];
export const DIFFICULTIES: Record<Difficulty, Twist> = {
  gentle: { draw: 0.9, perks: { pushing: -0.25, teams: 1 } },
  normal: {},
  hard: { draw: 1.08, perks: { pushing: 0.12, weather: 0.3 } },
};

/** The cards that a festival can begin with, and the Tour's stars that bring each hand. */
const STARTER_ROWS = {
  none: { stars: 0, cards: [] },
  fete: { stars: 2, cards: ['crafts', 'playgrounds'] },
  allWeather: { stars: 8, cards: ['mats', 'sails', 'ponchos'] },
  roadCrew: { stars: 14, cards: ['moreCrew', 'signposts'] },
  allNighter: { stars: 21, cards: ['disco', 'masts', 'lasers'] },
  arena: { stars: 30, cards: ['mainStage', 'screens', 'towers'] },
} as const satisfies Record<string, { stars: number; cards: readonly CardId[] }>;
export type StarterKit = keyof typeof STARTER_ROWS;
export const STARTER_KIT_IDS = Object.keys(STARTER_ROWS) as StarterKit[];
export const STARTER_KITS: Record<StarterKit, { stars: number; cards: readonly CardId[] }> = STARTER_ROWS;
