/** What a night is judged by. Each entry has its text under `joy.` in each language's `joy.json`. */

/**
 * The ways in which joy is lost. A save knows them by their place in this list, so new ones go at the end. Its ledger has
 * a place for each cause and each delight, so one more of either needs a migration.
 */
export const JOY_CAUSES = [
  'music',
  'silence',
  'clash',
  'view',
  'sound',
  'bleed',
  'atmosphere',
  'crush',
  'heat',
  'rain',
  'mud',
  'seating',
  'dark',
  'queues',
  'gates',
  'needs',
  'walking',
  'boredom',
  'look',
  'upset',
  /** They never saw the act that they came for, or went home early. */
  'missed',
  /** A gatecrasher got in on their ticket. */
  'crashers',
] as const;
export type JoyCause = (typeof JOY_CAUSES)[number];

/** What someone with nothing much to complain of is enjoying. */
export const DELIGHTS = ['content', 'favourite', 'electric', 'discovery', 'resting', 'outing', 'pretty'] as const;
export type Delight = (typeof DELIGHTS)[number];

export const THOUGHTS = [...DELIGHTS, ...JOY_CAUSES] as const;
export type Thought = (typeof THOUGHTS)[number];

/** Those that are thought in an audience. */
export const SHOW_THOUGHTS: readonly Thought[] = [
  'favourite',
  'electric',
  'discovery',
  'music',
  'silence',
  'clash',
  'view',
  'sound',
  'bleed',
  'atmosphere',
  'seating',
];

export const MOST_JOY = 100;
