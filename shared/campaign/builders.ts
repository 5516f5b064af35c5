/** Gangs of builders can be hired from outside the valley, for the work that the town's own hands leave undone. */

import { clamp, sumOf } from '../maths';

export const GANG_DAYS = 200;
/** What each gang in turn asks for a day. They are paid only for the days that they work. */
export const GANG_DAY_COINS = [2, 4, 6] as const;
export const MOST_GANGS = GANG_DAY_COINS.length;

/** The cheapest gang works first. */
export const gangWagesFor = (days: number): number =>
  sumOf([...GANG_DAY_COINS.entries()], ([gang, coins]) => coins * clamp(days - gang * GANG_DAYS, 0, GANG_DAYS));
