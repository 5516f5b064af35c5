/** What the player can do in the editor. Each change to the level is saved as it is made. */

import type { Demand, Level } from '#shared/supply/level';
import type { Prospect } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { setSpeed } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { type History, travelled, withEdit } from '../../ui/history';
import { cutTo, playLevel, wayBackHere, wayBackToLevels } from '../supply';
import { cutOffBy, lackOf, resized } from './contents';
import { changeDraft, EDITOR, type Size, useEditor } from './store';

const blankLevel = (): Level => ({
  name: t('editor.defaultName'),
  width: 8,
  height: 6,
  walls: [],
  productions: [],
  demands: [],
  stock: { rook: 4 },
  solution: [],
});

/** The level's id, once every save so far is done. A new level gets its id from its first save, so saves take turns. */
let saved: Promise<string | null> = Promise.resolve(null);

function save(level: Level): void {
  saved = saved.then(async (id) => {
    const outcome = await request('saveLevel', { id, level });
    changeDraft({ saveProblem: outcome.ok ? null : outcome.problem });
    return outcome.ok ? outcome.value : id;
  });
}

export function startEditing(id: string | null = null, level = blankLevel()): void {
  saved = Promise.resolve(id);
  const wayBack = wayBackToLevels();
  useEditor.setState({ draft: { present: level, past: [], future: [], resizing: null, saveProblem: null, wayBack } });
  cutTo({ workspaceId: EDITOR });
  setSpeed(0);
}

function moveTo(history: History<Level>): void {
  changeDraft(history);
  save(history.present);
}

export function edit(change: Partial<Level>, isContinued = false): void {
  const { draft } = useEditor.getState();
  const history = draft && withEdit(draft, change, isContinued);
  if (history) moveTo(history);
}

export function travel(way: 'undo' | 'redo'): void {
  const { draft } = useEditor.getState();
  const history = draft && travelled(draft, way);
  if (history) moveTo(history);
  else showToast({ text: t(way === 'undo' ? 'refusal.nothingToUndo' : 'refusal.nothingToRedo'), tone: 'bad' });
}

export function editDemand(level: Level, index: number, change: Partial<Demand>): void {
  edit({ demands: level.demands.with(index, { ...level.demands[index], ...change }) });
}

/** If the new size would cut something off, the player is asked first. */
export function resize(level: Level, size: Size, isConfirmed = false): void {
  const cutsNothing = Object.values(cutOffBy(level, size)).every(({ length }) => length === 0);
  changeDraft({ resizing: cutsNothing || isConfirmed ? null : size });
  if (cutsNothing || isConfirmed) edit(resized(level, size));
}

/** The id of the level's file. If the level is unfinished or unsaved, it tells the player why and gives null. */
async function finishedId(): Promise<string | null> {
  const id = await saved;
  const { draft } = useEditor.getState();
  const lack = draft && lackOf(draft.present);
  const problem = lack ? message('editor.lack', { lack }) : draft?.saveProblem;
  if (problem) showToast({ text: t(problem), tone: 'bad' });
  return problem ? null : id;
}

export async function testPlay(): Promise<void> {
  const wayBack = wayBackHere('editor.back', 'editor.backTo');
  const id = await finishedId();
  if (id !== null) await playLevel(id, wayBack);
}

async function prospectOf(id: string | null): Promise<Prospect | null> {
  const outcome = id === null ? null : await request('levelProspect', id);
  return outcome?.ok ? outcome.value : null;
}

/** Of the level as it is on disk, which is where a test play leaves its solution. */
export const draftProspect = (): Promise<Prospect | null> => saved.then(prospectOf);

export async function exportLevel(id: string | null): Promise<void> {
  const outcome = id !== null && (await request('exportLevel', id));
  const prospect = outcome && succeeded(outcome) && outcome.value && (await prospectOf(id));
  if (!prospect) return;
  const tone = prospect.verdict === 'unwinnable' ? 'bad' : 'plain';
  showToast({ text: t('editor.exported', { prospect: prospect.said }), tone });
}

export const exportDraft = async (): Promise<void> => exportLevel(await finishedId());

/** The player has just been told that leaving would lose the level, so the next attempt goes ahead. */
let hasWarned = false;

/** If the last save failed, it is tried again. If it fails once more, the player must ask twice to leave. */
export async function leaveEditor(): Promise<void> {
  const { draft } = useEditor.getState();
  if (draft?.saveProblem) save(draft.present);
  await saved;
  hasWarned = !hasWarned && Boolean(useEditor.getState().draft?.saveProblem);
  if (hasWarned) return showToast({ text: t('editor.unsavedWarning'), tone: 'bad' });
  useEditor.getState().draft?.wayBack.go();
  useEditor.setState({ draft: null });
}
