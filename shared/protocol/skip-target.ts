/** What a hint can wait for, and so what a skip ahead can be aimed at. */

import { z } from 'zod';
import { hourAt } from '../clock';
import type { Hud } from './snapshot';

export const skipTargetSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('peak'), least: z.int().min(0) }),
  z.object({ kind: z.literal('lateEvening') }),
  z.object({ kind: z.literal('everyoneHome') }),
]);
export type SkipTarget = z.infer<typeof skipTargetSchema>;

/** From half an hour into the headliner's set, until the next morning. */
export const isLate = (time: number): boolean => hourAt(time) >= 21.5 || hourAt(time) < 10;

export function isReached(target: SkipTarget, now: Pick<Hud, 'time' | 'maxAttendeesEver' | 'canSkip'>): boolean {
  switch (target.kind) {
    case 'peak':
      return now.maxAttendeesEver >= target.least;
    case 'lateEvening':
      return isLate(now.time);
    case 'everyoneHome':
      return now.canSkip;
  }
}
