/** The first level teaches itself. Where it has got to follows from the board alone, so undo takes it back too. */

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

const STEPS = [
  ['Start beside the sawmill', 'A piece picks up a crate whenever it stands beside a sawmill or a quarry.'],
  [
    'Make a relay point',
    'Start the next rook where the last one ends. They use that cell on alternate turns, and pass the crate on.',
  ],
  ['Reach the camp', 'A piece delivers whenever it stands beside a camp.'],
];

export interface Teaching {
  title: string;
  why: string;
  /** The cell to choose. Null means that it is time to press play. */
  target: Spot | null;
}

export function teachingFor(play: Play): Teaching | null {
  const { entry, view, start } = play;
  if (entry.id !== '1' || entry.best || !isLayingOut(play)) return null;
  const { pieces } = view;
  const isOnCourse = pieces.every(
    (piece, index) => index < STEPS.length && isSame(piece.start, ROUTE[index]) && isSame(piece.end, ROUTE[index + 1]),
  );
  if (!isOnCourse)
    return {
      title: 'Your own way',
      why: 'Follow the arrows: they show where crates will go. Undo takes you back to the lesson.',
      target: null,
    };
  if (pieces.length === STEPS.length)
    return {
      title: 'Now run it',
      why: 'The arrows show where crates will go. Three must arrive by the deadline.',
      target: null,
    };
  const [title, why] = STEPS[pieces.length];
  if (!start) return { title, why, target: ROUTE[pieces.length] };
  return {
    title: 'Choose its other end',
    why: 'The green cells are its legal moves. It will shuttle between the two, one move a turn.',
    target: ROUTE[pieces.length + 1],
  };
}
