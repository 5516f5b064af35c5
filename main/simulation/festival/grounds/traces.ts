/** What a crowd leaves behind that is only there to be seen: trails in the grass, and litter. No rule reads them. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { hourAt, TICKS_PER_MINUTE } from '#shared/clock';
import { TILE_COUNT } from '#shared/grid';
import type { FestivalWorld } from '../world';
import { FULL_WEAR } from './wear';

const TRACES = {
  everyTicks: 5 * TICKS_PER_MINUTE,
  /** Each time, a tile is trodden this much for each person who is crossing it at this speed or more. */
  footfall: 4,
  walkingMetresPerSecond: 0.5,
  /** Each time, one person in so many drops something. */
  dropsOneIn: 5,
  /** The share of a trail that is still there the next morning. */
  overnightShare: 0.6,
  /** Between these hours the litter is picked up, by this much each time. */
  sweeping: { from: 8, to: 10, litter: 11 },
} as const;

export function leaveTraces({ festival: { trodden, litter }, crowd: { people }, time }: FestivalWorld): void {
  if (time % TRACES.everyTicks !== 0) return;
  const { velocityX, velocityZ, identity } = people.columns;
  const { footfall, walkingMetresPerSecond: walking, dropsOneIn, sweeping } = TRACES;
  for (let person = 0; person < people.count; person++) {
    const tile = tileOfPerson(people, person);
    if (velocityX[person] * velocityX[person] + velocityZ[person] * velocityZ[person] > walking * walking) {
      trodden[tile] = Math.min(FULL_WEAR, trodden[tile] + footfall);
    } else if ((identity[person] + time / TRACES.everyTicks) % dropsOneIn === 0) {
      litter[tile] = Math.min(FULL_WEAR, litter[tile] + 1);
    }
  }
  if (hourAt(time) < sweeping.from || hourAt(time) >= sweeping.to) return;
  for (let tile = 0; tile < TILE_COUNT; tile++) litter[tile] = Math.max(0, litter[tile] - sweeping.litter);
}

export function regrowTrails({ festival }: FestivalWorld): void {
  festival.trodden = festival.trodden.map((wear) => wear * TRACES.overnightShare);
}
