/** Petitions as they are saved and shown. What each one's answers do is in `shared/content/petitions.ts`. */

import { z } from 'zod';
import { type Answer, type Effect, PETITION_IDS, PETITIONS } from '../content/petitions';
import { countSchema } from '../festival/records';
import { message, type Message } from '../text/message';
import { type Refusal, refuse } from '../text/refusals';
import { idSchema } from '../town/people';
import type { Lands } from './lands';
import { checkPrice } from './lots';

export const petitionSchema = z.object({
  kind: z.enum(PETITION_IDS),
  /** Whoever asked. Their name is kept too, since what comes of it may outlive them. */
  residentId: idSchema,
  name: z.string().max(500),
  /** The town's year in which it was asked. */
  year: countSchema,
  /** What its coins are multiplied by. */
  scale: z.number().min(0).max(100),
  /** Null while it is open. It can be answered until the next dawn. */
  reply: z.enum(['granted', 'refused', 'ignored']).nullable(),
});
export type Petition = z.infer<typeof petitionSchema>;
export type Reply = NonNullable<Petition['reply']>;

/** Only the latest can be open. */
export const openPetitionIn = (petitions: readonly Petition[]): Petition | undefined =>
  petitions.at(-1)?.reply === null ? petitions.at(-1) : undefined;

/** What a reply does, with the coins as they are for this petition. */
export function answerTo({ kind, scale }: Petition, reply: Reply): Answer {
  const { now, years, later } = PETITIONS[kind][reply === 'granted' ? 0 : 1];
  const scaled = (effect: Effect): Effect =>
    effect.coins ? { ...effect, coins: 10 * Math.round((effect.coins * scale) / 10) } : effect;
  return { now: scaled(now), years, later: scaled(later) };
}

/** What is said when the cost of a reply comes back. */
export const sequelOf = ({ kind, name }: Petition, reply: Reply): Message =>
  message(`petition.${kind}.${reply === 'granted' ? 'afterYes' : 'afterNo'}`, { name });

export function checkReply(
  { town, realm }: Pick<Lands, 'town' | 'realm'>,
  petition: Petition,
  reply: Reply,
): Refusal | null {
  const { coins = 0, days = 0 } = answerTo(petition, reply).now;

  if (-days > realm.workDays) return refuse('noWorkDays', { days: -days, left: realm.workDays });
  return coins < 0 ? checkPrice(town, -coins) : null;
}
