/** The saved state of the kit, the crew, the incidents and the goals, which the window shows as it is. */

import { z } from 'zod';
import { JOB_KINDS } from '../content/crew';
import { KIT_KINDS } from '../content/facilities';
import { FAN_KINDS } from '../content/fans';
import { INCIDENT_IDS } from '../content/incidents';
import { JOY_CAUSES } from '../content/joy';
import { CARD_IDS } from '../content/kit';
import { tileSchema, WORLD_METRES } from '../grid';
import { longList } from '../long-list';
import { countSchema, nameSchema } from './records';

const cardSchema = z.enum(CARD_IDS);
export const CARDS_OFFERED = 3;

export const kitSchema = z.object({
  /** In the order in which they were picked. */
  cards: longList(cardSchema),
  pieces: z.partialRecord(z.enum(KIT_KINDS), countSchema),
  /** A pick waits until it is made, so several can be owed. `offer` is for the first of them. */
  picksOwed: countSchema,
  offer: z.array(cardSchema).max(CARDS_OFFERED),
});
export type Kit = z.infer<typeof kitSchema>;

export const jobSchema = z.enum(JOB_KINDS);

const orderSchema = z.object({ job: jobSchema, post: tileSchema });
export type Order = z.infer<typeof orderSchema>;

export const incidentIdSchema = z.enum(INCIDENT_IDS);

const metresSchema = z.number().min(0).lt(WORLD_METRES);

/** Its `job` and `post` are those of this hour: by the player's orders, or else of its own choosing. */
export const teamSchema = orderSchema.extend({
  orders: z.object({ day: orderSchema.nullable(), night: orderSchema.nullable() }),
  x: metresSchema,
  z: metresSchema,
  /** The tiles that it has yet to walk, the next one last. */
  path: longList(tileSchema),
  isAtWork: z.boolean(),
  /** The incident that has called it from its post. */
  calledTo: incidentIdSchema.nullable(),
  /** How long it has spent on that, or on its present patient. */
  workSeconds: countSchema,
  /** Those whom it has pulled out or treated today. */
  rescues: countSchema.default(0),
});
export type Team = z.infer<typeof teamSchema>;

export const answerSchema = z.literal([0, 1]);

/** There is never more than one of a kind at once. */
export const incidentSchema = z.object({
  kind: incidentIdSchema,
  tile: tileSchema,
  /** The stage or facility that it concerns, or 0. */
  buildingId: countSchema,
  strikesAt: countSchema,
  /** Null until it has struck. */
  endsAt: countSchema.nullable(),
  answer: answerSchema.nullable(),
});
export type Incident = z.infer<typeof incidentSchema>;

export const CHALLENGE_KINDS = [
  'ovation',
  'fullHouse',
  'pleaseFans',
  'cutLoss',
  'noHarm',
  'fewCrashers',
  'drill',
] as const;
export type ChallengeKind = (typeof CHALLENGE_KINDS)[number];

/** One of a day's optional goals. (In the code, a *goal* is what a person is making for.) */
export const challengeSchema = z.object({
  kind: z.enum(CHALLENGE_KINDS),
  target: z.number(),
  /** Each kind is about one of these three at most. */
  artist: nameSchema,
  fan: z.enum(FAN_KINDS),
  cause: z.enum(JOY_CAUSES),
  prize: z.enum(KIT_KINDS),
  /** Null until the day is over. */
  isMet: z.boolean().nullable(),
  /** The figure that it was judged by, if there was one. */
  result: z.number().nullable().default(null),
});
export type Challenge = z.infer<typeof challengeSchema>;
