/** Petitions as they are saved and shown. What each one's answers do is in `shared/content/petitions.ts`. */

import { z } from 'zod';
import { type Answer, type Effect, PERSONAL_EFFECTS, PETITION_IDS, PETITIONS } from '../content/petitions';
import { countSchema } from '../festival/records';
import { message, type Message } from '../text/message';
import { type Refusal, refuse } from '../text/refusals';
import { idSchema } from '../town/people';
import type { TownRecords } from '../town/town';
import { linesOf } from './effects';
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

/** The return of a reply's cost, in words. What would have befallen someone who has since died does not happen. */
export function sequelOf(
  { departed }: TownRecords,
  petition: Petition,
  reply: Reply,
): { year: number; text: Message; effects: Message[] } {
  const [{ kind, name, residentId }, { years, later }] = [petition, answerTo(petition, reply)];
  const year = petition.year + years;
  const hasDied = (departed.find(({ id }) => id === residentId)?.story.at(-1)?.year ?? Infinity) <= year;
  const happened = Object.entries(later).filter(([field]) => !hasDied || !PERSONAL_EFFECTS.includes(field));
  const effects = linesOf(Object.fromEntries(happened)).map(({ text }) => text);
  return {
    year,
    text: hasDied
      ? message('petitions.outlived', { name, subject: message(`petition.${kind}.subject`) })
      : message(`petition.${kind}.${reply === 'granted' ? 'afterYes' : 'afterNo'}`, { name }),
    effects: effects.length > 0 ? effects : [message('petitions.noEffect')],
  };
}

export function checkReply(
  { town, realm }: Pick<Lands, 'town' | 'realm'>,
  petition: Petition,
  reply: Reply,
): Refusal | null {
  const { coins = 0, days = 0 } = answerTo(petition, reply).now;
  if (-days > realm.workDays) return refuse('noWorkDays', { days: -days, left: realm.workDays });
  return coins < 0 ? checkPrice(town, -coins) : null;
}
