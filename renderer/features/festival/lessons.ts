/** What a first game teaches, in order. Each hint is finished by doing what it asks. */

import { hourAt } from '#shared/clock';
import {
  counterOf,
  FACILITIES,
  FACILITY_KINDS,
  type FacilityKind,
  isBarrier,
  isDressing,
  isGate,
  isService,
  isStage,
  kindsServing,
  PEOPLE_PER_GATE,
  type ServiceKind,
} from '#shared/content/facilities';
import { PRESSING_NEEDS } from '#shared/content/needs';
import { ATTENDEES_PER_SLOT } from '#shared/content/progression';
import { spareSlots } from '#shared/festival/advice';
import { type Area, areaBetween, overlaps, STEPS, turned } from '#shared/grid';
import { areaBeside, type Building, footprintOf } from '#shared/grounds/buildings';
import { countOf } from '#shared/maths';
import { hasOwnKey, type KeyedKind } from '#shared/player/keys';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { keysOf } from '../../input/prompts';
import { type Shown, shownNow } from '../../link/store';
import type { Lesson } from '../feature';
import { isDue } from './introductions';
import { densityOverlay } from './overlays/density';
import { settingOf } from './places/landmarks';
import { useFestival } from './store';

/** The facility that each lesson asks for: the first in the table that has the role. */
const [GATE] = FACILITY_KINDS.filter(hasOwnKey).filter(isGate);
const [BARRIER] = FACILITY_KINDS.filter(hasOwnKey).filter(isBarrier);
const [STAGE] = FACILITY_KINDS.filter(isStage);
const KEYED_SERVICES = FACILITY_KINDS.filter(hasOwnKey).flatMap((kind) => (isService(kind) ? [kind] : []));
const [SERVICE] = KEYED_SERVICES;

const oldest = ({ grounds }: Shown, kind: FacilityKind): Building | undefined =>
  grounds.buildings.find((building) => building.kind === kind);

/** A strip along a building's front, `from` to `to` tiles out, and `margin` tiles wider on each side. */
function stripBefore(building: Building, from: number, to: number, margin: number): Area {
  const { x, z, width, depth } = areaBeside(footprintOf(building), building.facing);
  const out = STEPS[building.facing];
  const [acrossX, acrossZ] = [Math.abs(out.z) * margin, Math.abs(out.x) * margin];
  return areaBetween(
    { x: x + out.x * from - acrossX, z: z + out.z * from - acrossZ },
    { x: x + width - 1 + out.x * to + acrossX, z: z + depth - 1 + out.z * to + acrossZ },
  );
}

function guardsAStage({ grounds }: Shown, area: Area): boolean {
  return grounds.buildings.some((stage) => isStage(stage.kind) && overlaps(stripBefore(stage, 0, 6, 3), area));
}

function wayIn(shown: Shown): Area | undefined {
  const gate = oldest(shown, GATE);
  return gate && stripBefore({ ...gate, facing: turned(gate.facing, 2) }, 0, 11, 0);
}

function besideFirstGate(shown: Shown): Area | undefined {
  const gate = oldest(shown, GATE);
  if (!gate) return undefined;
  const [footprint, along] = [footprintOf(gate), STEPS[turned(gate.facing, 3)]];
  return { ...footprint, x: footprint.x + 6 * along.x, z: footprint.z + 6 * along.z };
}

const hasSpare = (shown: Shown, kind: FacilityKind): boolean => spareSlots(settingOf(shown), kind) > 0;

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

const isLate = (time: number): boolean => hourAt(time) >= 21.5 || hourAt(time) < 10;

const peakOf = (least: number): Lesson['waits'] => ({
  until: ({ hud }) => hud.maxAttendeesEver >= least,
  text: message('lesson.waitForCrowd', { least }),
});

export const LESSONS: readonly Lesson[] = [
  {
    id: 'look',
    title: message('lesson.look.title'),
    why: message('lesson.look.why'),
    how: (device, key) =>
      t(`lesson.look.${device}`, { pan: keysOf(key, 'pan'), zoomIn: key('zoomIn'), zoomOut: key('zoomOut') }),
    isDone: ({ pannedPixels }) => pannedPixels > 30,
  },
  {
    id: 'headliner',
    title: message('lesson.headliner.title'),
    why: message('lesson.headliner.why'),
    how: (device) => t(`lesson.headliner.${device}`),
    isMoot: ({ hud }) => !hud.headliner?.canChooseArtist,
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
    how(device, key) {
      const kind = mostWanted(shownNow());
      const facility = message(`facility.${kind}.title`);
      return t(`lesson.slots.${device}`, { facility, tool: key(kind), rotate: key('rotate'), confirm: key('confirm') });
    },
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
    place(shown) {
      const stage = oldest(shown, STAGE);
      const strip = stage && stripBefore(stage, 1, 1, 2);
      // The strip is as long as three barriers.
      const tiles = 3 * FACILITIES[BARRIER].across;
      return strip && (strip.width > 1 ? { ...strip, width: tiles } : { ...strip, depth: tiles });
    },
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
    waits: {
      until: ({ hud }) => isLate(hud.time),
      text: message('lesson.exodus.waiting'),
    },
    isMoot: ({ grounds, pastDays, hud }) =>
      countOf(grounds.buildings, ({ kind }) => isGate(kind)) > 1 || (pastDays.length > 0 && !isLate(hud.time)),
    isUrgent: ({ hud }) => hourAt(hud.time) >= 22.5 || hourAt(hud.time) < 2,
    isDone: ({ command }) => command?.type === 'place' && isGate(command.kind),
    control: GATE,
    place: besideFirstGate,
  },
  {
    id: 'morning',
    title: message('lesson.morning.title'),
    why: message('lesson.morning.why'),
    how: (device) => t(`lesson.morning.${device}`),
    waits: { until: ({ hud }) => hud.canSkip, text: message('lesson.morning.waiting') },
    isMoot: ({ pastDays, hud }) => pastDays.length > 0 && !hud.canSkip,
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
    how: (device, key) => t(`lesson.board.${device}`, { board: key('board') }),
    isMoot: (shown) => !isDue(shown, 'board') || !shown.hud.board.isOpen.includes(true),
    isDone: ({ command }) => command?.type === 'bookArtist',
    control: 'board',
  },
  {
    id: 'crew',
    title: message('lesson.crew.title'),
    why: message('lesson.crew.why'),
    how: (device, key) => t(`lesson.crew.${device}`, { crew: key('crew'), confirm: key('confirm') }),
    isMoot: (shown) => !isDue(shown, 'crew'),
    isDone: ({ command }) => command?.type === 'postCrew',
    control: 'crew',
  },
];
