/**
 * Something to say to the player, in no language yet: an id from the catalogue in `assets/locales`, and what fills
 * its blanks. It is plain data, so it can be saved and sent between processes. `translate.ts` puts it into words.
 */

import { z } from 'zod';
import { MESSAGE_PARAMS } from '#message-params';

export type MessageId = keyof typeof MESSAGE_PARAMS;

/** What fills a plain `{blank}`: a proper name, another message, or a list of those, which is joined with "and". */
export type Phrase = string | Message | readonly Phrase[];

/** By how the catalogue writes a blank: `{x}`; `{x, number}` or `{x, plural, …}`; and `{x, select, …}`. */
interface ParamTypes {
  text: Phrase;
  number: number;
  choice: string | boolean;
}

export interface Message {
  id: MessageId;
  params?: Record<string, ParamTypes[keyof ParamTypes]>;
}

type Blanks<Id extends MessageId> = (typeof MESSAGE_PARAMS)[Id];
type ParamsOf<Id extends MessageId> = {
  [Name in keyof Blanks<Id>]: ParamTypes[Blanks<Id>[Name] & keyof ParamTypes];
};

type ArgumentsFor<Id extends MessageId> = [Id extends unknown ? keyof Blanks<Id> : never] extends [never]
  ? []
  : (Id extends unknown ? (params: ParamsOf<Id>) => void : never) extends (params: infer All) => void
    ? [params: All]
    : never;

/**
 * The arguments that follow an id. An id that may be one of several needs the parameters of them all. The type checker
 * takes a mistyped id for any id, and would spend minutes merging the whole catalogue before it reported the mistake.
 */
export type ParamsFor<Id extends MessageId> = MessageId extends Id ? [params: never] : ArgumentsFor<Id>;

/** The id of a message that has no blanks, such as a table can hold. */
export type LabelId = { [Id in MessageId]: keyof Blanks<Id> extends never ? Id : never }[MessageId];

export function message<Id extends MessageId>(id: Id, ...[params]: ParamsFor<Id>): Message {
  return params ? { id, params: params as Message['params'] } : { id };
}

const MAX_NESTING = 4;

function isPhrase(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return true;
  if (depth >= MAX_NESTING) return false;
  return Array.isArray(value) ? value.every((item) => isPhrase(item, depth + 1)) : isMessage(value, depth + 1);
}

const shapeSchema = z.object({ id: z.string(), params: z.record(z.string(), z.unknown()).default({}) });

function isMessage(value: unknown, depth = 0): boolean {
  const { data } = shapeSchema.safeParse(value);
  if (!data || !Object.hasOwn(MESSAGE_PARAMS, data.id)) return false;
  const blanks: Record<string, keyof ParamTypes> = MESSAGE_PARAMS[data.id as MessageId];
  const fits = (name: string, param = data.params[name]): boolean =>
    ({
      text: isPhrase(param, depth),
      number: Number.isFinite(param),
      choice: typeof param === 'string' || typeof param === 'boolean',
    })[blanks[name]];
  return Object.keys({ ...blanks, ...data.params }).every((name) => fits(name));
}

/** For a message that comes from a file: its id is in the catalogue, and its parameters fit its blanks. */
export const messageSchema = z.custom<Message>((value) => isMessage(value), 'is not a known message');
