/** Whatever an editor works on, with the versions that undo and redo lead to. Nothing here touches a store. */

const MOST_UNDOS = 200;

export interface History<Work> {
  present: Work;
  /** Each has the nearest version last. */
  past: Work[];
  future: Work[];
}

/**
 * Null if it changes nothing. With `isContinued`, one undo takes back this change and the last together, as for a brush
 * stroke or a typed name, unless the last has already been undone.
 */
export function withEdit<Work extends object>(
  { present, past, future }: History<Work>,
  change: Partial<Work>,
  isContinued: boolean,
): History<Work> | null {
  const parts = Object.keys(change) as (keyof Work)[];
  if (parts.every((part) => JSON.stringify(change[part]) === JSON.stringify(present[part]))) return null;
  const isSameStep = isContinued && past.length > 0 && future.length === 0;
  return {
    present: { ...present, ...change },
    past: isSameStep ? past : [...past.slice(1 - MOST_UNDOS), present],
    future: [],
  };
}

/** Null if there is no version that way. */
export function travelled<Work>({ present, past, future }: History<Work>, way: 'undo' | 'redo'): History<Work> | null {
  const next = (way === 'undo' ? past : future).at(-1);
  if (!next) return null;
  return way === 'undo'
    ? { present: next, past: past.slice(0, -1), future: [...future, present] }
    : { present: next, past: [...past, present], future: future.slice(0, -1) };
}
