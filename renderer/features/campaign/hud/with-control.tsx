import { Fragment, type ReactNode } from 'react';
import type { Message } from '#shared/text/message';
import { markedUp } from '#shared/text/translate';

/** A sentence with a control inside it. The message marks the control's place with `<b>`. */
export const withControl = (sentence: Message, control: ReactNode): ReactNode =>
  markedUp<ReactNode>(sentence, () => <Fragment key="control">{control}</Fragment>);
