/** Teaches the lessons that the other features contribute, one hint at a time. */

import { centreOf } from '#shared/grid';
import { clamp } from '#shared/maths';
import { cueChanges } from '../../audio/cues';
import { view } from '../../engine/camera';
import { useInput } from '../../input/store';
import { controls, faceOf, toolInHand, useHand } from '../../input/workspace';
import { shownNow, useStore } from '../../link/store';
import type { Feature, Lesson } from '../feature';
import { HintCard } from './hint-card';
import { checkLesson, chooseLesson, finishLesson, showPlace, skipAhead, useHints } from './progress';

let spotlit: Element[] = [];

/** Marks the control that the hint is about. It looks every frame, since panels come and go. */
function spotlight(control: string | undefined): void {
  const wanted = control
    ? [...document.querySelectorAll(`.hud :is([data-tool='${control}'], [data-control='${control}'])`)]
    : [];
  for (const element of [...spotlit, ...wanted]) element.toggleAttribute('data-taught', wanted.includes(element));
  spotlit = wanted;
}

const controlOf = ({ control }: Lesson): string | undefined =>
  typeof control === 'function' ? control(shownNow()) : control;

const isItsToolInHand = (lesson: Lesson): boolean => (lesson.tool ?? controlOf(lesson)) === faceOf(toolInHand()).id;

/** A cursor is slow to cross the grounds, so it goes to a hint's place as soon as the tool for that is in hand. */
function leadToPlace(): void {
  const { due } = useHints.getState();
  if (due && isItsToolInHand(due) && useInput.getState().device !== 'mouse') showPlace(due);
}

/** The panels leave clear this share of the window, on either side of its middle. */
const CLEAR_REACH = { x: 0.28, y: 0.2 };

/** A tool's tip will cover the window from this share of its height down, once the tool is in hand. */
const TOOL_TIP_FROM = 0.72;

/** The hint and the place that were last brought into view. */
let lastInView: { due?: Lesson; spot?: string } = {};

/** Pans just enough to bring a new hint's place out from behind the panels, unless the clock is running. */
function bringPlaceIntoView(due: Lesson | undefined): void {
  const isBuilding = toolInHand() !== controls().tools()[0];
  // The view must not move under a player who is building something else.
  if (due && isBuilding && !isItsToolInHand(due)) return;
  const area = due?.place?.(shownNow());
  const [spot, before] = [area && `${area.x} ${area.z}`, lastInView];
  if ((due === before.due && spot === before.spot) || !controls().isActive()) return;
  lastInView = { due, spot };
  // A mouse that is building several of a thing is already on its way to the next.
  const isAiming = isBuilding && due === before.due && useInput.getState().device === 'mouse';
  if (!area || shownNow().speed > 0 || isAiming) return;
  const { x, y } = view.screenAt(centreOf(area));
  const middleFor = (at: number, size: number, reach: number): number =>
    clamp(size / 2, at - reach * size, at + reach * size);
  if (!document.elementFromPoint(x, y)?.matches('.scene') || y > TOOL_TIP_FROM * view.height)
    view.lookAt(
      view.groundAt({ x: middleFor(x, view.width, CLEAR_REACH.x), y: middleFor(y, view.height, CLEAR_REACH.y) }),
    );
  leadToPlace();
}

const withHint = (act: (lesson: Lesson) => void) => (): void => {
  const { due } = useHints.getState();
  if (due) act(due);
};

export const hintsFeature: Feature = {
  keyHandlers: [
    { action: 'skip', where: ['grounds'], run: skipAhead },
    { action: 'showHint', where: ['grounds'], run: withHint(showPlace) },
    { action: 'skipHint', where: ['grounds'], run: withHint(finishLesson) },
  ],
  panels: [{ region: 'middle', order: 10, where: ['grounds'], Component: HintCard }],
  cues: [
    cueChanges(useStore, ({ settings }, before) =>
      settings.hintsDone.length === before.settings.hintsDone.length + 1 ? 'hint' : null,
    ),
  ],
  start() {
    useStore.subscribe(chooseLesson);
    useHand.subscribe(chooseLesson);
    useHand.subscribe(({ toolId }, before) => toolId !== before.toolId && leadToPlace());
  },
  onFrame() {
    checkLesson();
    const { due } = useHints.getState();
    bringPlaceIntoView(due);
    spotlight(due && controlOf(due));
  },
  onCommand: checkLesson,
};
