import { NOBODY, tileOfPerson } from '#main/simulation/crowd/people';
import { serviceKindOf } from '#main/simulation/festival/facilities/services';
import { setById, showOn } from '#main/simulation/festival/lineup/programme';
import { Activity, ATTENDEES, Goal } from '#main/simulation/festival/people/attendee';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { clamp } from '#shared/maths';
import type { PersonRef } from '#shared/protocol/packed-crowd';
import type { PersonView } from '#shared/protocol/snapshot';
import type { World } from '../world';
import { whoIs } from './names';

const ERRANDS = {
  bathroom: { walking: 'Looking for a bathroom', queueing: 'Queueing for a bathroom', served: 'In the bathroom' },
  food: { walking: 'Looking for food', queueing: 'Queueing for food', served: 'Buying food' },
  medtent: { walking: 'Looking for first aid', queueing: 'Waiting for first aid', served: 'Getting first aid' },
};

function doingOf(world: World, person: number): string {
  const { people } = world.crowd;
  const { goal, activity, placeId, pushing } = people.columns;
  const tile = tileOfPerson(people, person);
  if (people.occupancy[tile] >= PEOPLE_PER_TILE.dangerous) return 'Struggling to breathe';
  if (!world.venues.reachable[tile]) return 'Looking for a way out';
  if (goal[person] === Goal.roam) return 'Having a wander';
  if (goal[person] === Goal.exit) return pushing[person] ? 'Pushing to get out' : 'Going home';
  if (goal[person] === Goal.stage) {
    const artist = showOn(world, placeId[person])?.artist.name;
    if (activity[person] !== Activity.watching) return artist ? `On the way to ${artist}` : 'On the way to a stage';
    return artist ? `Watching ${artist}` : 'Hanging out by a stage';
  }
  const errand = ERRANDS[serviceKindOf(goal[person])];
  if (activity[person] === Activity.beingServed) return errand.served;
  return activity[person] === Activity.queueing ? errand.queueing : errand.walking;
}

/** Null once they have left. */
export function personView(world: World, { handle: slot, generation }: PersonRef): PersonView | null {
  const { columns, personInSlot, generations } = world.crowd.people;
  const person = personInSlot[slot];
  if (person === NOBODY || generations[slot] !== generation) return null;
  return {
    ...whoIs(world.seed, columns.identity[person]),
    doing: doingOf(world, person),
    cameFor: setById(world.festival, columns.setId[person])?.artist.name ?? null,
    sawTheirAct: columns.watchedSeconds[person] >= ATTENDEES.seenAfterSeconds,
    eager: columns.eager[person] === 1,
    needs: {
      toilet: clamp(1 - columns.bathroomInSeconds[person] / ATTENDEES.bathroomEverySeconds, 0, 1),
      hunger: clamp(1 - columns.foodInSeconds[person] / ATTENDEES.foodEverySeconds, 0, 1),
      injury: columns.hurt[person],
    },
  };
}
