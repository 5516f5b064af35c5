/** The first level's hints. The step is worked out from the pieces on the board, so undo takes the lesson back too. */

import { isSame } from '#shared/supply/board';
import type { Spot } from '#shared/supply/level';
import { isLayingOut, type Play } from './store';

/** The cells of a relay from the sawmill to the camp. */
const ROUTE: readonly Spot[] = [
  [1, 1],
  [3, 1],
  [5, 1],
  [5, 3],
];

/** One for each piece of that relay. */
const PLACING_STEPS = ['start', 'relay', 'camp'] as const;

export interface Teaching {
  /** Names its title and its explanation, under `supply.tutorial` in the catalogue. */
  step: (typeof PLACING_STEPS)[number] | 'otherEnd' | 'run' | 'ownWay';
  /** The cell to choose. Null means that it is time to press Run. */
  target: Spot | null;
}

export function teachingFor(play: Play): Teaching | null {
  const { entry, view, start } = play;
  if (entry.id !== '1' || entry.best || !isLayingOut(play)) return null;
  const placed = view.pieces.length;
  const isOnCourse =
    placed <= PLACING_STEPS.length &&
    view.pieces.every((piece, index) => isSame(piece.start, ROUTE[index]) && isSame(piece.end, ROUTE[index + 1]));
  if (!isOnCourse) return { step: 'ownWay', target: null };
  if (placed === PLACING_STEPS.length) return { step: 'run', target: null };
  return start
    ? { step: 'otherEnd', target: ROUTE[placed + 1] }
    : { step: PLACING_STEPS[placed], target: ROUTE[placed] };
}
