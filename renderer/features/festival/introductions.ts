/** A first game brings its parts in one day at a time. Their keys work from the start, and a second game shows them all. */

import { type Shown, type Store, useStore } from '../../link/store';

/** The day on which each part appears, under the id of its lesson. */
const FIRST_DAYS = { board: 3, crew: 4 } as const;
type Part = keyof typeof FIRST_DAYS;

/** A scenario and the sandbox have them all from the start. */
export const isDue = ({ hud }: Shown, part: Part): boolean =>
  hud.tour !== null ||
  hud.sandbox !== null ||
  hud.board.day >= FIRST_DAYS[part] ||
  (part === 'crew' && hud.uncheckedGateIds.length > 0);

/** A goal that asks for an artist to be billed cannot be met without the board. */
const isNeeded = ({ hud }: Shown, part: Part): boolean =>
  part === 'board' && hud.challenges.some(({ kind }) => kind === 'ovation' || kind === 'fullHouse');

const isIntroduced = ({ shown, settings }: Store, part: Part): boolean =>
  !settings.showHints ||
  settings.hintsDone.includes(part) ||
  (shown !== null && (isDue(shown, part) || isNeeded(shown, part)));

export const useIsIntroduced = (part: Part): boolean => useStore((store) => isIntroduced(store, part));
