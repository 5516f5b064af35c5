/** What a first game teaches, in order. Each hint is finished by doing what it asks. */

import { hourAt } from '#shared/clock';
import {
  counterOf,
  FACILITY_KINDS,
  type FacilityKind,
  isBarrier,
  isDressing,
  isGate,
  isService,
  kindsServing,
  PEOPLE_PER_GATE,
  type ServiceKind,
} from '#shared/content/facilities';
import { PRESSING_NEEDS } from '#shared/content/needs';
import { ATTENDEES_PER_SLOT } from '#shared/content/progression';
import { spareSlots } from '#shared/festival/advice';
import { areaBetween } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { countOf } from '#shared/maths';
import { hasOwnKey, type KeyedKind } from '#shared/player/keys';
import { isLate } from '#shared/protocol/skip-target';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { keysOf } from '../../input/prompts';
import { useInput } from '../../input/store';
import { controls, isHolding } from '../../input/workspace';
import type { Shown } from '../../link/store';
import type { Lesson } from '../feature';
import { hasChoiceOfHeadliner } from './board/artist';
import { boardWorkspace } from './board/workspace';
import { isDue } from './introductions';
import { frontOfStage, guardsAStage, inTheFence, uncheckedGate, wayIn } from './lesson-places';
import { densityOverlay } from './overlays/density';
import { settingOf } from './places/landmarks';
import { useFestival } from './store';
import { crewTool, spareTeamOf } from './tools/crew';
import { putToolDown } from './tools/look';

/** The facility that each lesson asks for: the first in the table that has the role. */
export const [GATE, GATE_WITH_LANES] = FACILITY_KINDS.filter(hasOwnKey).filter(isGate);
const [BARRIER] = FACILITY_KINDS.filter(hasOwnKey).filter(isBarrier);
export const KEYED_SERVICES = FACILITY_KINDS.filter(hasOwnKey).flatMap((kind) => (isService(kind) ? [kind] : []));
const [SERVICE] = KEYED_SERVICES;

export const hasSpare = (shown: Shown, kind: FacilityKind): boolean => spareSlots(settingOf(shown), kind) > 0;

/** What would answer the loudest complaint of a need. With none that a spare slot could answer, the first service. */
function mostWanted(shown: Shown): ServiceKind & KeyedKind {
  const needs = shown.hud.complaints.flatMap(({ cause }) => PRESSING_NEEDS.filter((need) => need === cause));
  return (
    needs
      .flatMap(kindsServing)
      .flatMap((kind) => KEYED_SERVICES.filter((keyed) => keyed === kind))
      .find((kind) => hasSpare(shown, kind)) ?? SERVICE
  );
}

/** How to build the service that a lesson asks for. */
export const building =
  (kindFor: (shown: Shown) => ServiceKind & KeyedKind): Lesson['how'] =>
  (device, key, shown) => {
    const kind = kindFor(shown);
    const facility = message(`facility.${kind}.title`);
    return t(`lesson.slots.${device}`, { facility, tool: key(kind), rotate: key('rotate'), confirm: key('confirm') });
  };

/** The three steps of posting a team. The hint asks for one at a time. */
function stepInPosting(): 'crew' | 'spareTeam' | 'post' {
  if (isHolding(crewTool.id)) return 'post';
  return useFestival.getState().sideTab === 'crew' ? 'spareTeam' : 'crew';
}

/** A gate counts as unchecked until its team has walked there, so with anyone on the way one order is enough. */
const hasPostedCrew = ({ hud: { teams, uncheckedGateIds } }: Shown): boolean =>
  teams.some(({ orders }) => orders.day ?? orders.night) &&
  (uncheckedGateIds.length === 0 || spareTeamOf(teams) < 0 || teams.some(({ isAtWork }) => !isAtWork));

const peakOf = (least: number): Lesson['waits'] => ({
  until: { kind: 'peak', least },
  text: message('lesson.waitForCrowd', { least }),
});

export const LESSONS: readonly Lesson[] = [
  {
    id: 'look',
    title: message('lesson.look.title'),
    why: message('lesson.look.why'),
    how: (device, key) =>
      t(`lesson.look.${device}`, { pan: keysOf(key, 'pan'), zoomIn: key('zoomIn'), zoomOut: key('zoomOut') }),
    // With a tool in hand, the drag that it asks for would build.
    begin: () => useInput.getState().device === 'mouse' && putToolDown(),
    isDone: ({ pannedPixels }) => pannedPixels > 30,
  },
  {
    id: 'headliner',
    title: message('lesson.headliner.title'),
    why: message('lesson.headliner.why'),
    how: (device) => t(`lesson.headliner.${device}`),
    isMoot: ({ hud }) => !hud.headliner || !hasChoiceOfHeadliner(hud.headliner),
    isDone: ({ command }) => command?.type === 'chooseHeadliner',
    control: 'headliner',
  },
  {
    id: 'path',
    title: message('lesson.path.title'),
    why: message('lesson.path.why'),
    how: (device, key) =>
      t(`lesson.path.${device}`, { tool: key('path'), aim: keysOf(key, 'cursor'), confirm: key('confirm') }),
    isMoot: ({ pastDays }) => pastDays.length > 0,
    isDone: ({ command }) => command?.type === 'drawPath',
    control: 'path',
    place: wayIn,
  },
  {
    id: 'speed',
    title: message('lesson.speed.title'),
    why: message('lesson.speed.why'),
    how: (device, key) =>
      t(`lesson.speed.${device}`, { pause: key('pause'), faster: key('faster'), slower: key('slower') }),
    isDone: ({ shown }) => shown.speed > 1,
    control: 'speed',
  },
  {
    id: 'slots',
    title: message('lesson.slots.title'),
    why(shown) {
      const kind = mostWanted(shown);
      const [facility, people] = [message(`facility.${kind}.name`), counterOf(kind).suitsPeople];
      return message('lesson.slots.why', { perSlot: ATTENDEES_PER_SLOT, facility, people });
    },
    how: building(mostWanted),
    waits: peakOf(ATTENDEES_PER_SLOT),
    isMoot: (shown) => shown.hud.maxAttendeesEver >= ATTENDEES_PER_SLOT && !hasSpare(shown, SERVICE),
    isDone: ({ command }) => command?.type === 'place' && isService(command.kind),
    control: mostWanted,
  },
  {
    id: 'joy',
    title: message('lesson.joy.title'),
    why: message('lesson.joy.why'),
    how: (device, key) => t(`lesson.joy.${device}`, { tool: key('dressing'), confirm: key('confirm') }),
    isMoot: ({ grounds }) => grounds.buildings.some(({ kind }) => isDressing(kind)),
    isDone: ({ command }) => command?.type === 'place' && isDressing(command.kind),
    control: 'dressing',
  },
  {
    id: 'density',
    title: message('lesson.density.title'),
    why: message('lesson.density.why'),
    how: (device, key) => t(`lesson.density.${device}`, { overlay: key('overlay') }),
    isDone: () => useFestival.getState().overlayId === densityOverlay.id,
    control: densityOverlay.id,
  },
  {
    id: 'barriers',
    title: message('lesson.barriers.title'),
    why: message('lesson.barriers.why'),
    how: (device, key) => t(`lesson.barriers.${device}`, { tool: key(BARRIER), confirm: key('confirm') }),
    waits: peakOf(2 * ATTENDEES_PER_SLOT),
    isMoot: (shown) =>
      !hasSpare(shown, BARRIER) ||
      shown.grounds.buildings.some((each) => isBarrier(each.kind) && guardsAStage(shown, footprintOf(each))),
    isUrgent: ({ hud }) => hourAt(hud.time) >= 19,
    isDone: ({ command, shown }) =>
      command?.type === 'place' &&
      isBarrier(command.kind) &&
      guardsAStage(shown, areaBetween(command.from, command.to)),
    control: BARRIER,
    place: frontOfStage(BARRIER),
  },
  {
    id: 'rehearse',
    title: message('lesson.rehearse.title'),
    why: message('lesson.rehearse.why'),
    how: (device, key) => t(`lesson.rehearse.${device}`, { rehearse: key('rehearse') }),
    isDone: () => useFestival.getState().rehearsal.state !== 'none',
    control: 'rehearse',
  },
  {
    id: 'exodus',
    title: message('lesson.exodus.title'),
    why: message('lesson.exodus.why', { people: PEOPLE_PER_GATE }),
    how: (device, key) => t(`lesson.exodus.${device}`, { tool: key(GATE), confirm: key('confirm') }),
    waits: { until: { kind: 'lateEvening' }, text: message('lesson.exodus.waiting') },
    isMoot: ({ grounds, pastDays, hud }) =>
      countOf(grounds.buildings, ({ kind }) => isGate(kind)) > 1 || (pastDays.length > 0 && !isLate(hud.time)),
    isUrgent: ({ hud }) => hourAt(hud.time) >= 22.5 || hourAt(hud.time) < 2,
    isDone: ({ command }) => command?.type === 'place' && isGate(command.kind),
    control: GATE,
    place: inTheFence(GATE),
  },
  {
    id: 'morning',
    title: message('lesson.morning.title'),
    why: message('lesson.morning.why'),
    how: (device) => t(`lesson.morning.${device}`),
    waits: { until: { kind: 'everyoneHome' }, text: message('lesson.morning.waiting') },
    // Before the evening, its offer to skip ahead would throw the day away.
    isMoot: ({ pastDays, hud }) => !hud.canSkip && (pastDays.length > 0 || !isLate(hud.time)),
    isDone: ({ command }) => command?.type === 'skipToMorning',
    control: 'skip',
  },
  {
    id: 'kit',
    title: message('lesson.kit.title'),
    why: message('lesson.kit.why'),
    how: (device) => t(`lesson.kit.${device}`),
    isMoot: ({ hud }) => hud.kit.picksOwed === 0,
    isDone: ({ command }) => command?.type === 'pickCard',
    control: 'pickKit',
  },
  {
    id: 'board',
    title: message('lesson.board.title'),
    why: message('lesson.board.why'),
    how(device, key) {
      if (controls().id !== boardWorkspace.id) return t(`lesson.board.${device}`, { board: key('board') });
      return t(`lesson.board.open.${device}`);
    },
    isMoot: (shown) => !isDue(shown, 'board') || !shown.hud.board.isOpen.includes(true),
    isDone: ({ command }) => command?.type === 'bookArtist',
    control: 'board',
    isForOnePanel: true,
  },
  {
    id: 'crew',
    title: message('lesson.crew.title'),
    why: message('lesson.crew.why'),
    how: (device, key, shown) =>
      t(`lesson.crew.${device}`, {
        step: stepInPosting() === 'post' && uncheckedGate(shown) ? 'gate' : stepInPosting(),
        rotate: key('rotate'),
        confirm: key('confirm'),
      }),
    isMoot: (shown) => !isDue(shown, 'crew'),
    isDone: ({ shown }) => hasPostedCrew(shown),
    control: stepInPosting,
    tool: crewTool.id,
    place: uncheckedGate,
  },
];
