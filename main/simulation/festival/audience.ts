/** Getting to a stage, and watching it. */
import { clamp, lengthOf } from '#shared/maths';
import { Pushing, Steering, tileOfPerson } from '../crowd/people';
import type { World } from '../world';
import { Activity, ATTENDEES, followRoute, Plan, standsAside, standsBefore, steerBefore } from './attendee';
import { stateOf } from './programme';
import type { StageSet } from './state';
import type { Stage } from './venues';

const AUDIENCE = {
  /** The audience area is a half-disc before the stage, with room for the set's crowd at this density. */
  density: 0.8,
  leastMetres: 14,
  /** Once watching, people can be jostled this far out of it and still be watching. */
  slackMetres: 2,
  /** The front row stands this far from the stage. */
  frontRowMetres: 0.25,
} as const;

export const audienceMetres = (crowd: number): number =>
  Math.max(AUDIENCE.leastMetres, Math.sqrt((2 * crowd) / (Math.PI * AUDIENCE.density)));

function countAsSeen(world: World, person: number, set: StageSet): void {
  const { setId, watchedSeconds } = world.crowd.people.columns;
  if (setId[person] !== set.id || watchedSeconds[person] >= ATTENDEES.seenAfterSeconds) return;
  if (++watchedSeconds[person] === ATTENDEES.seenAfterSeconds) world.festival.today.sawTheirAct++;
}

/** Walks the stage's route until inside its audience area, and from there makes for the nearest point of its front. */
export function headForStage(world: World, person: number, stage: Stage, set: StageSet | undefined): void {
  const { people } = world.crowd;
  const { activity, route, pushing, eager, injured, plan } = people.columns;
  const before = standsBefore(people, person, stage);
  const aside = standsAside(people, person, stage);
  const nearestAside = clamp(aside, -stage.halfWidthMetres, stage.halfWidthMetres);
  const slack = activity[person] === Activity.watching ? AUDIENCE.slackMetres : 0;
  const inAudience =
    before > -slack && lengthOf(before, aside - nearestAside) < audienceMetres(set?.crowd ?? 0) + slack;

  // A stage that is fenced off from the gates is out of sight as well as out of reach.
  if (inAudience && !(stage.cutOff && world.venues.reachable[tileOfPerson(people, person)])) {
    activity[person] = Activity.watching;
    route[person] = stage.route;
    steerBefore(people, person, Steering.watch, stage, AUDIENCE.frontRowMetres, nearestAside);
    if (set && stateOf(set, world.time) === 'performing') countAsSeen(world, person, set);
  } else {
    followRoute(people, person, stage.route);
  }
  const isStirred = stage.show !== undefined && stage.show === set && plan[person] !== Plan.awaitingSet;
  if (isStirred && eager[person] && !injured[person]) {
    pushing[person] = stage.show?.role === 'headliner' ? Pushing.surging : Pushing.eagerly;
  }
}
