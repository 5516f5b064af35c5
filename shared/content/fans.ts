/**
 * The kinds of fan. A save knows a kind by its place in this table, so new rows go at the end. Its ledger has a place for
 * each kind, so one more needs a migration.
 */

import type { JoyCause } from './joy';

export interface FanKind {
  /** What the share of an artist's fans who push is multiplied by. */
  keenness: number;
  /** How far back in an audience they start looking for a place, from 0 at the front to 1 at the back. */
  hangsBack: number;
  /** With more than this on their tile they feel squeezed. */
  roomOnTile: number;
  /** They sit down to watch, where there is room and the ground allows. */
  likesToSit: boolean;
  /** The hour at which they go home, unless the act that they came for is still on. */
  bedtime?: number;
  /** How much they mind each thing, where that is not 1. */
  minds: Partial<Record<JoyCause, number>>;
}

export const FANS = {
  diehard: {
    keenness: 1.25,
    hangsBack: 0,
    roomOnTile: 24,
    likesToSit: false,
    minds: {
      view: 1.4,
      atmosphere: 1.5,
      crush: 0.6,
      seating: 0.3,
      look: 0.7,
      needs: 0.7,
      mud: 0.4,
      rain: 0.5,
      clash: 1.3,
    },
  },
  dancer: {
    keenness: 1.05,
    hangsBack: 0,
    roomOnTile: 18,
    likesToSit: false,
    minds: { view: 0.4, sound: 1.5, bleed: 1.3, atmosphere: 1.3, seating: 0.5, dark: 0.5, boredom: 1.3 },
  },
  family: {
    keenness: 0.4,
    hangsBack: 0.25,
    roomOnTile: 11,
    likesToSit: true,
    bedtime: 22.5,
    minds: { atmosphere: 0.3, sound: 0.6, crush: 1.5, queues: 1.4, needs: 1.4, dark: 1.6, upset: 1.6, heat: 1.3 },
  },
  lounger: {
    keenness: 0.5,
    hangsBack: 0.3,
    roomOnTile: 12,
    likesToSit: true,
    minds: { view: 0.6, atmosphere: 0.4, seating: 1.6, look: 1.6, mud: 1.5, walking: 1.2, boredom: 0.5 },
  },
} as const satisfies Record<string, FanKind>;

export type Fan = keyof typeof FANS;
export const FAN_KINDS = Object.keys(FANS) as Fan[];

/** How much a kind of fan minds something, where 1 is usual. */
export const minding = (fan: Fan, cause: JoyCause): number => (FANS[fan] as FanKind).minds[cause] ?? 1;
