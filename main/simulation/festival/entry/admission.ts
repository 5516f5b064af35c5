/** The gates let people in, one at a time and only while there is room behind them. */

import { pick } from '#main/simulation/core/random';
import { relocatePerson, removePerson, tileOfPerson } from '#main/simulation/crowd/people';
import { CONTACT } from '#main/simulation/crowd/tuning';
import { isOpenAt } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { clamp } from '#shared/maths';
import { type Gate, metresAside, metresBefore } from '../grounds/venues';
import { setById } from '../lineup/programme';
import { welcome } from '../people/attendee';
import { Goal } from '../people/columns';
import { MEAN_GROUP_SIZE } from '../people/groups';
import { steerBefore } from '../people/steering';
import type { FestivalWorld } from '../world';
import { longestQueue, nextGroup } from './arrivals';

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

function countIn({ festival }: FestivalWorld, setId: number): void {
  festival.today.admitted++;
  if (setById(festival, setId)?.role === 'headliner') festival.today.headlinerCrowd++;
}

function letThrough(world: FestivalWorld, gate: Gate, waiting: number): void {
  const { people } = world.crowd;
  const from = world.outside.people.columns;
  const edge = gate.halfWidthMetres - CONTACT.wallMetres;
  const aside = clamp(metresAside(gate, from.x[waiting], from.z[waiting]), -edge, edge);
  const x = gate.front.x - gate.out.x * ADMISSION.insideMetres - gate.out.z * aside;
  const z = gate.front.z - gate.out.z * ADMISSION.insideMetres + gate.out.x * aside;
  if (people.occupancy[tileUnder(x, z)] >= ADMISSION.gateTileLimit || people.count >= MAX_ATTENDEES) return;

  const ticket = { setId: from.setId[waiting], group: from.group[waiting], isEager: from.eager[waiting] === 1 };
  const person = welcome(world, tileUnder(x, z), ticket);
  relocatePerson(people, person, x, z);
  steerBefore(people, person, gate, -2 * TILE_METRES, aside);
  for (const name of CARRIED_IN) people.columns[name][person] = from[name][waiting];
  removePerson(world.outside.people, waiting);
  countIn(world, ticket.setId);
  busyGates.push(gate);
}

/** The route ends on a mouth. From there people walk straight up to the gate, whether it is open or not. */
function admitFromForecourts(world: FestivalWorld, isOpen: boolean): void {
  const { people, kernels } = world.outside;
  const { x, z, goal, isDown } = people.columns;
  busyGates.length = 0;
  for (let place = kernels.run.listInGateways(people.count, goal.byteOffset, Goal.roam) - 1; place >= 0; place--) {
    const person = kernels.scratch.listed[place];
    const gate = world.forecourts.gateByMouth.get(tileOfPerson(people, person));
    if (!gate) continue;
    steerBefore(people, person, gate, -1, metresAside(gate, x[person], z[person]));
    const isTheirTurn = isOpen && world.ticks % gate.admitEveryTicks === 0 && !busyGates.includes(gate);
    const isAtGate = metresBefore(gate, x[person], z[person]) < ADMISSION.withinMetres && !isDown[person];
    if (isTheirTurn && isAtGate) letThrough(world, gate, person);
  }
}

/** A gate with no forecourt takes a whole group at once, and so less often. */
function admitFromCoaches(world: FestivalWorld, gate: Gate): void {
  const { people } = world.crowd;
  if ((world.ticks + gate.id) % Math.round(gate.admitEveryTicks * MEAN_GROUP_SIZE) !== 0) return;
  const tile = pick(world.festival.random.attendees, gate.approach);
  const next = people.occupancy[tile] < ADMISSION.gateTileLimit ? nextGroup(world) : undefined;
  if (!next) return;
  for (let made = 0; made < next.size && people.count < MAX_ATTENDEES; made++) {
    welcome(world, tile, next);
    next.set.waiting--;
    countIn(world, next.set.id);
  }
}

export function admitAtGates(world: FestivalWorld): void {
  const { gatesHeld, arrivalsOn } = world.festival;
  const isOpen = !gatesHeld && arrivalsOn && isOpenAt(world.time);
  if (world.outside.people.count > 0) admitFromForecourts(world, isOpen);
  if (!isOpen || !longestQueue(world.festival)) return;
  const { bareGates } = world.forecourts;
  for (let index = 0; index < bareGates.length; index++) admitFromCoaches(world, bareGates[index]);
}
