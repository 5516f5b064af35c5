/**
 * What people want from facilities. Times are in simulated seconds, which are minutes on the clock.
 *
 * A save knows a need by its place in this table, so new rows go at the end. Someone who has several needs at once
 * sees to the earliest row first. Each row has its text under `need.` in each language's `content.json`.
 */

export interface Onset {
  /** How long a person lasts between one visit and the next. */
  everySeconds: number;
  /** How long they last after coming in, as a range of shares of that. */
  firstAfter: readonly [least: number, most: number];
  /** It comes on this many times as fast in a heat wave. */
  heatFactor: number;
  /** How long they put it off, to stay with the act that they came for. */
  holdOnSeconds: number;
  /** Unmet for this long, it sends them home. */
  giveUpSeconds: number;
  /** A hawker can meet it in the crowd. */
  isHawked?: boolean;
  /** Only a treat has this. Nobody suffers for want of one, or goes for one that costs more than this many tiles' walk. */
  worthTiles?: number;
}

interface Need {
  /** How it comes on with time. Null for a need that something else has to cause. */
  onset: Onset | null;
}

export const NEEDS = {
  toilet: {
    onset: { everySeconds: 520, firstAfter: [0.15, 1.15], heatFactor: 1.6, holdOnSeconds: 130, giveUpSeconds: 280 },
  },
  hunger: {
    onset: {
      everySeconds: 620,
      firstAfter: [0.1, 1.1],
      heatFactor: 1.6,
      holdOnSeconds: 130,
      giveUpSeconds: 280,
      isHawked: true,
    },
  },
  /** Caused by a crush or a mishap, and never put off. */
  injury: { onset: null },
  /** On a mild day a meal nearly covers it. A heat wave makes it the most pressing need of all. */
  thirst: {
    onset: {
      everySeconds: 700,
      firstAfter: [0.3, 1.2],
      heatFactor: 3,
      holdOnSeconds: 130,
      giveUpSeconds: 600,
      isHawked: true,
    },
  },
  /** A ride, a drink at the bar or a look round the stalls. */
  outing: {
    onset: {
      everySeconds: 360,
      firstAfter: [0.1, 0.9],
      heatFactor: 1,
      holdOnSeconds: Infinity,
      giveUpSeconds: Infinity,
      worthTiles: 22,
    },
  },
} as const satisfies Record<string, Need>;

export type NeedKind = keyof typeof NEEDS;
export const NEED_KINDS = Object.keys(NEEDS) as NeedKind[];

/** The needs that come on with time. */
export type TimedNeed = { [Kind in NeedKind]: (typeof NEEDS)[Kind]['onset'] extends null ? never : Kind }[NeedKind];
const isTimedNeed = (kind: NeedKind): kind is TimedNeed => NEEDS[kind].onset !== null;
export const TIMED_NEEDS = NEED_KINDS.filter(isTimedNeed);

export const isTreat = (kind: NeedKind): boolean => 'worthTiles' in (NEEDS[kind].onset ?? {});
/** The needs that send someone home in the end. */
export const PRESSING_NEEDS = TIMED_NEEDS.filter((kind) => !isTreat(kind));
