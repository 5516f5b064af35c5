/** Changing the draft, and going back and forth among its versions. Each change is saved as it is made. */

import type { Plan } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { showToast } from '../../link/feed';
import { type History, travelled, withEdit } from '../../ui/history';
import { Autosave } from './autosave';
import { changeDraft, FRESH_DESK, useDesk, useScenario } from './store';

let autosave: Autosave | null = null;

/** `id` is that of its file, if it has one. */
export function takeUp(plan: Plan, id: string | null): void {
  const own = new Autosave(id, (saveProblem) => {
    if (own === autosave) changeDraft(saveProblem ? { saveProblem } : { saveProblem, hasFile: true });
  });
  autosave = own;
  useDesk.setState(FRESH_DESK);
  useScenario.setState({
    draft: { present: plan, past: [], future: [], hasFile: id !== null, saveProblem: null, testId: null },
  });
}

function moveTo(history: History<Plan>): void {
  // Things are known by their places in a list, which may just have changed.
  useDesk.setState({ carried: null });
  changeDraft(history);
  autosave?.save(history.present);
}

/** The text field or slider that made the last change, if one did. It is held weakly, or its form would outlive the editor. */
let lastControl: WeakRef<Element> | null = null;

/** All that is typed in one field, or slid on one slider, is one step of undo. */
export function edit(change: Partial<Plan>): void {
  const { draft } = useScenario.getState();
  const control = document.querySelector('[data-one-step]:focus');
  const history = draft && withEdit(draft, change, control === lastControl?.deref());
  if (!history) return;
  lastControl = control && new WeakRef(control);
  moveTo(history);
}

export function travel(way: 'undo' | 'redo'): void {
  const { draft } = useScenario.getState();
  const history = draft && travelled(draft, way);
  if (history) moveTo(history);
  else showToast({ text: t(way === 'undo' ? 'refusal.nothingToUndo' : 'refusal.nothingToRedo'), tone: 'bad' });
}

/**
 * Waits for the saves under way, and tries again if the last one failed. With `needsFile`, a draft that has never been
 * changed is written too. Gives the file's id, or null if there is none.
 */
export async function savedId(needsFile: boolean): Promise<string | null> {
  await autosave?.settled();
  const { draft } = useScenario.getState();
  if (draft && (draft.saveProblem || (needsFile && !draft.hasFile))) autosave?.save(draft.present);
  return (await autosave?.settled()) ?? null;
}
