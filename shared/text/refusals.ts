import { type Message, message, type MessageId, type ParamsFor } from './message';

type CodeOf<Id> = Id extends `refusal.${infer Code}` ? Code : never;

/** Every message whose id begins with `refusal.` makes a code. */
type RefusalCode = CodeOf<MessageId>;

/** Why a command will not run: a code for programs, and a sentence for the player. */
export interface Refusal {
  code: RefusalCode;
  message: Message;
}

export const refuse = <Code extends RefusalCode>(code: Code, ...params: ParamsFor<`refusal.${Code}`>): Refusal => ({
  code,
  message: message(`refusal.${code}`, ...params),
});
