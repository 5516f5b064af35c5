/** Hints come in grades: the idea in words, then where it applies, then some of a par solution, then all of it. */

import { isBeside, isSame } from '#shared/supply/board';
import type { Piece, Spot } from '#shared/supply/level';
import type { LevelEntry } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { HINT_CELLS } from './levels/hint-cells';
import { builtInAs } from './levels/text';
import { changePlay, isLayingOut, type Play } from './store';

export const HINT_GRADES = ['idea', 'where', 'some', 'all'] as const;

/** The player's own levels have none. */
export const hasHints = ({ isOwn, level }: LevelEntry): boolean => !isOwn && level.solution.length > 0;

/** The grade on show, or undefined while hints are put away or the pieces are running. */
export const hintGradeOf = (play: Play): (typeof HINT_GRADES)[number] | undefined =>
  play.isHintOpen && isLayingOut(play) ? HINT_GRADES[play.hintGrade] : undefined;

export const showHint = (): void => changePlay({ isHintOpen: true, isGuided: false });

export function wordsOfHint({ id }: LevelEntry, grade: 'idea' | 'where'): string {
  return t(`supply.hint.${builtInAs(id) ?? 'settlement'}.${grade}`);
}

/** The cells that the second hint is about. On a settlement's board they are where par loads and unloads. */
export function hintedCells(play: Play): readonly Spot[] {
  if (hintGradeOf(play) !== 'where') return [];
  const builtIn = builtInAs(play.entry.id);
  if (builtIn) return HINT_CELLS[builtIn];
  const { solution, productions, demands } = play.entry.level;
  return solution
    .flatMap(({ start, end }) => [start, end])
    .filter((spot) => [...productions, ...demands].some(({ at }) => isBeside(at, spot)));
}

export const isSamePiece = (a: Piece, b: Piece): boolean =>
  a.kind === b.kind && isSame(a.start, b.start) && isSame(a.end, b.end);

/** The pieces of par that are on show and not yet placed. Each has its number, since the order of placing settles ties. */
export function ghostsOf(play: Play): (Piece & { order: number })[] {
  const [grade, { solution }] = [hintGradeOf(play), play.entry.level];
  const count = grade === 'all' ? solution.length : grade === 'some' ? Math.ceil(solution.length / 3) : 0;
  return solution
    .slice(0, count)
    .map((piece, index) => ({ ...piece, order: index + 1 }))
    .filter((ghost) => !play.view.pieces.some((piece) => isSamePiece(piece, ghost)));
}
