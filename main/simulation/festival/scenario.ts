/** What makes one festival a different game from another. The festival's rules read this, and never ask for a mode. */

import type { Hands } from '#shared/content/crew';
import type { Boost } from '#shared/content/facility';
import type { Perks } from '#shared/content/kit';
import type { Landscape } from '#shared/content/landscape';
import type { Artist, WeatherKind } from '#shared/festival/records';
import type { Layout } from '#shared/grounds/grounds';
import type { Parade } from '#shared/scenario/plan';
import type { Approach } from './entry/forecourts';
import type { Festival } from './state';

/** `World` is the festival's world. It is a parameter only because that world holds its scenario. */
export interface Scenario<World> {
  /** The map of a new game. */
  map(seed: number): Layout;
  landscape: Landscape;
  rules: Rules;
  /** The line-up's source: books whatever is due. It is called each minute on the clock, and when the clock jumps. */
  bookLineup(world: World): void;
  /** The peak that a day is booked for. Left out, it follows from the record. */
  peakOn?(day: number): number;
  /** What will go wrong on a day. Left out, it is drawn from the seed. */
  omensOn?(day: number): Festival['omens'];
  /** The route of a float, which is then the oldest building. */
  parade?: Parade;
  /** Each may end the game or move it on. They are judged in this order, after every tick and every command. */
  objectives: readonly ((world: World) => void)[];

  /** Sets the scene of a new game, after its first bookings. */
  open?(world: World): void;
  /** Runs whatever goes on beside the festival up to the clock: after every tick, and before a day's books close. */
  keepUp?(world: World): void;
  /** The terms as they stand now. Whatever changes them must put them in `world.terms` again. */
  terms?(layout: Layout): Terms;
  /** The ways by which fans walk to the gates. Whatever changes them must call `relayForecourts`. */
  approach?(layout: Layout): Approach;
  /** Called once the grounds have gained or lost a plot. */
  onFenceMoved?(world: World): void;
}

export interface Rules {
  /** Whether deaths add up towards the limit over the whole run, or start again each day. */
  deathsCountFor: 'run' | 'day';
  /** This many flops in a row shut the festival down. With null, none do. */
  flopLimit: number | null;
  /** Each morning is saved, so that a lost day can be played again. */
  keepsMornings: boolean;
  /** Record crowds earn picks of kit, and each morning offers goals that pay in it. */
  earnsKit: boolean;
  /** Its end goes into the list of best runs. */
  isRanked: boolean;
  /** It tells the player how each day went in a report of its own, so the festival need not. */
  hasOwnReport: boolean;
}

/** All that the world beyond the fence does to the festival. */
export interface Terms {
  /** The most tickets that are sold for one day. */
  ticketCap: number | null;
  /** The only plots that may be annexed. With no such list, the record earns plots instead. */
  claimedPlots?: readonly number[];
  /** How many teams there are and how many artists can be billed, before any cards. Left out, the record decides. */
  teams?: number;
  billed?: number;
  /** Who is in each team, if they are not all alike. There are then just as many teams as this lists. */
  crew?: readonly Hands[];
  /** Artists who live here, and are on offer every day. */
  locals?: readonly LocalArtist[];
  /** Added to the rules that cards change. */
  perks?: readonly Partial<Perks>[];
  /** The chance of each kind of weather on a day, if it is not the usual. */
  weather?: Record<WeatherKind, number>;
  /** Multipliers on artists' crowds, and on the speed of counters. */
  factors: Record<'draw' | Boost, number>;
}

export interface LocalArtist extends Pick<Artist, 'name' | 'genre' | 'stars'> {
  canHeadline: boolean;
}

/** For a festival that stands alone. */
export const PLAIN_TERMS: Terms = { ticketCap: null, factors: { draw: 1, serving: 1 } };

/** For a festival that has nothing to win or lose. */
export const NO_STAKES: Rules = {
  deathsCountFor: 'day',
  flopLimit: null,
  keepsMornings: false,
  earnsKit: false,
  isRanked: false,
  hasOwnReport: false,
};
