/** A first game brings its parts in a few at a time. Their keys work from the start, and a second game shows them all. */

import { type Shown, type Store, useStore } from '../../link/store';
import { useHints } from '../hints';
import { starsNow } from '../tour';

/** The day on which each part appears in Endless or a campaign. A part that has a lesson goes by that lesson's id. */
const FIRST_DAYS = { board: 3, crew: 4, rehearse: 1, measures: 1, overlays: 1, copying: 1 } as const;
type Part = keyof typeof FIRST_DAYS;

/** Whether the game has come far enough to teach it. A scenario and the sandbox may do so from the start. */
export const isDue = ({ hud }: Shown, part: Part): boolean =>
  hud.tour !== null ||
  hud.sandbox !== null ||
  hud.board.day >= FIRST_DAYS[part] ||
  (part === 'crew' && hud.uncheckedGateIds.length > 0);

/** A scenario that teaches even how to look around is for beginners. Until their first star it shows only what it teaches. */
const isSparedABeginner = ({ hud: { tour } }: Shown, part: Part): boolean =>
  tour !== null && tour.lessons.includes('look') && starsNow() === 0 && useHints.getState().due?.id !== part;

function isNeeded({ hud }: Shown, part: Part): boolean {
  // These two goals ask for an artist to be billed.
  if (part === 'board') return hud.challenges.some(({ kind }) => kind === 'ovation' || kind === 'fullHouse');
  if (part === 'crew') return hud.uncheckedGateIds.length > 0;
  return part === 'measures' && (hud.alerts.length > 0 || hud.gatesHeld || hud.exitsOpen);
}

export function isIntroduced({ shown, settings: { showHints, hintsDone } }: Store, part: Part): boolean {
  if (!shown || !showHints || hintsDone.includes(part) || isNeeded(shown, part)) return true;
  return isDue(shown, part) && !isSparedABeginner(shown, part);
}

export const useIsIntroduced = (part: Part): boolean => useStore((store) => isIntroduced(store, part));
