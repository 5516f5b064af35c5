/**
 * The deck of kit. A card gives pieces to place, which are rows of `facilities.ts`, or changes a rule by its perks.
 * Each has its text under `card.` in each language's `kit.json`.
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
  crewReach: 1,
  tickets: 1,
  /** On how quickly the needs that can be met by a hawker come on. */
  appetite: 1,
  pushing: 1,
  soundReach: 1,
  bleed: 1,
  nightAtmosphere: 1,
  /** On the joy that is lost to a poor view after dark. */
  nightView: 1,
  /** On the joy that is lost to sun, rain and mud. */
  weather: 1,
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
  mediumStages: pieces('mediumStage', 2),
  mainStage: pieces('largeStage', 1),
  screens: pieces('videoScreen', 4),
  towers: pieces('delayTower', 4),
  thrusts: pieces('thrust', 3),
  mats: pieces('trackway', 16),
  sails: pieces('shadeSail', 8),
  masts: pieces('lightMast', 4),
  signposts: pieces('signpost', 6),
  shuttle: pieces('shuttleStop', 1),
  camping: pieces('campsite', 1),
  disco: pieces('silentDisco', 1),
  hills: pieces('viewingHill', 4),
  misters: pieces('mistArch', 6),
  sculptures: pieces('sculpture', 3),
  playgrounds: pieces('playground', 3),
  grove: pieces('hammocks', 6),
  bars: pieces('beerTent', 3),
  fairground: pieces('bigWheel', 1),
  crafts: pieces('craftStall', 6),
  kitchens: pieces('foodCourt', 2),

  moreCrew: { perks: { teams: 2 } },
  radios: { perks: { crewPace: 1, crewReach: 0.5 } },
  booker: { perks: { billed: 1 } },
  greenRoom: { perks: { stars: 0.6, pushing: 0.05 } },
  timedTickets: { perks: { arrivalHours: -0.5 } },
  familyTickets: { perks: { families: 0.15, tickets: 0.03 } },
  hawkers: { perks: { appetite: -0.3 } },
  bigRig: { perks: { soundReach: 0.3, nightAtmosphere: 0.2 } },
  lineArrays: { perks: { bleed: -0.85, soundReach: -0.05 } },
  lasers: { perks: { nightAtmosphere: 0.3, nightView: -0.6, pushing: 0.1 } },
  ponchos: { perks: { weather: -0.75 } },
  finale: { perks: { fireworks: 1 } },
} as const satisfies Record<string, Card>;

export type CardId = keyof typeof CARDS;
export const CARD_IDS = Object.keys(CARDS) as CardId[];

export const cardOf = (id: CardId): Card => CARDS[id];

/** `more` is what the festival's terms add, besides its cards. */
export function perksOf(cards: readonly CardId[], more: readonly Partial<Perks>[] = []): Perks {
  const perks = { ...PLAIN_PERKS };
  for (const name of Object.keys(perks) as (keyof Perks)[]) {
    perks[name] += sumOf(cards, (id) => cardOf(id).perks?.[name] ?? 0) + sumOf(more, (each) => each[name] ?? 0);
  }
  return perks;
}

/** How many of each piece are owned, standing or not. */
export type Pieces = Partial<Record<KitKind, number>>;
