/** Which hint is showing. What has been learnt is kept in the settings, so a second game does not repeat it. */

import type { Mode } from '#shared/protocol/campaign';
import type { Command } from '#shared/protocol/commands';
import { view } from '../scene/camera';
import { changeSettings } from '../state/actions';
import { feed } from '../state/feed';
import { type Store, useStore } from '../state/store';
import { useTown } from '../town/store';
import { type Lesson, LESSONS } from './lessons';
import { TOWN_LESSONS } from './town-lessons';

/** It names the festival's tools, so it keeps to that desk; and once days can be run as before, it may never come due. */
const inCampaign = (lesson: Lesson): Lesson => ({
  ...lesson,
  isMoot: (shown) =>
    useTown.getState().desk !== 'festival' ||
    (shown.campaign?.town.year !== 0 && lesson.waits?.until(shown) === false) ||
    (lesson.isMoot?.(shown) ?? false),
});

/** The town is set going first, while there is time to spare. */
const CAMPAIGN_LESSONS = [LESSONS[0], ...TOWN_LESSONS, ...LESSONS.slice(1).map(inCampaign)];

export const lessonsFor = (mode: Mode): readonly Lesson[] => (mode === 'campaign' ? CAMPAIGN_LESSONS : LESSONS);

export const lessonsIn = ({ shown }: Store): readonly Lesson[] => lessonsFor(shown?.campaign ? 'campaign' : 'endless');

/** Due or not. A script is never interrupted by one. */
export function nextLesson(store: Store): Lesson | undefined {
  const { settings, shown } = store;
  if (!settings.showHints || !shown || shown.isShowcase || shown.hud.shutDown || feed.scriptMs !== null)
    return undefined;
  const open = lessonsIn(store).filter(({ id, isMoot }) => !settings.hintsDone.includes(id) && !isMoot?.(shown));
  return open.findLast(({ isUrgent, waits }) => isUrgent?.(shown) && waits?.until(shown)) ?? open.at(0);
}

export function dueLesson(store: Store): Lesson | undefined {
  const lesson = nextLesson(store);
  return store.shown && (lesson?.waits?.until(store.shown) ?? true) ? lesson : undefined;
}

export const finishLesson = ({ id }: Lesson): void =>
  changeSettings({ hintsDone: [...useStore.getState().settings.hintsDone, id] });

export const restartHints = (): void => changeSettings({ showHints: true, hintsDone: [] });

let showing = { lesson: undefined as Lesson | undefined, pannedPixels: 0 };
/** The one before, which a command may have made moot: its snapshot can arrive ahead of its reply. */
let displaced: Lesson | undefined;

/** Once a frame, and after each command. */
export function checkLesson(command?: Command): void {
  const store = useStore.getState();
  const { shown, settings } = store;
  const lesson = dueLesson(store);
  if (lesson !== showing.lesson) {
    displaced = showing.lesson;
    showing = { lesson, pannedPixels: view.pannedPixels };
  }
  if (!shown) return;
  const moment = { store, shown, command, pannedPixels: view.pannedPixels - showing.pannedPixels };
  const done = [command && displaced, lesson].find(
    (each) => each && !settings.hintsDone.includes(each.id) && each.isDone(moment),
  );
  if (done) finishLesson(done);
}
