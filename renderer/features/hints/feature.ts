/** Teaches the lessons that the other features contribute, one hint at a time. */

import { centreOf } from '#shared/grid';
import { cueChanges } from '../../audio/cues';
import { view } from '../../engine/camera';
import { useInput } from '../../input/store';
import { controls, useHand } from '../../input/workspace';
import { shownNow, useStore } from '../../link/store';
import type { Feature, Lesson } from '../feature';
import { HintCard } from './hint-card';
import { checkLesson, chooseLesson, showPlace, useHints } from './progress';

let spotlit: Element[] = [];

/** Marks the control that the hint is about. It looks every frame, since panels come and go. */
function spotlight(control: string | undefined): void {
  const wanted = control
    ? [...document.querySelectorAll(`.hud :is([data-tool='${control}'], [data-control='${control}'])`)]
    : [];
  for (const element of [...spotlit, ...wanted]) element.toggleAttribute('data-taught', wanted.includes(element));
  spotlit = wanted;
}

/** A cursor is slow to cross the grounds, so taking up the tool that a hint asks for takes it to the hint's place. */
function leadToPlace(toolId: string): void {
  const { due } = useHints.getState();
  if (due?.control === toolId && useInput.getState().device !== 'mouse') showPlace(due);
}

let lastInView: Lesson | undefined;

/** Brings a new hint's place out from behind the panels. While the clock runs, the view is left to the player. */
function bringPlaceIntoView(due: Lesson | undefined): void {
  if (due === lastInView || !controls().isActive()) return;
  lastInView = due;
  const area = due?.place?.(shownNow());
  if (!due || !area || shownNow().speed > 0) return;
  const { x, y } = view.screenAt(centreOf(area));
  if (!document.elementFromPoint(x, y)?.matches('.scene')) showPlace(due);
}

export const hintsFeature: Feature = {
  panels: [{ region: 'middle', order: 10, where: ['grounds'], Component: HintCard }],
  cues: [
    cueChanges(useStore, ({ settings }, before) =>
      settings.hintsDone.length === before.settings.hintsDone.length + 1 ? 'hint' : null,
    ),
  ],
  start() {
    useStore.subscribe(chooseLesson);
    useHand.subscribe(chooseLesson);
    useHand.subscribe(({ toolId }, before) => toolId !== before.toolId && leadToPlace(toolId));
  },
  onFrame() {
    checkLesson();
    const { due } = useHints.getState();
    bringPlaceIntoView(due);
    const control = due?.control;
    spotlight(typeof control === 'function' ? control(shownNow()) : control);
  },
  onCommand: checkLesson,
};
