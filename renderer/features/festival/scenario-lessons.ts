/** The hints that a scenario can name. Most are a first game's, less whatever those assume of its map and its days. */

import { dayAt } from '#shared/clock';
import { FACILITY_KINDS, hasRole, isKit, KIT_KINDS, PEOPLE_PER_GATE } from '#shared/content/facilities';
import type { LessonId } from '#shared/content/goals';
import { countOf } from '#shared/maths';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { Shown } from '../../link/store';
import type { Lesson } from '../feature';
import { useChecklist } from '../tour';
import { inTheFence, overFirstGate } from './lesson-places';
import { GATE, GATE_WITH_LANES, LESSONS } from './lessons';

const [EXIT] = FACILITY_KINDS.filter(hasRole('exit'));

const isLastDay = ({ hud }: Shown): boolean => dayAt(hud.time) >= (hud.tour?.days ?? Infinity);

const hasKitInHand = ({ hud, grounds }: Shown): boolean =>
  KIT_KINDS.some((kind) => (hud.kit.pieces[kind] ?? 0) > countOf(grounds.buildings, (each) => each.kind === kind));

const OWN_LESSONS: readonly Lesson[] = [
  {
    id: 'checklist',
    title: message('lesson.checklist.title'),
    why: message('lesson.checklist.why'),
    how: (device) => t(`lesson.checklist.${device}`),
    isDone: () => useChecklist.getState().wasUsed,
    control: 'checklist',
  },
  {
    id: 'placeKit',
    title: message('lesson.placeKit.title'),
    why: message('lesson.placeKit.why'),
    how: (device, key) => t(`lesson.placeKit.${device}`, { tool: key('kit'), confirm: key('confirm') }),
    isMoot: (shown) => !hasKitInHand(shown),
    isDone: ({ command }) => command?.type === 'place' && isKit(command.kind),
    control: 'kit',
  },
  {
    id: 'lanes',
    title: message('lesson.lanes.title'),
    why: message('lesson.lanes.why'),
    how: (device, key) => t(`lesson.lanes.${device}`, { tool: key(GATE_WITH_LANES), confirm: key('confirm') }),
    isDone: ({ command }) => command?.type === 'place' && command.kind === GATE_WITH_LANES,
    control: GATE,
    place: overFirstGate(GATE_WITH_LANES),
  },
  {
    id: 'exits',
    title: message('lesson.exits.title'),
    why: message('lesson.exits.why'),
    how: (device, key) =>
      t(`lesson.exits.${device}`, { tool: key(GATE), variant: key('variant'), confirm: key('confirm') }),
    isDone: ({ command }) => command?.type === 'place' && command.kind === EXIT,
    control: GATE,
    place: inTheFence(EXIT),
  },
];

/** What a map comes with is no sign that the player has learnt anything, and no record books tomorrow's crowd. */
const CHANGES: Partial<Record<LessonId, Partial<Lesson>>> = {
  look: { title: message('lesson.look.titleOnTour') },
  path: { isMoot: undefined },
  // A scenario starts paused, so any speed is a step up.
  speed: { isDone: ({ shown }) => shown.speed > 0 },
  slots: { title: message('lesson.slots.titleOnTour') },
  joy: { isMoot: undefined },
  exodus: {
    why: message('lesson.exodus.whyOnTour', { people: PEOPLE_PER_GATE }),
    // Gates let people in as well, and the first day counts, so this does not wait for the evening.
    waits: undefined,
    isMoot: undefined,
  },
  morning: { why: message('lesson.morning.whyOnTour'), isMoot: isLastDay },
  board: { why: message('lesson.board.whyOnTour') },
  crew: { why: message('lesson.crew.whyOnTour') },
};

export const SCENARIO_LESSONS: readonly Lesson[] = [
  ...LESSONS.map((lesson) => ({ ...lesson, ...CHANGES[lesson.id as LessonId] })),
  ...OWN_LESSONS,
];
