/** What each topic of the morning report is given, and what it gives back. */

import type { Conditions } from '#main/simulation/town/conditions';
import type { Town } from '#main/simulation/town/state';
import type { Finding } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import type { Year } from '#shared/town/records';

/** Last year's record, together with the town as it stands now. */
export interface Evidence extends Year {
  town: Town;
  now: Conditions;
  /** What the festival's grounds need. */
  festivalAdvice: Message[];
  /** The tax that would bring in most next year. */
  bestTaxPercent: number;
}

export type Reading = Omit<Finding, 'topic'>;

/** For a list in which `false` stands for a part that does not apply. */
export const thoseThatApply = (...parts: (Message | false)[]): Message[] => parts.filter((part) => part !== false);

/** Whole sentences, one after another. Null if there are none. */
export const paragraphOf = (sentences: readonly Message[]): Message | null =>
  sentences.length > 0 ? sentences.reduce((start, next) => message('report.sentences', { start, next })) : null;
