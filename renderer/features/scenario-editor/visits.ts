/** Going into the editor and out of it: from the Tour's menu and back, and to a test play and back. */

import { type Plan, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { view } from '../../engine/camera';
import { useHand } from '../../input/workspace';
import { openMenu, setSpeed } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { shownNow, useStore } from '../../link/store';
import { allWorkspaces } from '../registry';
import { cutTo } from '../supply';
import { newPlan } from './changes/defaults';
import { problemsOf } from './changes/survey';
import { savedId, takeUp } from './editing';
import { exportScenario, isOwn } from './files';
import { goToProblem } from './seeking';
import { changeDraft, planNow, SCENARIO_EDITOR, useScenario } from './store';

const visit = {
  /** The game's own scenario of which the draft is a copy, if it is one. */
  originalId: null as string | null,
  /** The editor opens as soon as the title's festival has replaced the game in play. */
  isAwaitingTitle: false,
  /** The speed of the title's festival, which stands still behind the editor. */
  titleSpeed: useStore.getState().resumeSpeed,
  /** How the editor was left for a test play. */
  left: null as { toolId: string; stance: typeof view.stance } | null,
  /** The player has just been told that leaving would lose their work, so the next attempt goes ahead. */
  hasWarned: false,
};

export const isEditing = (): boolean => useHand.getState().workspaceId === SCENARIO_EDITOR;

function showEditor(): void {
  const { left } = visit;
  Object.assign(visit, { isAwaitingTitle: false, left: null, titleSpeed: useStore.getState().resumeSpeed });
  changeDraft({ testId: null });
  cutTo({ workspaceId: SCENARIO_EDITOR, toolId: left?.toolId });
  if (left) view.stance = left.stance;
  setSpeed(0);
}

async function enter(): Promise<void> {
  if (shownNow().isShowcase) return showEditor();
  visit.isAwaitingTitle = true;
  if (!succeeded(await request('leaveGame'))) visit.isAwaitingTitle = false;
}

function open(plan: Plan, id: string | null, originalId: string | null): Promise<void> {
  Object.assign(visit, { originalId, left: null, hasWarned: false });
  takeUp(plan, id);
  return enter();
}

export const newScenario = (): Promise<void> => open(newPlan(), null, null);

/** One of the game's own opens as a copy, which is saved only once it has been changed. */
export async function editScenario(id: string): Promise<void> {
  const outcome = await request('readScenario', id);
  if (!succeeded(outcome)) return;
  if (isOwn(id)) return open(outcome.value, id, null);
  const name = t('scenarioEditor.copyOf', { name: nameOfScenario(id, outcome.value.name) }).slice(
    0,
    SCENARIO_LIMITS.name,
  );
  // The original's solution would prove nothing about a changed copy.
  return open({ ...outcome.value, name, solution: [] }, null, id);
}

/** The id of a file that holds the draft. If the draft is unfinished or unsaved, it shows the player why and gives null. */
async function finishedId(): Promise<string | null> {
  const lack = problemsOf(planNow()).at(0);
  if (lack) {
    showToast({ text: t('scenarioEditor.notYet', { problem: lack.said }), tone: 'bad' });
    goToProblem(lack);
    return null;
  }
  // A copy that has not been changed needs no file of its own.
  const id = (await savedId(visit.originalId === null)) ?? visit.originalId;
  const problem = useScenario.getState().draft?.saveProblem;
  if (problem) showToast({ text: t(problem), tone: 'bad' });
  return problem ? null : id;
}

export async function testPlay(): Promise<void> {
  const testId = await finishedId();
  if (testId === null || !isEditing()) return;
  visit.left = { toolId: useHand.getState().toolId, stance: view.stance };
  changeDraft({ testId });
  if (!succeeded(await request('playScenario', testId))) changeDraft({ testId: null });
}

export async function exportDraft(): Promise<void> {
  const id = await finishedId();
  if (id !== null) await exportScenario(id);
}

/** If the draft cannot be saved, the player must ask twice. */
export async function leaveEditor(): Promise<void> {
  await savedId(false);
  if (!isEditing()) return;
  visit.hasWarned = !visit.hasWarned && Boolean(useScenario.getState().draft?.saveProblem);
  if (visit.hasWarned) return showToast({ text: t('scenarioEditor.unsavedWarning'), tone: 'bad' });
  cutTo({ workspaceId: allWorkspaces()[0].id });
  useScenario.setState({ draft: null });
  setSpeed(visit.titleSpeed);
  openMenu('tour');
}

/** The draft outlasts a change of world only on the way to its test play, within that, and on the way back. */
export function followNewWorld(): void {
  const { draft } = useScenario.getState();
  if (!draft) return;
  const { isShowcase, hud } = shownNow();
  if (isShowcase && visit.isAwaitingTitle) showEditor();
  else if (draft.testId === null || hud.tour?.id !== draft.testId) useScenario.setState({ draft: null });
}

const backToEditor = (): void => void enter();

/** Null unless the game in play is the editor's test play. */
export function useWayBackToEditor(): (() => void) | null {
  return useScenario(({ draft }) => (draft?.testId ? backToEditor : null));
}
