/** Which hint is showing. What has been learnt is kept in the settings, so a second game does not repeat it. */

import { create } from 'zustand';
import { centreOf } from '#shared/grid';
import type { Mode } from '#shared/player/set-up';
import { isReached } from '#shared/protocol/skip-target';
import { view } from '../../engine/camera';
import { placeCursor } from '../../input/cursor';
import { useInput } from '../../input/store';
import { controls } from '../../input/workspace';
import { changeSettings } from '../../link/actions';
import type { Command } from '../../link/command-types';
import { presentation } from '../../link/presentation';
import { ask } from '../../link/requests';
import { type Shown, useStore } from '../../link/store';
import type { Lesson } from '../feature';
import { gather } from '../registry';

interface HintsStore {
  /** The first lesson that is still to do. */
  next: Lesson | undefined;
  /** The same lesson, once it has stopped waiting. */
  due: Lesson | undefined;
}

export const useHints = create<HintsStore>(() => ({ next: undefined, due: undefined }));

export const lessonsFor = (mode: Mode): readonly Lesson[] => gather(({ lessons }) => lessons?.[mode]);

/** A scenario teaches those that it names, in its own order. */
export function lessonsIn({ campaign, hud: { tour, sandbox } }: Shown): readonly Lesson[] {
  if (!tour) return lessonsFor(sandbox ? 'sandbox' : campaign ? 'campaign' : 'endless');
  return tour.lessons.flatMap((id) => lessonsFor('scenario').filter((lesson) => lesson.id === id));
}

const isFinished = ({ id }: Lesson): boolean => useStore.getState().settings.hintsDone.includes(id);

export const isWaiting = ({ waits }: Lesson, { hud }: Shown): boolean =>
  waits !== undefined && !isReached(waits.until, hud);

function nextLesson(shown: Shown): Lesson | undefined {
  const { showHints } = useStore.getState().settings;
  if (!showHints || !presentation.interrupts || shown.isShowcase || shown.hud.shutDown) return undefined;
  const open = lessonsIn(shown).filter((lesson) => !isFinished(lesson) && !lesson.isMoot?.(shown));
  const next = open.findLast((lesson) => lesson.isUrgent?.(shown) && !isWaiting(lesson, shown)) ?? open.at(0);
  return controls().isOnePanel && !next?.isForOnePanel ? undefined : next;
}

export const finishLesson = ({ id }: Lesson): void =>
  changeSettings({ hintsDone: [...useStore.getState().settings.hintsDone, id] });

/** To what a hint is waiting for or, with none waiting, to the next thing worth seeing. */
export function skipAhead(): void {
  const { next, due } = useHints.getState();
  void ask('skipAhead', due ? undefined : next?.waits?.until);
}

export const restartHints = (): void => changeSettings({ showHints: true, hintsDone: [] });

/** A cursor goes to the corner at which a stroke would begin, and takes the view no further than it must. */
export function showPlace({ place }: Lesson): void {
  const { shown } = useStore.getState();
  const area = shown && place?.(shown);
  if (!area) return;
  if (useInput.getState().device === 'mouse') view.lookAt(centreOf(area));
  else placeCursor(area);
}

let pannedPixelsAtStart = 0;
/**
 * The lesson that was due before this one. A command's snapshot can arrive ahead of its reply and make a lesson moot,
 * and the command must still get the credit for it.
 */
let displaced: Lesson | undefined;

/** Works out which lesson is due. */
export function chooseLesson(): void {
  const { shown } = useStore.getState();
  const before = useHints.getState();
  const next = shown ? nextLesson(shown) : undefined;
  const due = shown && next && !isWaiting(next, shown) ? next : undefined;
  if (due !== before.due) [displaced, pannedPixelsAtStart] = [before.due, view.pannedPixels];
  if (due !== before.due || next !== before.next) useHints.setState({ next, due });
  if (shown && due !== before.due) due?.begin?.(shown);
}

/** Finishes the lesson if it has been done. Called once a frame, and after each command. */
export function checkLesson(command?: Command): void {
  chooseLesson();
  const { shown } = useStore.getState();
  if (!shown) return;
  const moment = { shown, command, pannedPixels: view.pannedPixels - pannedPixelsAtStart };
  const done = [command && displaced, useHints.getState().due].find(
    (each) => each && !isFinished(each) && each.isDone(moment),
  );
  if (done) finishLesson(done);
}
