/** Bringing scenario files in and sending them out. */

import type { Outcome } from '#shared/protocol/requests';
import { t } from '#shared/text/translate';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { noteListChange } from './store';

/** The game's own go by numbers. */
export const isOwn = (id: string): boolean => !/^\d+$/.test(id);

export async function exportScenario(id: string): Promise<void> {
  const outcome = await request('exportScenario', id);
  if (succeeded(outcome) && outcome.value) showToast({ text: t('scenarioEditor.exported'), tone: 'plain' });
}

export function noteImport(outcome: Outcome<string | null>): void {
  if (!succeeded(outcome) || outcome.value === null) return;
  showToast({ text: t('scenarioEditor.imported'), tone: 'plain' });
  noteListChange();
}

export async function deleteScenario(id: string): Promise<void> {
  succeeded(await request('deleteScenario', id));
  noteListChange();
}
