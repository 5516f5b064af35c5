/** The festival behind the title screen: the real simulation, on an evening that never ends. */

import { between, chance } from '#main/simulation/core/random';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { bookGuest } from '#main/simulation/festival/lineup/guests';
import { addAttendee } from '#main/simulation/festival/people/attendee';
import { Plan } from '#main/simulation/festival/people/columns';
import { NO_STAKES } from '#main/simulation/festival/scenario';
import type { FestivalScenario, FestivalWorld } from '#main/simulation/festival/world';
import { dayAt, timeOn } from '#shared/clock';
import { THE_VALLEY } from '#shared/content/landscape';
import { SHOWCASE_PLAN } from '#shared/content/layouts';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { startingLayout } from '#shared/grounds/starting-layout';

const EVENING = timeOn(1, 20, 20);
const PEOPLE = 620;
/** The rest wander. */
const WATCHING_SHARE = 0.72;
/** Each group starts in an area this many tiles deep, and this many to each side of the stage. */
const SPREADS = { watching: { deep: 7, aside: 5.5 }, wandering: { deep: 22, aside: 11 } };

function open(world: FestivalWorld): void {
  const { festival, crowd } = world;
  const [stage] = world.venues.billedStages;
  world.time = EVENING;
  festival.maxAttendeesEver = PEOPLE;
  festival.arrivalsOn = false;
  // This makes the guest tonight's headliner, whom the window greets with fireworks.
  festival.offers.day = dayAt(EVENING);
  const set = bookGuest(world, stage.id, { name: 'The House Band', crowd: PEOPLE, start: EVENING - 1, minutes: 120 });

  const random = festival.random.attendees;
  while (crowd.people.count < PEOPLE) {
    const isWatching = chance(random, WATCHING_SHARE);
    const { deep, aside } = isWatching ? SPREADS.watching : SPREADS.wandering;
    const x = stage.front.x - between(random, 0, deep) * TILE_METRES;
    const z = stage.front.z + between(random, -aside, aside) * TILE_METRES;
    if (!isOpenGround(crowd.floor, x, z)) continue;
    const person = addAttendee(world, tileUnder(x, z), isWatching ? set.id : 0, 0);
    crowd.people.columns.plan[person] = isWatching ? Plan.attendingSet : Plan.stayingOn;
  }
}

export const SHOWCASE: FestivalScenario = {
  map: () => startingLayout(SHOWCASE_PLAN),
  landscape: THE_VALLEY,
  rules: NO_STAKES,
  bookLineup: () => undefined,
  objectives: [],
  open,
  keepUp(world) {
    world.time = EVENING;
    // Nobody is playing, so there is nobody to tell.
    world.events.length = 0;
  },
};
