import type { ReactNode } from 'react';
import type { Message, MessageId, ParamsFor } from '#shared/text/message';
import { markedUp } from '#shared/text/translate';

/** Like `t`, but keeps a message's `<b>`, `<small>` and `<kbd>` as elements. What fills a blank is always plain text. */
export function rich(said: Message): ReactNode;
export function rich<Id extends MessageId>(id: Id, ...params: ParamsFor<Id>): ReactNode;
export function rich(said: Message | MessageId, params?: unknown): ReactNode {
  let key = 0;
  const whole = typeof said === 'string' ? { id: said, params: params as Message['params'] } : said;
  return markedUp<ReactNode>(whole, (Tag, parts) => <Tag key={key++}>{parts}</Tag>);
}
