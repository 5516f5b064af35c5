import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import log from 'electron-log/main';
import type { z } from 'zod';
import { commandSchema } from '#main/simulation/game/commands';
import { channelOf, REQUEST_NAMES } from '#shared/protocol/bridge';
import { type Outcome, type ReplyTo, type RequestName, requestSchemas } from '#shared/protocol/requests';
import { problemOf } from '#shared/text/errors';
import { message } from '#shared/text/message';
import { isOurPage } from './page';

/** The shared schemas accept any object as a command, so the simulation's own schema takes that one's place. */
const SCHEMAS = { ...requestSchemas, command: commandSchema };
type ArgumentOf<Name extends RequestName> = z.infer<(typeof SCHEMAS)[Name]>;

export type Handlers = {
  [Name in RequestName]: (argument: ArgumentOf<Name>) => ReplyTo<Name> | Promise<ReplyTo<Name>>;
};

/** Only a bug can cause one of these, so its reason is not translated. */
const refused = (text: string): Outcome<never> => ({ ok: false, problem: message('verbatim', { text }) });

function isFrom(contents: WebContents, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === contents && senderFrame === contents.mainFrame && isOurPage(senderFrame.url);
}

async function answer<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  argument: unknown,
): Promise<Outcome<unknown>> {
  const parsed = SCHEMAS[name].safeParse(argument);
  if (!parsed.success) return refused(`The ${name} request is not valid`);
  try {
    return { ok: true, value: await handlers[name](parsed.data as ArgumentOf<Name>) };
  } catch (error) {
    log.warn(`${name} failed`, error);
    return { ok: false, problem: problemOf(error) };
  }
}

/** Every request from the renderer comes through here, and has its sender and its argument checked. */
export function handleRequests(contents: WebContents, handlers: Handlers): void {
  for (const name of REQUEST_NAMES) {
    ipcMain.handle(channelOf(name), (event, argument: unknown): Outcome<unknown> | Promise<Outcome<unknown>> =>
      isFrom(contents, event) ? answer(handlers, name, argument) : refused('Unknown sender'),
    );
  }
}
