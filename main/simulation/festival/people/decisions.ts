/** Once a second, each attendee decides what they want most and sets about it. */

import { chance } from '#main/simulation/core/random';
import { UNREACHED } from '#main/simulation/crowd/marching';
import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { WALKING } from '#main/simulation/crowd/tuning';
import type { World } from '#main/simulation/game/world';
import { isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { TILE_METRES } from '#shared/grid';
import { headForGate } from '../entry/departures';
import { headForService } from '../facilities/services';
import { Route, type Stage } from '../grounds/venues';
import { setById } from '../lineup/programme';
import { recoverInTheOpen } from '../safety/harm';
import type { StageSet } from '../state';
import { isWeather } from '../weather';
import { Activity, ATTENDEES, Goal, Plan, setGoal } from './attendee';
import { headForStage, isSweptUp } from './audience';
import { followWhim } from './whims';

/** What a route's field says of a walk is stretched by this much, and this much more is allowed, for crowds. */
const WALK_MARGIN = 1.25;
const EARLY_SECONDS = 12;
const RUN_ROWS = 64;
/** Most see their act before the queues defeat them, so without this a festival could do without facilities. */
const PENALTY_PER_GIVING_UP = 1;

function canReach({ crowd }: World, person: number, route: number): boolean {
  return crowd.routes.fields[route][tileOfPerson(crowd.people, person)] < UNREACHED;
}

function growNeeds(world: World, person: number, rate: number): void {
  const { columns } = world.crowd.people;
  columns.bathroomInSeconds[person] -= rate;
  columns.foodInSeconds[person] -= rate;
  if (chance(world.festival.random.attendees, ATTENDEES.mishapChance * rate)) {
    columns.hurt[person] = 1;
    columns.injured[person] = 1;
  }
}

function isTimeToSetOff(world: World, person: number, set: StageSet): boolean {
  const { crowd, venues, time } = world;
  const stage = venues.stageById.get(set.stageId);
  if (!stage || !canReach(world, person, stage.route)) return false;
  const cost = crowd.routes.fields[stage.route][tileOfPerson(crowd.people, person)];
  const walkSeconds = (cost * TILE_METRES) / WALKING.freeMetresPerSecond;
  return time + (walkSeconds * WALK_MARGIN + EARLY_SECONDS) * TICKS_PER_MINUTE >= set.start;
}

/** The headliner's stage, if there is no other show and this person, who came for another act, is carried along. */
function stageSweptTo(world: World, person: number): Stage | undefined {
  const stage = world.venues.tempting.at(0);
  const isFree = world.crowd.people.columns.plan[person] === Plan.stayingOn;
  return isFree && stage?.show && isSweptUp(world, person, stage.show) ? stage : undefined;
}

/** An eager fan gives up their place for nothing but an injury. */
function isRapt(world: World, person: number): boolean {
  const { plan, eager } = world.crowd.people.columns;
  return plan[person] === Plan.attendingSet ? eager[person] === 1 : stageSweptTo(world, person) !== undefined;
}

function advancePlan(world: World, person: number, set: StageSet | undefined): void {
  const { festival, time } = world;
  const { plan, bathroomInSeconds, foodInSeconds } = world.crowd.people.columns;
  if (plan[person] === Plan.goingHome) return;

  const gaveUp =
    !isRapt(world, person) && Math.min(bathroomInSeconds[person], foodInSeconds[person]) < -ATTENDEES.giveUpSeconds;
  if (!isOpenAt(time) || gaveUp) {
    if (isOpenAt(time)) {
      festival.today.wentHomeEarly++;
      festival.today.penalty += PENALTY_PER_GIVING_UP;
    }
    plan[person] = Plan.goingHome;
  } else if (plan[person] !== Plan.stayingOn && (!set || time >= set.end)) {
    plan[person] = chance(festival.random.attendees, ATTENDEES.stayOnChance) ? Plan.stayingOn : Plan.goingHome;
  } else if (plan[person] === Plan.awaitingSet && set && isTimeToSetOff(world, person, set)) {
    plan[person] = Plan.attendingSet;
  }
}

/** The facility that they want now, if they can get to one; otherwise `Goal.roam`. */
function pressingNeed(world: World, person: number): number {
  const { goal, plan, injured, bathroomInSeconds, foodInSeconds, watchedSeconds } = world.crowd.people.columns;
  if (injured[person] && canReach(world, person, Route.medtent)) return Goal.medtent;
  if (isRapt(world, person)) return Goal.roam;

  const isAttending = plan[person] === Plan.attendingSet;
  const putOff = isAttending ? ATTENDEES.holdOnSeconds : 0;
  // Having seen their act, they see through an errand that they have begun.
  const committed = watchedSeconds[person] >= ATTENDEES.seenAfterSeconds || !isAttending ? goal[person] : Goal.roam;
  const wantsBathroom =
    (committed === Goal.bathroom || bathroomInSeconds[person] <= -putOff) && canReach(world, person, Route.bathroom);
  const wantsFood =
    (committed === Goal.food || foodInSeconds[person] <= -putOff) && canReach(world, person, Route.food);
  if (wantsFood && (!wantsBathroom || goal[person] === Goal.food)) return Goal.food;
  return wantsBathroom ? Goal.bathroom : Goal.roam;
}

function reconsider(world: World, person: number): void {
  const { columns } = world.crowd.people;
  const set = setById(world.festival, columns.setId[person]);
  advancePlan(world, person, set);
  columns.pushing[person] = Pushing.no;

  if (columns.plan[person] === Plan.goingHome) {
    if (columns.goal[person] !== Goal.exit) setGoal(world, person, Goal.exit);
    return headForGate(world, person);
  }
  const need = pressingNeed(world, person);
  if (need !== Goal.roam) {
    if (columns.goal[person] !== need) setGoal(world, person, need);
    return headForService(world, person);
  }
  const isAttending = columns.plan[person] === Plan.attendingSet;
  const stage = isAttending ? world.venues.stageById.get(set?.stageId ?? 0) : stageSweptTo(world, person);
  if (!stage) return followWhim(world, person);
  if (columns.goal[person] !== Goal.stage || columns.placeId[person] !== stage.id) {
    setGoal(world, person, Goal.stage, stage.id);
  }
  headForStage(world, person, stage, isAttending ? set : stage.show);
}

/** A tenth of the crowd takes its turn each tick, in runs of rows that share their cache lines. */
export function reconsiderPlans(world: World): void {
  const { people } = world.crowd;
  const needRate = isWeather(world, 'heatwave') ? ATTENDEES.heatFactor : 1;
  const firstRun = (world.ticks % TICKS_PER_MINUTE) * RUN_ROWS;
  for (let run = firstRun; run < people.count; run += TICKS_PER_MINUTE * RUN_ROWS) {
    for (let person = run; person < run + RUN_ROWS && person < people.count; person++) {
      if (people.columns.activity[person] === Activity.beingServed) continue;
      growNeeds(world, person, needRate);
      recoverInTheOpen(world, person);
      reconsider(world, person);
    }
  }
}
