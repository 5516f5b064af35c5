/** The campaign's four acts: how far a game has got, and the numbers that ending each act asks for. */

import { z } from 'zod';
import { countSchema } from '../festival/records';
import type { WorldSize } from '../grounds/valley';
import { type LabelId, message, type Message } from '../text/message';

export const ACTS = [1, 2, 3, 4] as const;
const actSchema = z.literal(ACTS);
export type Act = z.infer<typeof actSchema>;

export const actName = (act: Act): Message => message(`act.${act}.name`);

/** What each act lets the player do, as the saga lists it. The rules themselves ask `checkAct`. */
export const ACT_OPENS: Record<Act, readonly LabelId[]> = {
  1: ['act.opens.festivalAndTown', 'act.opens.roads', 'act.opens.kit1'],
  2: ['act.opens.outposts', 'act.opens.supplyRuns', 'act.opens.moreGrounds', 'act.opens.kit2'],
  3: ['act.opens.districts', 'act.opens.chains', 'act.opens.services', 'act.opens.stops', 'act.opens.kit3'],
  4: ['act.opens.banners', 'act.opens.kit4', 'act.opens.finale'],
};

/** What each act has to contend with. The inspector stays for the acts after the first. */
export const ACT_PRESSURES = { 1: 'inspector', 2: 'flood', 3: 'epidemic', 4: 'rival' } as const;
export type Pressure = (typeof ACT_PRESSURES)[Act];

export const actStateSchema = z.object({
  /** It never goes back. */
  currentAct: actSchema,
  /** The day on which each act so far began, and then the day of the finale. */
  days: z.array(countSchema).min(1).max(5),
  /** The time at which an act last ended, which keeps two from ending in one tick. */
  openedAt: countSchema.nullable(),
});
export type ActState = z.infer<typeof actStateSchema>;

export const isWon = ({ days }: ActState): boolean => days.length > ACTS.length;

/** The numbers that the thresholds ask for. */
export const configSchema = z.object({
  act1: z.object({ minAttendees: countSchema }),
  act2: z.object({ minClaimedTerritories: countSchema }),
  act3: z.object({ minDistricts: countSchema, minSettlements: countSchema, minAttendees: countSchema }),
  finale: z.object({ minPopulation: countSchema, minBanners: countSchema, minAttendees: countSchema }),
});
export type Config = z.infer<typeof configSchema>;

/**
 * The values that `minClaimedTerritories` may take. Every valley of a size has room for `most` claims and for the rest
 * of the campaign.
 */
export const CLAIM_RANGES: Record<WorldSize, { least: number; usual: number; most: number }> = {
  small: { least: 1, usual: 2, most: 6 },
  medium: { least: 1, usual: 3, most: 9 },
  large: { least: 1, usual: 4, most: 12 },
};

/** What the `actCompleted` and `actStarted` events carry. */
export interface Transition {
  previousAct: Act;
  newAct: Act;
  transitionDay: number;
  trigger: 'on_action';
}
