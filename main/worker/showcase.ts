/** The festival behind the title screen: the real simulation, on an evening that never ends. */

import { between, chance } from '#main/simulation/core/random';
import { addAttendee, Plan } from '#main/simulation/festival/people/attendee';
import { runCommand } from '#main/simulation/game/commands/runner';
import { createWorld, solveRoutesAfresh, type World } from '#main/simulation/game/world';
import { forceArtist, setTime } from '#main/tools/scripting/set-up';
import { timeOn } from '#shared/clock';
import type { FacilityKind } from '#shared/content/facilities';
import { type Cell, type Facing, STARTING_CORNER, tileAt } from '#shared/grid';
import type { Command } from '#shared/protocol/commands';

const SEED = 7;
const FANS = 620;
const EVENING = timeOn(1, 20, 20);

const at = (x: number, z: number): Cell => ({ x: STARTING_CORNER + x, z: STARTING_CORNER + z });
const path = (from: Cell, to: Cell): Command => ({ type: 'drawPath', from, to });
const row = (kind: FacilityKind, facing: Facing, from: Cell, to: Cell): Command => ({
  type: 'place',
  kind,
  facing,
  from,
  to,
});

const LAYOUT: Command[] = [
  { type: 'demolish', from: at(15, 20), to: at(21, 31) },
  path(at(1, 26), at(21, 27)),
  path(at(15, 17), at(16, 38)),
  path(at(11, 17), at(30, 18)),
  path(at(15, 37), at(30, 38)),
  row('food', 'south', at(17, 15), at(27, 15)),
  row('bathroom', 'west', at(31, 33), at(31, 41)),
  row('medtent', 'south', at(12, 15), at(12, 15)),
  row('barrier', 'west', at(28, 22), at(28, 28)),
];

export function createShowcase(): World {
  const world = createWorld(SEED);
  const { festival } = world;
  festival.maxAttendeesEver = 1000;
  festival.arrivalsOn = false;
  for (const command of LAYOUT) runCommand(world, command);
  setTime(world, EVENING);
  const set = forceArtist(world, { name: 'The House Band', crowd: FANS, start: EVENING - 1, minutes: 120 });

  const random = festival.random.attendees;
  while (world.crowd.people.count < FANS) {
    const isFan = chance(random, 0.72);
    const [depth, width] = isFan ? [7, 5.5] : [22, 11];
    const { x, z } = at(
      Math.floor(between(random, 30 - depth, 30)),
      Math.floor(between(random, 27 - width, 27 + width)),
    );
    if (!world.crowd.floor.footing[tileAt(x, z)]) continue;
    const person = addAttendee(world, tileAt(x, z), isFan ? set.id : 0, 0);
    world.crowd.people.columns.plan[person] = isFan ? Plan.attendingSet : Plan.stayingOn;
    world.crowd.people.columns.tolerance[person] = between(random, 1.2, 2.6);
  }
  solveRoutesAfresh(world);
  world.events = [];
  return world;
}

export function holdShowcaseClock(world: World): void {
  world.time = EVENING;
  world.events.length = 0;
}
