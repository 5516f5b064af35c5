/** Saving and loading, from whichever button, key or menu. */

import type { SetUp } from '#shared/player/set-up';
import type { MenuAction } from '#shared/protocol/notices';
import type { Outcome } from '#shared/protocol/requests';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { openMenu, showProblem } from './actions';
import { showToast } from './feed';
import { request } from './requests';
import { useStore } from './store';
import { refreshThumbnail } from './thumbnail';

/** Shows a failure in a dialog. Where saves are at stake, a toast would be too easy to miss. */
export function succeeded<T>(outcome: Outcome<T>): outcome is { ok: true; value: T } {
  if (!outcome.ok) showProblem({ said: outcome.problem });
  return outcome.ok;
}

export async function saveAs(title: string, replacing: string | null): Promise<boolean> {
  await refreshThumbnail();
  const isSaved = succeeded(await request('save', { title, replacing }));
  if (isSaved) showToast({ text: t('saves.saved', { title }), tone: 'plain' });
  return isSaved;
}

/** Writes over the save that this game came from, or asks for a name if there is none. */
async function save(): Promise<void> {
  const current = await request('currentSave');
  if (current.ok && current.value) await saveAs(current.value.title, current.value.id);
  else openMenu('save');
}

async function quickSave(): Promise<void> {
  await refreshThumbnail();
  if (succeeded(await request('quickSave'))) showToast({ text: t('saves.quickSaved'), tone: 'plain' });
}

async function quickLoad(): Promise<void> {
  const before = useStore.getState().shown?.worldId;
  if (!succeeded(await request('quickLoad'))) return;
  // A new world clears the toasts, so this one has to wait for it.
  while (useStore.getState().shown?.worldId === before) await new Promise(requestAnimationFrame);
  showToast({ text: t('saves.quickLoaded'), tone: 'plain' });
}

export async function continueGame(): Promise<void> {
  const outcome = await request('continueGame');
  if (!succeeded(outcome) || !outcome.value.warning) return;
  showProblem({ said: message('failure.loadedOlder', { problem: outcome.value.warning }) });
}

export async function load(id: string): Promise<void> {
  const outcome = await request('load', id);
  if (!outcome.ok) showProblem({ said: outcome.problem, offersNewestSave: true });
}

export const startGame = async (seed: number, setUp: SetUp): Promise<void> =>
  void succeeded(await request('newGame', { seed, setUp }));

export const playScenario = async (id: string): Promise<void> => void succeeded(await request('playScenario', id));

export const backToMorning = async (day: number): Promise<void> => void succeeded(await request('backToMorning', day));

export const leaveGame = async (): Promise<void> => void succeeded(await request('leaveGame'));

async function exportReplay(): Promise<void> {
  const outcome = await request('exportReplay');
  if (succeeded(outcome) && outcome.value) showToast({ text: t('saves.replayExported'), tone: 'plain' });
}

const ACTIONS: Record<MenuAction, () => Promise<void> | void> = {
  save,
  saveAs: () => openMenu('save'),
  load: () => openMenu('load'),
  quickSave,
  quickLoad,
  exportReplay,
  settings: () => openMenu('settings'),
  help: () => openMenu('help'),
  handbook: () => openMenu('handbook'),
};

export function perform(action: MenuAction): void {
  const { shown } = useStore.getState();
  const hasGameToSave = shown && !shown.isShowcase && !shown.hud.shutDown;
  if (!hasGameToSave && (action === 'save' || action === 'saveAs' || action === 'quickSave')) {
    showToast({ text: t('failure.noGameToSave'), tone: 'bad' });
  } else {
    void ACTIONS[action]();
  }
}
