/** The hints that a scenario can name. Most are a first game's, less whatever those assume of its map and its days. */

import { dayAt } from '#shared/clock';
import {
  counterOf,
  FACILITY_KINDS,
  type FacilityKind,
  hasRole,
  isGate,
  isKit,
  KIT_KINDS,
  PEOPLE_PER_GATE,
} from '#shared/content/facilities';
import type { LessonId } from '#shared/content/goals';
import { gatesFor, servicesFor } from '#shared/festival/advice';
import { countOf } from '#shared/maths';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { type Shown, useStore } from '../../link/store';
import type { Lesson } from '../feature';
import { useChecklist } from '../tour';
import { inTheFence, overFirstGate } from './lesson-places';
import { building, GATE, GATE_WITH_LANES, hasSpare, KEYED_SERVICES, LESSONS } from './lessons';
import { useFestival } from './store';

const [EXIT] = FACILITY_KINDS.filter(hasRole('exit'));

const isLastDay = ({ hud }: Shown): boolean => dayAt(hud.time) >= (hud.tour?.days ?? Infinity);

/** What is fixed came with the site. */
const hasBuilt = ({ grounds }: Shown, isWanted: (kind: FacilityKind) => boolean): boolean =>
  grounds.buildings.some(({ kind, isFixed }) => isWanted(kind) && !isFixed);

const hasKitInHand = ({ hud, grounds }: Shown): boolean =>
  KIT_KINDS.some((kind) => (hud.kit.pieces[kind] ?? 0) > countOf(grounds.buildings, (each) => each.kind === kind));

/** A hint asks for no more than this many of one thing. The forecast then says if more are needed. */
const MOST_ASKED = 3;

const [placeForGate, placeForExit] = [GATE, EXIT].map(inTheFence);

const gatesStanding = ({ grounds }: Shown): number => countOf(grounds.buildings, ({ kind }) => isGate(kind));

const gatesAsked = ({ hud }: Shown): number => Math.min(MOST_ASKED, gatesFor(hud.board.tickets));

function provisionOf(shown: Shown, kind: (typeof KEYED_SERVICES)[number]) {
  const built = countOf(shown.grounds.buildings, (each) => each.kind === kind);
  const asked = Math.min(MOST_ASKED, servicesFor(shown.hud.board.tickets, kind));
  return { kind, built, asked, isLacking: built < asked && hasSpare(shown, kind) };
}

/** The first service of which there are still too few. */
function nextToProvide(shown: Shown): ReturnType<typeof provisionOf> {
  const all = KEYED_SERVICES.map((kind) => provisionOf(shown, kind));
  return all.find(({ isLacking }) => isLacking) ?? all[0];
}

const OWN_LESSONS: readonly Lesson[] = [
  {
    id: 'gates',
    title: message('lesson.gates.title'),
    why: (shown) =>
      message('lesson.gates.why', {
        tickets: shown.hud.board.tickets,
        people: PEOPLE_PER_GATE,
        built: gatesStanding(shown),
        asked: gatesAsked(shown),
      }),
    how: (device, key) => t(`lesson.exodus.${device}`, { tool: key(GATE), confirm: key('confirm') }),
    isDone: ({ shown }) => gatesStanding(shown) >= gatesAsked(shown) || !placeForGate(shown),
    control: GATE,
    place: placeForGate,
  },
  {
    id: 'provide',
    title: message('lesson.provide.title'),
    why(shown) {
      const { kind, built, asked } = nextToProvide(shown);
      const facilities = message(`facility.${kind}.count`, { count: asked });
      return message('lesson.provide.why', { facilities, built, people: counterOf(kind).suitsPeople });
    },
    how: building((shown) => nextToProvide(shown).kind),
    isDone: ({ shown }) => !nextToProvide(shown).isLacking,
    control: (shown) => nextToProvide(shown).kind,
  },
  {
    id: 'forecast',
    title: message('lesson.forecast.title'),
    why: message('lesson.forecast.why'),
    how: (device, key) =>
      useFestival.getState().rehearsal.state === 'none'
        ? t(`lesson.rehearse.${device}`, { rehearse: key('rehearse') })
        : t(`lesson.forecast.${device}`, { rehearse: key('rehearse') }),
    isDone: () => useStore.getState().menus.includes('forecast'),
    control: 'rehearse',
  },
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
    isMoot: (shown) => !hasKitInHand(shown) || hasBuilt(shown, isKit),
    isDone: ({ command }) => command?.type === 'place' && isKit(command.kind),
    control: 'kit',
  },
  {
    id: 'lanes',
    title: message('lesson.lanes.title'),
    why: message('lesson.lanes.why'),
    how: (device, key) => t(`lesson.lanes.${device}`, { tool: key(GATE_WITH_LANES), confirm: key('confirm') }),
    isDone: ({ shown }) => hasBuilt(shown, (kind) => kind === GATE_WITH_LANES),
    control: GATE,
    place: overFirstGate(GATE_WITH_LANES),
  },
  {
    id: 'exits',
    title: message('lesson.exits.title'),
    why: message('lesson.exits.why'),
    how: (device, key) =>
      t(`lesson.exits.${device}`, { tool: key(GATE), variant: key('variant'), confirm: key('confirm') }),
    isMoot: (shown) => !placeForExit(shown) && !hasBuilt(shown, (kind) => kind === EXIT),
    isDone: ({ shown }) => hasBuilt(shown, (kind) => kind === EXIT),
    control: GATE,
    place: placeForExit,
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
