/**
 * The lessons of the first level and of a settlement's empty board. The step is worked out from the pieces on the
 * board, so undo takes the lesson back too.
 */

import { isSame } from '#shared/supply/board';
import type { Kind, Piece, Spot } from '#shared/supply/level';
import { isHolding } from '../../input/workspace';
import { isSamePiece } from './hints';
import { isLayingOut, type Play } from './store';

const FIRST_LEVEL = '1';
/** The cells of a relay from the sawmill to the camp. */
const ROUTE: readonly Spot[] = [
  [1, 1],
  [3, 1],
  [5, 1],
  [5, 3],
];
/** One for each piece of that relay. */
const PLACING_STEPS = ['start', 'relay', 'camp'] as const;
/** On a settlement's board: the two clicks of each of the first two pieces of its solution. */
const GUIDED_STEPS = [
  ['firstStart', 'firstEnd'],
  ['secondStart', 'secondEnd'],
] as const;

export interface Teaching {
  /** Names its title and its explanation, under `supply.tutorial` in the catalogue. */
  step:
    | (typeof PLACING_STEPS)[number]
    | (typeof GUIDED_STEPS)[number][number]
    | 'otherEnd'
    | 'run'
    | 'ownWay'
    | 'carryOn';
  /** The cell to choose, if there is one. */
  target: Spot | null;
  /** The piece to take from the tool bar first. */
  kind?: Kind;
}

const isOnCourse = (pieces: readonly Piece[]): boolean =>
  pieces.length <= PLACING_STEPS.length &&
  pieces.every(({ start, end }, index) => isSame(start, ROUTE[index]) && isSame(end, ROUTE[index + 1]));

/** The lesson's relay makes par for pieces and cells. Par for turns takes another layout, which uses more cells. */
export const hasWonAsTaught = ({ entry, view }: Play): boolean =>
  entry.id === FIRST_LEVEL && view.outcome === 'victory' && isOnCourse(view.pieces);

function firstLevelLesson({ view, start }: Play): Teaching {
  const placed = view.pieces.length;
  if (!isOnCourse(view.pieces)) return { step: 'ownWay', target: null };
  if (placed === PLACING_STEPS.length) return { step: 'run', target: null };
  return start
    ? { step: 'otherEnd', target: ROUTE[placed + 1] }
    : { step: PLACING_STEPS[placed], target: ROUTE[placed] };
}

/** It falls silent as soon as the player goes their own way. */
function guidedMove({ entry, view: { pieces }, start }: Play): Teaching | null {
  const { solution } = entry.level;
  if (pieces.length > GUIDED_STEPS.length || !pieces.every((piece, index) => isSamePiece(piece, solution[index])))
    return null;
  if (pieces.length === GUIDED_STEPS.length) return { step: 'carryOn', target: null };
  const [next, [toStart, toEnd]] = [solution[pieces.length], GUIDED_STEPS[pieces.length]];
  if (!start) return { step: toStart, target: next.start, kind: isHolding(next.kind) ? undefined : next.kind };
  return isHolding(next.kind) && isSame(start, next.start) ? { step: toEnd, target: next.end } : null;
}

export function teachingFor(play: Play): Teaching | null {
  if (!isLayingOut(play) || play.isHintOpen) return null;
  if (play.isGuided) return guidedMove(play);
  return play.entry.id === FIRST_LEVEL && !play.entry.best ? firstLevelLesson(play) : null;
}
