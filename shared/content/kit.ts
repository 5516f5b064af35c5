/**
 * The deck of kit. A card gives pieces to place, which are rows of `facilities.ts`, or changes a rule by its perks.
 * Each has its text under `card.` in `assets/locales/en/kit.json`.
 */

import { sumOf } from '../maths';
import type { KitKind } from './facilities';

/** The rules that cards change, as they are without any. A card's figures are added to these. */
const PLAIN_PERKS = {
  /** How many more teams and billed artists there are, and how many stars better every artist plays. */
  teams: 0,
  billed: 0,
  stars: 0,
  /** The share of all fans who are families besides those that the genres bring. */
  families: 0,
  /** 1 if the night ends in fireworks, which nobody leaves before. */
  fireworks: 0,
  // The rest are factors.
  crewPace: 1,
  serving: 1,
  needs: 1,
  pushing: 1,
  soundReach: 1,
  bleed: 1,
  nightAtmosphere: 1,
  /** On the joy that is lost to rain and mud. */
  wet: 1,
  /** On how long before their set fans start to come. */
  arrivalHours: 1,
};
export type Perks = typeof PLAIN_PERKS;

export interface Card {
  /** The pieces that it gives. Such a card can come up again, and one that changes a rule cannot. */
  gives?: { kind: KitKind; count: number };
  perks?: Partial<Perks>;
}

const pieces = (kind: KitKind, count: number): Card => ({ gives: { kind, count } });

export const CARDS = {
  mediumStages: pieces('mediumStage', 1),
  mainStage: pieces('largeStage', 1),
  screens: pieces('videoScreen', 2),
  towers: pieces('delayTower', 2),
  thrusts: pieces('thrust', 2),
  mats: pieces('trackway', 10),
  sails: pieces('shadeSail', 4),
  masts: pieces('lightMast', 3),
  signposts: pieces('signpost', 4),
  shuttle: pieces('shuttleStop', 1),
  camping: pieces('campsite', 1),
  disco: pieces('silentDisco', 1),
  hills: pieces('viewingHill', 2),
  misters: pieces('mistArch', 4),
  sculptures: pieces('sculpture', 2),
  playgrounds: pieces('playground', 2),
  grove: pieces('hammocks', 3),
  bars: pieces('beerTent', 2),
  fairground: pieces('bigWheel', 1),
  crafts: pieces('craftStall', 4),
  kitchens: pieces('foodCourt', 1),
  washrooms: pieces('toiletBlock', 2),

  moreCrew: { perks: { teams: 1 } },
  radios: { perks: { crewPace: 0.8 } },
  booker: { perks: { billed: 1 } },
  greenRoom: { perks: { stars: 0.3, pushing: 0.05 } },
  timedTickets: { perks: { arrivalHours: -0.4 } },
  familyTickets: { perks: { families: 0.15 } },
  wristbands: { perks: { serving: 0.6, needs: 0.05 } },
  bigRig: { perks: { soundReach: 0.25 } },
  lineArrays: { perks: { bleed: -0.5, soundReach: -0.05 } },
  lasers: { perks: { nightAtmosphere: 0.25, pushing: 0.1 } },
  ponchos: { perks: { wet: -0.75 } },
  finale: { perks: { fireworks: 1 } },
} as const satisfies Record<string, Card>;

export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

export const cardOf = (id: CardId): Card => CARDS[id];

export function perksOf(cards: readonly CardId[]): Perks {
  const perks = { ...PLAIN_PERKS };
  for (const name of Object.keys(perks) as (keyof Perks)[]) {
    perks[name] += sumOf(cards, (id) => cardOf(id).perks?.[name] ?? 0);
  }
  return perks;
}

/** How many of each piece are owned, standing or not. */
export type Pieces = Partial<Record<KitKind, number>>;
