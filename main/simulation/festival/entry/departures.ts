import { Pushing, Steering, tileOfPerson } from '#main/simulation/crowd/people';
import type { World } from '#main/simulation/game/world';
import { isOpenAt } from '#shared/clock';
import { lengthOf } from '#shared/maths';
import { Route } from '../grounds/venues';
import {
  ATTENDEES,
  followRoute,
  Goal,
  removeAttendee,
  standsAside,
  standsBefore,
  steerBefore,
} from '../people/attendee';

/** Someone slower than this is being held up. */
const HELD_UP_METRES_PER_SECOND = 0.3;
const MAX_HELD_UP_SECONDS = 600;
/** People are out once they are this close to the gate's outer edge. */
const THRESHOLD_METRES = 0.6;

/** After closing, the longer people are held up the more of them push. */
export function headForGate(world: World, person: number): void {
  const { people } = world.crowd;
  const { velocityX, velocityZ, heldUpSeconds, staminaSeconds, pushing, injured } = people.columns;
  followRoute(people, person, Route.gates);
  if (isOpenAt(world.time) || !world.venues.reachable[tileOfPerson(people, person)]) return;

  const isHeldUp = lengthOf(velocityX[person], velocityZ[person]) < HELD_UP_METRES_PER_SECOND;
  if (isHeldUp && heldUpSeconds[person] < MAX_HELD_UP_SECONDS) heldUpSeconds[person]++;
  const outOfPatience = heldUpSeconds[person] > staminaSeconds[person] * ATTENDEES.patiencePerStamina;
  if (outOfPatience && !injured[person]) pushing[person] = Pushing.eagerly;
}

/** A route ends on the gate's tiles; from there people walk straight out. */
export function letPeopleOut(world: World): void {
  const { people, kernels } = world.crowd;
  for (let place = kernels.run.listAtGates(people.count, Goal.exit) - 1; place >= 0; place--) {
    const person = kernels.scratch.listed[place];
    const gate = world.venues.gateById.get(world.grounds.buildingIds[tileOfPerson(people, person)]);
    if (!gate) continue;
    if (standsBefore(people, person, gate) > -THRESHOLD_METRES) {
      removeAttendee(world, person);
      world.festival.exited++;
    } else {
      steerBefore(people, person, Steering.spot, gate, 2, standsAside(people, person, gate));
    }
  }
}
