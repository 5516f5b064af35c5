/** What makes one festival a different game from another. The festival's rules read this, and never ask for a mode. */

import type { Boost } from '#shared/content/facility';
import type { Layout } from '#shared/grounds/grounds';

/** `World` is the festival's world. It is a parameter only because that world holds its scenario. */
export interface Scenario<World> {
  /** The map of a new game. */
  map(seed: number): Layout;
  rules: Rules;
  /** The line-up's source: books whatever is due. It is called each minute on the clock, and when the clock jumps. */
  bookLineup(world: World): void;
  /** Each may end the game or move it on. They are judged in this order, after every tick and every command. */
  objectives: readonly ((world: World) => void)[];

  /** Sets the scene of a new game, after its first bookings. */
  open?(world: World): void;
  /** Runs whatever goes on beside the festival up to the clock: after every tick, and before a day's books close. */
  keepUp?(world: World): void;
  /** The terms as they stand now. Whatever changes them must put them in `world.terms` again. */
  terms?(): Terms;
}

export interface Rules {
  /** Whether deaths add up towards the limit over the whole run, or start again each day. */
  deathsCountFor: 'run' | 'day';
  /** This many flops in a row shut the festival down. With null, none do. */
  flopLimit: number | null;
  /** Each morning is saved, so that a lost day can be played again. */
  keepsMornings: boolean;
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
  /** Multipliers on the share of fans who push, on artists' crowds, and on the speed of counters. */
  factors: Record<'pushing' | 'draw' | Boost, number>;
}

/** For a festival that stands alone. */
export const PLAIN_TERMS: Terms = { ticketCap: null, factors: { pushing: 1, draw: 1, serving: 1, healing: 1 } };
