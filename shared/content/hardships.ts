/** A campaign's three difficulties. Each also has the perks of the Endless difficulty of the same name. */

import type { Difficulty } from './twists';

interface Hardship {
  /** Added to the treasury that the town is founded with. */
  treasury: number;
  /** A factor on the coins in a petition. */
  petitionCoins: number;
  /** For each hand on the crew who is not a resident. */
  hiredHandCoins: number;
  /** The tickets that the inspector allows a town with no doctor and no police. */
  licence: number;
  /** The years from one of Act 2's floods to the next, and those that Act 3's epidemic lasts. */
  floodEveryYears: number;
  epidemicYears: number;
  /** The share of all fans whom Act 4's rival takes. */
  rivalPercent: number;
}

export const HARDSHIPS: Record<Difficulty, Hardship> = {
  gentle: {
    treasury: 1200,
    petitionCoins: 0.7,
    hiredHandCoins: 15,
    licence: 2000,
    floodEveryYears: 8,
    epidemicYears: 2,
    rivalPercent: 20,
  },
  normal: {
    treasury: 0,
    petitionCoins: 1,
    hiredHandCoins: 30,
    licence: 1000,
    floodEveryYears: 4,
    epidemicYears: 3,
    rivalPercent: 35,
  },
  hard: {
    treasury: -800,
    petitionCoins: 1.4,
    hiredHandCoins: 50,
    licence: 600,
    floodEveryYears: 2,
    epidemicYears: 5,
    rivalPercent: 45,
  },
};
