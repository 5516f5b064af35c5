import { z } from 'zod';
import { landscapeSchema } from '#shared/content/landscape';
import { crowdSizeSchema } from '#shared/player/set-up';

/** It keeps its own landscape, since its grounds may have been copied from any game. */
export const sandboxSchema = z.object({ tickets: crowdSizeSchema, landscape: landscapeSchema });
export type Sandbox = z.infer<typeof sandboxSchema>;

/** Artists are booked for at least this many, so that their sizes can be scaled up again from a day with no tickets. */
const LEAST_BOOKED = 400;

export const crowdBookedFor = (tickets: number): number => Math.max(LEAST_BOOKED, tickets);
