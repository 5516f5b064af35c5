/** The renderer's end of the bridge to the main process. */

import type { Bridge } from '#shared/protocol/bridge';
import type { ArgumentOf, Outcome, ReplyTo, RequestName } from '#shared/protocol/requests';
import { t } from '#shared/text/translate';
import { receive, showToast } from './feed';
import { useStore } from './store';

declare global {
  interface Window {
    encore: Bridge;
  }
}

/** Requests that are being prepared, or have been sent and not yet answered. */
export const pending = { count: 0 };

type Arguments<Name extends RequestName> = ArgumentOf<Name> extends undefined ? [] : [ArgumentOf<Name>];

/** Asks the main process, and leaves a failure to the caller. */
export async function request<Name extends RequestName>(
  name: Name,
  ...[argument]: Arguments<Name>
): Promise<Outcome<ReplyTo<Name>>> {
  pending.count++;
  try {
    return await window.encore.requests[name](argument as ArgumentOf<Name>);
  } finally {
    pending.count--;
  }
}

/** Asks the main process, and tells the player of a failure. */
export async function ask<Name extends RequestName>(
  name: Name,
  ...args: Arguments<Name>
): Promise<Outcome<ReplyTo<Name>>> {
  const outcome = await request(name, ...args);
  if (!outcome.ok) showToast({ text: t(outcome.problem), tone: 'bad' });
  return outcome;
}

export async function connect(): Promise<void> {
  window.encore.onUpdate((update) => {
    try {
      receive(update);
    } finally {
      void window.encore.requests.acknowledge(undefined);
    }
  });
  const settings = await request('getSettings');
  if (settings.ok) useStore.setState({ settings: settings.value });
  await request('attach');
}
