/** A level with the versions that undo and redo lead to. Nothing here touches a store. */

import type { Level } from '#shared/supply/level';

const MOST_UNDOS = 200;

export interface History {
  level: Level;
  /** Each has the nearest version last. */
  past: Level[];
  future: Level[];
}

/**
 * Null if it changes nothing. With `isContinued`, one undo takes back this change and the last together, as for a brush
 * stroke or a typed name, unless the last has already been undone.
 */
export function withEdit(
  { level, past, future }: History,
  change: Partial<Level>,
  isContinued: boolean,
): History | null {
  const edited = { ...level, ...change };
  if (JSON.stringify(edited) === JSON.stringify(level)) return null;
  const isSameStep = isContinued && past.length > 0 && future.length === 0;
  return { level: edited, past: isSameStep ? past : [...past.slice(1 - MOST_UNDOS), level], future: [] };
}

/** Null if there is no version that way. */
export function travelled({ level, past, future }: History, way: 'undo' | 'redo'): History | null {
  const next = (way === 'undo' ? past : future).at(-1);
  if (!next) return null;
  return way === 'undo'
    ? { level: next, past: past.slice(0, -1), future: [...future, level] }
    : { level: next, past: [...past, level], future: future.slice(0, -1) };
}
