/** The editor's changes to a level. Each is saved as it is made. */

import { isOnBoard, isSame } from '#shared/supply/board';
import type { Demand, Level, Spot } from '#shared/supply/level';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { CARGO_LOOKS } from '../supply/cargo';
import { type Brush, changeDraft, useSupply } from '../supply/store';
import { goBack, openDraft, playLevel } from '../supply/visits';

const MOST_UNDOS = 200;
const NEW_DEMAND = { amount: 3, deadline: 20 };

const BLANK: Level = {
  name: 'My level',
  width: 8,
  height: 6,
  walls: [],
  productions: [],
  demands: [],
  stock: { rook: 4 },
  solution: [],
};

/** A new level gets its id from its first save, so each save waits for the one before. */
let saved: Promise<string | null> = Promise.resolve(null);

function save(level: Level): void {
  saved = saved.then(async (id) => {
    const outcome = await request('saveLevel', { id, level });
    changeDraft({ saveProblem: outcome.ok ? null : outcome.problem });
    return outcome.ok ? outcome.value : id;
  });
}

export function startEditing(id: string | null = null, level: Level = BLANK): void {
  saved = Promise.resolve(id);
  openDraft(level);
}

/** `isContinued` makes it one step of undo with the last change, as for a stroke of the brush or a name being typed. */
export function edit(change: Partial<Level>, isContinued = false): void {
  const { draft } = useSupply.getState();
  const level = draft && { ...draft.level, ...change };
  if (!draft || !level || JSON.stringify(level) === JSON.stringify(draft.level)) return;
  changeDraft({
    level,
    past: isContinued ? draft.past : [...draft.past.slice(1 - MOST_UNDOS), draft.level],
    future: [],
  });
  save(level);
}

export function travel(way: 'undo' | 'redo'): void {
  const { draft } = useSupply.getState();
  const level = draft?.[way === 'undo' ? 'past' : 'future'].at(-1);
  if (!draft || !level) return showToast({ text: `Nothing to ${way}`, tone: 'bad' });
  const { past, future } = draft;
  changeDraft(
    way === 'undo'
      ? { level, past: past.slice(0, -1), future: [...future, draft.level] }
      : { level, past: [...past, draft.level], future: future.slice(0, -1) },
  );
  save(level);
}

type Contents = Pick<Level, 'walls' | 'productions' | 'demands'>;

const keeping = ({ walls, productions, demands }: Level, isKept: (spot: Spot) => boolean): Contents => ({
  walls: walls.filter(isKept),
  productions: productions.filter(({ at }) => isKept(at)),
  demands: demands.filter(({ at }) => isKept(at)),
});

export function brushOf({ walls, productions, demands }: Level, spot: Spot): Brush {
  const [production, demand] = [productions, demands].map((sites) => sites.find(({ at }) => isSame(at, spot)));
  if (demand) return `${demand.cargo}Demand`;
  return production?.cargo ?? (walls.some((wall) => isSame(wall, spot)) ? 'wall' : 'erase');
}

/** What a cell held gives way to what the brush lays. */
export function painted(level: Level, brush: Brush, at: Spot): Partial<Level> {
  if (brushOf(level, at) === brush) return {};
  const rest = keeping(level, (spot) => !isSame(spot, at));
  if (brush === 'erase') return rest;
  if (brush === 'wall') return { ...rest, walls: [...rest.walls, at] };
  if (brush === 'wood' || brush === 'stone')
    return { ...rest, productions: [...rest.productions, { at, cargo: brush }] };
  return {
    ...rest,
    demands: [...rest.demands, { at, cargo: brush === 'woodDemand' ? 'wood' : 'stone', ...NEW_DEMAND }],
  };
}

export function editDemand(level: Level, index: number, change: Partial<Demand>): void {
  edit({ demands: level.demands.with(index, { ...level.demands[index], ...change }) });
}

/** What would lie outside a board of this size. */
export const cutOffBy = (level: Level, size: Pick<Level, 'width' | 'height'>): Contents =>
  keeping(level, (spot) => !isOnBoard({ ...level, ...size }, spot));

export function resize(level: Level, size: Pick<Level, 'width' | 'height'>, isConfirmed = false): void {
  const cutsNothing = Object.values(cutOffBy(level, size)).every(({ length }) => length === 0);
  changeDraft({ resizing: cutsNothing || isConfirmed ? null : size });
  if (cutsNothing || isConfirmed)
    edit({ ...size, ...keeping(level, (spot) => isOnBoard({ ...level, ...size }, spot)) });
}

/** What the player must still add before it can be played, if anything. */
export function lackOf({ productions, demands, stock }: Level): string | null {
  const unsupplied = demands.find(({ cargo }) => !productions.some((production) => production.cargo === cargo));
  if (productions.length === 0) return 'Add a sawmill or a quarry';
  if (demands.length === 0) return 'Add a camp';
  if (unsupplied) return `Add a ${CARGO_LOOKS[unsupplied.cargo].production.toLowerCase()}`;
  return Object.values(stock).some(Boolean) ? null : 'Add pieces to the stock';
}

/** Null, with the reason shown, if the level is unfinished or its last change is not on disk. */
async function finishedId(): Promise<string | null> {
  const id = await saved;
  const { draft } = useSupply.getState();
  const problem = draft && (lackOf(draft.level) ?? draft.saveProblem);
  if (problem) showToast({ text: problem, tone: 'bad' });
  return problem ? null : id;
}

export async function testPlay(): Promise<void> {
  const id = await finishedId();
  if (id !== null) await playLevel(id);
}

export async function exportLevel(id: string | null): Promise<void> {
  const outcome = id !== null && (await request('exportLevel', id));
  if (outcome && succeeded(outcome) && outcome.value) showToast({ text: 'Level exported', tone: 'plain' });
}

export const exportDraft = async (): Promise<void> => exportLevel(await finishedId());

/** A draft that would not save is tried once more, and if it fails again the player is warned once before it is lost. */
let hasWarned = false;

export async function leaveEditor(): Promise<void> {
  const { draft } = useSupply.getState();
  if (draft?.saveProblem) save(draft.level);
  await saved;
  hasWarned = !hasWarned && Boolean(useSupply.getState().draft?.saveProblem);
  if (hasWarned) showToast({ text: 'This level is not saved. Go back again to lose it.', tone: 'bad' });
  else goBack();
}
