/** What a first game teaches, in order. Each hint is finished by doing what it asks. */

import { hourAt } from '#shared/clock';
import { type FacilityKind, isService } from '#shared/content/facilities';
import { ATTENDEES_PER_SLOT, slotsAt } from '#shared/content/progression';
import { type Area, areaBetween, overlaps, STEPS, turned } from '#shared/grid';
import { areaBeside, type Building, footprintOf } from '#shared/grounds/buildings';
import { keysOf } from '../../input/prompts';
import type { Command } from '../../link/command-types';
import type { Shown, Store } from '../../link/store';
import type { Lesson } from '../feature';

export interface Moment {
  store: Store;
  shown: Shown;
  /** The command that has just run, if one has. */
  command?: Command;
  /** Since the hint appeared. */
  pannedPixels: number;
}

type TownControl = 'desks' | 'school' | 'cottage' | 'cap' | 'hall';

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
  return grounds.buildings.some((stage) => stage.kind === 'stage' && overlaps(stripBefore(stage, 0, 6, 3), area));
}

function wayIn(shown: Shown): Area | undefined {
  const gate = oldest(shown, 'gate');
  return gate && stripBefore({ ...gate, facing: turned(gate.facing, 2) }, 0, 11, 0);
}

function besideFirstGate(shown: Shown): Area | undefined {
  const gate = oldest(shown, 'gate');
  if (!gate) return undefined;
  const [footprint, along] = [footprintOf(gate), STEPS[turned(gate.facing, 3)]];
  return { ...footprint, x: footprint.x + 6 * along.x, z: footprint.z + 6 * along.z };
}

const hasSpare = ({ grounds, hud }: Shown, kind: FacilityKind): boolean =>
  grounds.buildings.filter((building) => building.kind === kind).length < slotsAt(hud.maxAttendeesEver);

const peakOf = (least: number): Lesson['waits'] => ({
  until: ({ hud }) => hud.maxAttendeesEver >= least,
  text: `Let the crowd grow to ${least}.`,
});

export const LESSONS: readonly Lesson[] = [
  {
    id: 'look',
    title: 'Welcome to your festival',
    why: 'You never steer a person: you shape the grounds. Have a look around.',
    how: (key) => ({
      mouse: 'Drag the ground to move, and scroll to zoom.',
      keyboard: `Move with ${keysOf(key, 'pan')}, and zoom with [${key('zoomIn')}] and [${key('zoomOut')}].`,
      gamepad: 'Move with the [right stick], and zoom with [LT] and [RT].',
    }),
    isDone: ({ pannedPixels }) => pannedPixels > 30,
  },
  {
    id: 'headliner',
    title: 'Pick tonight’s headliner',
    why: 'More fans mean faster growth. Eager fans are the ones who push.',
    how: () => ({
      mouse: 'Click either artist, at the top right.',
      keyboard: 'Press [Tab] to reach either artist, then [Enter]. [Esc] goes back to the grounds.',
      gamepad: 'Press [Y], go right and down to either artist, and press [A]. [B] goes back.',
    }),
    isMoot: ({ hud }) => !hud.headliner?.canChooseArtist,
    isDone: ({ command }) => command?.type === 'chooseHeadliner',
    control: 'headliner',
  },
  {
    id: 'path',
    title: 'Lay a path',
    why: 'People walk 40% faster on one. Everything you build is free.',
    how: (key) => ({
      mouse: `Choose Path [${key('path')}], and drag in from the gate.`,
      keyboard: `Choose Path [${key('path')}], aim with ${keysOf(key, 'cursor')}, and press [${key('confirm')}] at each end.`,
      gamepad: 'Choose Path with [RB], aim with the [left stick], and press [A] at each end.',
    }),
    isDone: ({ command }) => command?.type === 'drawPath',
    control: 'path',
    place: wayIn,
  },
  {
    id: 'speed',
    title: 'Let time pass',
    why: 'The game drops back to 1× by itself if there is trouble.',
    how: (key) => ({
      mouse: `Click 2× or 4×. [${key('pause')}] pauses, and you can still build.`,
      keyboard: `Press [${key('faster')}] to speed up and [${key('slower')}] to slow down. [${key('pause')}] pauses.`,
      gamepad: 'Press [Y] to reach the panels, and choose 2× or 4×. [B] goes back to the grounds.',
    }),
    isDone: ({ shown }) => shown.speed > 1,
    control: 'speed',
  },
  {
    id: 'slots',
    title: 'Use your new slots',
    why: `Every ${ATTENDEES_PER_SLOT} of record attendance unlocks one more of each facility. Allow a bathroom and a food stall for every 150 people.`,
    how: (key) => ({
      mouse: `Choose Bathroom [${key('bathroom')}], and click on the grass. [${key('rotate')}] turns it.`,
      keyboard: `Choose Bathroom [${key('bathroom')}], aim at the grass, and press [${key('confirm')}].`,
      gamepad: 'Choose Bathroom with [RB], aim at the grass, and press [A].',
    }),
    waits: peakOf(ATTENDEES_PER_SLOT),
    isMoot: (shown) => shown.hud.maxAttendeesEver >= ATTENDEES_PER_SLOT && !hasSpare(shown, 'bathroom'),
    isDone: ({ command }) => command?.type === 'place' && isService(command.kind),
    control: 'bathroom',
  },
  {
    id: 'density',
    title: 'See the pressure',
    why: 'Orange is a tight crowd. Red injures people, and purple is a crush, which kills.',
    how: (key) => ({
      mouse: 'Click Density, under the map. Click again to hide it.',
      keyboard: `Press [${key('overlay')}] to step through the overlays.`,
      gamepad: 'Press [View] to step through the overlays.',
    }),
    isDone: ({ store }) => store.overlay === 'density',
    control: 'density',
  },
  {
    id: 'barriers',
    title: 'Hold the front',
    why: 'The headliner’s fans will push towards the stage. A barrier takes their weight.',
    how: (key) => ({
      mouse: `Choose Barrier [${key('barrier')}], and drag along the marked strip.`,
      keyboard: `Choose Barrier [${key('barrier')}], and press [${key('confirm')}] at each end of the marked strip.`,
      gamepad: 'Choose Barrier with [RB], and press [A] at each end of the marked strip.',
    }),
    waits: peakOf(2 * ATTENDEES_PER_SLOT),
    isMoot: (shown) => !hasSpare(shown, 'barrier'),
    isUrgent: ({ hud }) => hourAt(hud.time) >= 19,
    isDone: ({ command, shown }) =>
      command?.type === 'place' &&
      command.kind === 'barrier' &&
      guardsAStage(shown, areaBetween(command.from, command.to)),
    control: 'barrier',
    place(shown) {
      const stage = oldest(shown, 'stage');
      const strip = stage && stripBefore(stage, 1, 1, 2);
      // Nine tiles are three barriers.
      return strip && (strip.width > 1 ? { ...strip, width: 9 } : { ...strip, depth: 9 });
    },
  },
  {
    id: 'rehearse',
    title: 'Rehearse the night',
    why: 'It plays a copy of tonight ahead, and shows where danger would build. Do it every day.',
    how: (key) => ({
      mouse: 'Click Rehearse tonight, on the left.',
      keyboard: `Press [${key('rehearse')}], and again to see the forecast when it is ready.`,
      gamepad: 'Press [Y], go down to Rehearse tonight, and press [A].',
    }),
    isDone: ({ store }) => store.rehearsal.state !== 'none',
    control: 'rehearse',
  },
  {
    id: 'exodus',
    title: 'Get them home',
    why: 'At midnight everyone leaves at once, and they push if they are held up. One gate serves about 500, and tomorrow more will come.',
    how: (key) => ({
      mouse: `Choose Gate [${key('gate')}], and click on the outer fence.`,
      keyboard: `Choose Gate [${key('gate')}], aim at the outer fence, and press [${key('confirm')}].`,
      gamepad: 'Choose Gate with [RB], aim at the outer fence, and press [A].',
    }),
    waits: {
      until: ({ hud }) => hourAt(hud.time) >= 21.5 || hourAt(hud.time) < 10,
      text: 'The headliner is on at 21:00.',
    },
    isUrgent: ({ hud }) => hourAt(hud.time) >= 22.5 || hourAt(hud.time) < 2,
    isDone: ({ command }) => command?.type === 'place' && command.kind === 'gate',
    control: 'gate',
    place: besideFirstGate,
  },
  {
    id: 'morning',
    title: 'On to tomorrow',
    why: 'Today’s record has booked a bigger crowd, so it will need more of everything.',
    how: () => ({
      mouse: 'Click the yellow button, Skip to morning.',
      keyboard: 'Press [Tab] to reach Skip to morning, then [Enter].',
      gamepad: 'Press [Y], go down to Skip to morning, and press [A].',
    }),
    waits: { until: ({ hud }) => hud.canSkip, text: 'See everyone out after midnight.' },
    isDone: ({ command }) => command?.type === 'skipToMorning',
    control: 'skip',
  },
];
