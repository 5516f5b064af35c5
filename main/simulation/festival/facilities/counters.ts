/** A facility at work: it serves a few at a time, calls the next in, and keeps its line in order. */

import type { People } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { lengthOf } from '#shared/maths';
import { CoverBit } from '../crew/cover';
import type { Service } from '../grounds/venues';
import { isClosed } from '../incidents/effects';
import { Activity, Goal } from '../people/columns';
import { setGoal, steerBefore } from '../people/steering';
import type { Queue } from '../state';
import type { FestivalWorld } from '../world';
import { canSeeDoor } from './errands';
import { meetNeeds } from './needs';
import { reconsiderWait, turnQueueAway, walkRoundToDoor } from './second-thoughts';

const LINE = {
  /** The line folds back and forth in lanes of this many people. */
  laneLength: 9,
  /** From the counter to the head of the line, between people in it, and between its lanes. */
  firstMetres: 1.5,
  gapMetres: 0.62,
  laneMetres: 0.8,
  /** Only those this near the door can be called in. A wide counter calls from further. */
  callMetres: 4,
  /** Stewards keep a line moving, which makes a visit this many times as quick. */
  withStewards: 1.3,
  /** Those being served stand this far from the front. */
  counterMetres: 0.45,
} as const;

/** The place in line of the first who is near enough to be called, or −1. */
function firstWithinCall(people: People, { waiting }: Queue, { front, halfWidthMetres }: Service): number {
  const { x, z } = people.columns;
  for (let place = 0; place < waiting.length; place++) {
    const person = people.personByHandle[waiting[place]];
    if (lengthOf(x[person] - front.x, z[person] - front.z) < Math.max(LINE.callMetres, halfWidthMetres)) return place;
  }
  return -1;
}

/** Says whether there was anyone to call. */
function callNext({ crowd: { people }, terms, cover }: FestivalWorld, queue: Queue, service: Service): boolean {
  const place = firstWithinCall(people, queue, service);
  if (place < 0) return false;
  const [handle] = queue.waiting.splice(place, 1);
  queue.serving.push(handle);

  const person = people.personByHandle[handle];
  const { activity, secondsLeft, need } = people.columns;
  const { hastenedBy } = service.counter;
  activity[person] = Activity.beingServed;
  const hastened = hastenedBy ? terms.factors[hastenedBy] : 1;
  const stewarded = cover[service.approach[0]] & CoverBit.stewards ? LINE.withStewards : 1;
  secondsLeft[person] = Math.round(service.visitSeconds[need[person]] / hastened / stewarded);
  return true;
}

function standAtCounter({ crowd: { people } }: FestivalWorld, person: number, service: Service, place: number): void {
  const aside = ((place + 0.5) / service.counter.places - 0.5) * service.halfWidthMetres * 1.5;
  steerBefore(people, person, service, LINE.counterMetres, aside);
}

function standInLine(world: FestivalWorld, person: number, service: Service, place: number): void {
  const { people } = world.crowd;
  const lane = Math.floor(place / LINE.laneLength);
  const along = lane % 2 === 0 ? place % LINE.laneLength : LINE.laneLength - 1 - (place % LINE.laneLength);
  steerBefore(people, person, service, LINE.firstMetres + along * LINE.gapMetres, (lane - 1) * LINE.laneMetres);
  if (place < service.counter.places && !canSeeDoor(world, person, service)) walkRoundToDoor(world, person, service);
}

function serve(world: FestivalWorld, queue: Queue, service: Service): void {
  const { columns, personByHandle } = world.crowd.people;
  const { serving, waiting } = queue;
  for (let place = serving.length - 1; place >= 0; place--) {
    const person = personByHandle[serving[place]];
    if (columns.secondsLeft[person] > 1) {
      columns.secondsLeft[person]--;
    } else {
      meetNeeds(world, person, service);
      setGoal(world, person, Goal.roam);
    }
  }
  if (isClosed(world, service)) turnQueueAway(world, queue);
  while (serving.length < service.counter.places && callNext(world, queue, service));

  for (let place = 0; place < serving.length; place++)
    standAtCounter(world, personByHandle[serving[place]], service, place);
  reconsiderWait(world, queue, service);
  // From the back, since someone may leave the line.
  for (let place = waiting.length - 1; place >= 0; place--)
    standInLine(world, personByHandle[waiting[place]], service, place);
}

/** Each facility takes its turn once a second, on a tick that its id picks. */
export function serveQueues(world: FestivalWorld): void {
  const { queues } = world.festival;
  for (let index = 0; index < queues.length; index++) {
    const queue = queues[index];
    if ((queue.id + world.ticks) % TICKS_PER_MINUTE !== 0) continue;
    const service = world.venues.serviceById.get(queue.id);
    if (service) serve(world, queue, service);
  }
}
