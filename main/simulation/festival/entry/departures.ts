import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { isOpenAt } from '#shared/clock';
import { lengthOf } from '#shared/maths';
import { metresAside, metresBefore } from '../grounds/venues';
import { removeAttendee } from '../people/attendee';
import { Goal } from '../people/columns';
import { followRoute, steerBefore } from '../people/steering';
import { Route } from '../routes';
import type { FestivalWorld } from '../world';
import { detourFrom, stepOutside } from './approach';
import { NOT_LEAVING } from './columns';

const DEPARTURES = {
  /** Someone slower than this is being held up. */
  heldUpMetresPerSecond: 0.3,
  mostHeldUpSeconds: 600,
  /** They start to push once they have been held up for this many times their stamina. */
  patiencePerStamina: 1.5,
  /** People are out once they are this close to the gate's outer edge. */
  outWithinMetres: 0.6,
  /** Leaving may fairly take as long as the straight line to the nearest gate at this pace, and this much more. */
  slowestMetresPerSecond: 0.4,
  spareSeconds: 60,
} as const;

/** The emergency exits are thrown open at closing, without being asked for. */
const areExitsOpen = ({ festival, time }: FestivalWorld): boolean => festival.exitsOpen || !isOpenAt(time);

/** People pass over a way out if they can see that the way beyond it is jammed. */
export function offerWaysOut(world: FestivalWorld, offer: (tile: number, cost: number) => void): void {
  const { gates, exits } = world.venues;
  for (const gate of areExitsOpen(world) ? [...gates, ...exits] : gates) {
    const detour = detourFrom(world, gate);
    for (const tile of gate.approach) offer(tile, detour);
  }
}

/** One second of trying to leave while the festival is open. Someone who is fenced in runs out of time at once. */
function spendTimeLeaving({ crowd: { people }, venues }: FestivalWorld, person: number): void {
  const { x, z, secondsToLeave } = people.columns;
  if (!venues.reachable[tileOfPerson(people, person)]) {
    secondsToLeave[person] = 0;
  } else if (secondsToLeave[person] === NOT_LEAVING) {
    const metres = Math.min(...venues.gates.map(({ front }) => lengthOf(front.x - x[person], front.z - z[person])));
    secondsToLeave[person] = metres / DEPARTURES.slowestMetresPerSecond + DEPARTURES.spareSeconds;
  } else if (secondsToLeave[person] > 0) {
    secondsToLeave[person]--;
  }
}

/** How many would have gone home by now, had the grounds let them. */
export function countKeptIn({ crowd: { people } }: FestivalWorld): number {
  const { secondsToLeave } = people.columns;
  let count = 0;
  for (let person = 0; person < people.count; person++) if (secondsToLeave[person] === 0) count++;
  return count;
}

/** After closing, the longer people are held up the more of them push. */
export function headForGate(world: FestivalWorld, person: number): void {
  const { people } = world.crowd;
  const { velocityX, velocityZ, heldUpSeconds, staminaSeconds, pushing, injured } = people.columns;
  followRoute(world, person, Route.gates);
  if (isOpenAt(world.time)) return spendTimeLeaving(world, person);
  if (!world.venues.reachable[tileOfPerson(people, person)]) return;

  const isHeldUp = lengthOf(velocityX[person], velocityZ[person]) < DEPARTURES.heldUpMetresPerSecond;
  if (isHeldUp && heldUpSeconds[person] < DEPARTURES.mostHeldUpSeconds) heldUpSeconds[person]++;
  const outOfPatience = heldUpSeconds[person] > staminaSeconds[person] * DEPARTURES.patiencePerStamina;
  if (outOfPatience && !injured[person]) pushing[person] = Pushing.eagerly;
}

/** A route ends on the gate's tiles; from there people walk straight out. */
export function letPeopleOut(world: FestivalWorld): void {
  const { people, kernels } = world.crowd;
  const { goal, x, z } = people.columns;
  for (let place = kernels.run.listInGateways(people.count, goal.byteOffset, Goal.exit) - 1; place >= 0; place--) {
    const person = kernels.scratch.listed[place];
    const id = world.grounds.buildingIds[tileOfPerson(people, person)];
    const gate = world.venues.gateById.get(id) ?? (areExitsOpen(world) ? world.venues.exitById.get(id) : undefined);
    if (!gate) continue;
    if (metresBefore(gate, x[person], z[person]) > -DEPARTURES.outWithinMetres && stepOutside(world, gate, person)) {
      removeAttendee(world, person);
      world.festival.exited++;
    } else {
      steerBefore(people, person, gate, 2, metresAside(gate, x[person], z[person]));
    }
  }
}
