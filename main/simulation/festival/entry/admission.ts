/** The gates let people in, one at a time and only while there is room behind them. */

import { pick } from '#main/simulation/core/random';
import { relocatePerson, removePerson, tileOfPerson } from '#main/simulation/crowd/people';
import { CONTACT } from '#main/simulation/crowd/tuning';
import { isOpenAt } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { clamp } from '#shared/maths';
import { admitEveryTicksAt, isStaffed } from '../crew/cover';
import { type Gate, metresAside, metresBefore } from '../grounds/venues';
import { isHeld } from '../incidents/effects';
import { mindTheWait } from '../joy/moods';
import { setById } from '../lineup/programme';
import { welcome } from '../people/attendee';
import { Goal } from '../people/columns';
import { MEAN_GROUP_SIZE } from '../people/groups';
import { steerBefore } from '../people/steering';
import type { FestivalWorld } from '../world';
import { setWithMostWaiting, nextGroup } from './coachloads';
import { maySlipIn } from './gatecrashers';

const ADMISSION = {
  /** Nobody is let onto a gate tile that holds this many. */
  gateTileLimit: 10,
  /** They are let in from this near, and appear this far inside. */
  withinMetres: 1,
  insideMetres: 0.3,
} as const;

/** What someone brings in with them, besides their ticket. */
const CARRIED_IN = ['freeSpeed', 'radius', 'staminaSeconds', 'hurt', 'injured', 'swelterSeconds'] as const;

/** Scratch space: the gates that have let someone in on this tick. */
const busyGates: Gate[] = [];

export function countIn(world: FestivalWorld, person: number, isChecked: boolean, waitedSeconds: number): void {
  const { festival } = world;
  festival.today.admitted++;
  if (setById(festival, world.crowd.people.columns.setId[person])?.role === 'headliner')
    festival.today.headlinerCrowd++;
  if (!isChecked) maySlipIn(world, person);
  mindTheWait(world, person, waitedSeconds);
}

/** The next group steps from its coach straight onto a tile of the grounds. Returns how many they were. */
export function admitGroup(world: FestivalWorld, tile: number, isChecked: boolean): number {
  const { people } = world.crowd;
  const next = people.occupancy[tile] < ADMISSION.gateTileLimit ? nextGroup(world) : undefined;
  if (!next) return 0;
  const size = Math.min(next.size, MAX_ATTENDEES - people.count);
  for (let made = 0; made < size; made++) countIn(world, welcome(world, tile, next.ticket), isChecked, 0);
  next.set.waiting -= size;
  return size;
}

export const isAdmitting = ({ festival, time }: FestivalWorld): boolean =>
  !festival.gatesHeld && festival.arrivalsOn && isOpenAt(time) && !isHeld(festival, 'gates');

/** A way in that has no doors cannot be held. */
const admitsAt = (world: FestivalWorld, gate: Gate): boolean =>
  gate.isOpen ? world.festival.arrivalsOn && isOpenAt(world.time) : isAdmitting(world);

function letThrough(world: FestivalWorld, gate: Gate, waiting: number): void {
  const { people } = world.crowd;
  const from = world.outside.people.columns;
  const edge = gate.halfWidthMetres - CONTACT.wallMetres;
  const aside = clamp(metresAside(gate, from.x[waiting], from.z[waiting]), -edge, edge);
  const x = gate.front.x - gate.out.x * ADMISSION.insideMetres - gate.out.z * aside;
  const z = gate.front.z - gate.out.z * ADMISSION.insideMetres + gate.out.x * aside;
  if (people.occupancy[tileUnder(x, z)] >= ADMISSION.gateTileLimit || people.count >= MAX_ATTENDEES) return;

  const ticket = {
    setId: from.setId[waiting],
    group: from.group[waiting],
    isEager: from.eager[waiting] === 1,
    fan: from.fan[waiting],
    genre: from.genre[waiting],
  };
  const person = welcome(world, tileUnder(x, z), ticket);
  relocatePerson(people, person, x, z);
  steerBefore(people, person, gate, -2 * TILE_METRES, aside);
  for (const name of CARRIED_IN) people.columns[name][person] = from[name][waiting];
  countIn(world, person, isStaffed(world, gate), from.heldUpSeconds[waiting]);
  removePerson(world.outside.people, waiting);
  busyGates.push(gate);
}

/** The route ends on a mouth. From there people walk straight up to the gate, whether it is open or not. */
function admitFromForecourts(world: FestivalWorld): void {
  const { people, kernels } = world.outside;
  const { x, z, goal, isDown } = people.columns;
  busyGates.length = 0;
  for (let place = kernels.run.listInGateways(people.count, goal.byteOffset, Goal.roam) - 1; place >= 0; place--) {
    const person = kernels.scratch.listed[place];
    const gate = world.forecourts.gateByMouth.get(tileOfPerson(people, person));
    if (!gate) continue;
    steerBefore(people, person, gate, -1, metresAside(gate, x[person], z[person]));
    const isTheirTurn =
      admitsAt(world, gate) && world.ticks % admitEveryTicksAt(world, gate) === 0 && !busyGates.includes(gate);
    const isAtGate = metresBefore(gate, x[person], z[person]) < ADMISSION.withinMetres && !isDown[person];
    if (isTheirTurn && isAtGate) letThrough(world, gate, person);
  }
}

/** A gate with no forecourt takes a whole group at once, and so less often. */
function admitFromCoaches(world: FestivalWorld, gate: Gate): void {
  const isDue = (world.ticks + gate.id) % Math.round(admitEveryTicksAt(world, gate) * MEAN_GROUP_SIZE) === 0;
  if (!isDue || !admitsAt(world, gate)) return;
  admitGroup(world, pick(world.festival.random.attendees, gate.approach), isStaffed(world, gate));
}

export function admitAtGates(world: FestivalWorld): void {
  if (world.outside.people.count > 0) admitFromForecourts(world);
  if (!setWithMostWaiting(world.festival)) return;
  const { bareGates } = world.forecourts;
  for (let index = 0; index < bareGates.length; index++) admitFromCoaches(world, bareGates[index]);
}
