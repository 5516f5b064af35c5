/**
 * What a night is worth. Every few minutes each person's *mood* is taken: 1, less a share for each thing that is wrong.
 * Their *joy* is the mean of those moods, in which a show counts for more than a walk.
 */

/** How much each kind of moment counts. */
export const WEIGHTS = {
  passing: 1,
  show: 2,
  favourite: 4,
  outing: 16,
  play: 8,
  fireworks: 8,
  shuttle: 16,
  bedtime: 50,
} as const;

/** What is left of someone's joy if they never see the act that they came for, and if they go home early. */
export const KEPT = { unseen: 0.4, cutShort: 0.7 } as const;

/** The share of a mood that each thing takes at its worst. What a kind of fan minds multiplies it. */
export const LOSSES = {
  /** For each star short of the most, and again for the square of that; and for an artist whom they do not love. */
  perStar: 0.03,
  perStarSquared: 0.014,
  unloved: 0.03,
  silence: 0.55,
  clash: 0.2,
  view: 0.42,
  sound: 0.52,
  bleed: 0.5,
  atmosphere: 0.26,
  crush: 0.4,
  sun: 0.04,
  heatwave: 0.25,
  rain: 0.2,
  mud: 0.22,
  seating: 0.24,
  dark: 0.4,
  queues: 0.5,
  gates: 0.7,
  needs: 0.5,
  walking: 0.14,
  heldUp: 0.4,
  boredom: 0.2,
  look: 0.42,
  upset: 0.3,
  fright: 0.6,
  /** Nothing alone takes more than this. */
  most: 0.9,
} as const;

export const ATMOSPHERE = {
  /** It is at its height with this many on a tile, or this many where people sit. */
  closeTile: 11,
  seatedTile: 5,
  /** What is left of it before an empty house, by day, and at night under a floodlight. */
  emptyHouse: 0.35,
  byDay: 0.9,
  inGlare: 0.7,
  atPeak: 1.25,
  byTemper: { gentle: 0.85, steady: 1, fiery: 1.2, proud: 1 },
  /** From this much on, it is what people think about. */
  electricFrom: 0.85,
} as const;

export const COMFORT = {
  /** The squeeze is at its worst with this many more on a tile than someone has room for. */
  crushedOverTile: 14,
  /** What is left of that by a pit team or in a mist, of a walk by signs or stewards, and of the look in a show. */
  withRelief: 0.5,
  withSigns: 0.4,
  lookInShow: 0.8,
  pavingHeat: 1.8,
  /** The hours of sun and of darkness. */
  sun: [11, 18],
  darkFrom: 20,
  darkUntil: 6,
  /** A need is at its worst once it has gone unmet for this long. */
  desperateSeconds: 230,
  /** A wait at the gates is minded from the first of these, and most from the second. */
  gateSeconds: [14, 50],
  /** In this mood or better, people think of what they are enjoying. */
  pleasedFrom: 0.72,
  prettyFromLook: 85,
} as const;
