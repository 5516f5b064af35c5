import type { ReactNode } from 'react';
import type { Message, MessageId, ParamsFor } from '#shared/text/message';
import { markedUp, t } from '#shared/text/translate';

/** Like `t`, but keeps a message's `<b>`, `<small>` and `<kbd>` as elements. What fills a blank is always plain text. */
export function rich(said: Message): ReactNode;
export function rich<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): ReactNode;
export function rich(said: Message | MessageId, params?: unknown): ReactNode {
  let key = 0;
  const whole = typeof said === 'string' ? { id: said, params: params as Message['params'] } : said;
  return markedUp<ReactNode>(whole, (Tag, parts) => <Tag key={key++}>{parts}</Tag>);
}

/** Whole sentences, one after another. Not every language puts a space between them. */
export const paragraph = (sentences: readonly string[]): string =>
  sentences.reduce((start, next) => (start ? t('report.sentences', { start, next }) : next), '');
