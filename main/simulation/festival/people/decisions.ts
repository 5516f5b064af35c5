/** Once a second, each attendee decides what they want most and sets about it. */

import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { WALKING } from '#main/simulation/crowd/tuning';
import { isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { NEED_KINDS, type NeedKind } from '#shared/content/needs';
import { TILE_METRES } from '#shared/grid';
import { headForGate } from '../entry/departures';
import { headForService, startErrand } from '../facilities/errands';
import { growNeeds, INJURY, NO_NEED, timedNeedOf, unbearableNeedOf } from '../facilities/needs';
import type { Stage } from '../grounds/venues';
import { setById } from '../lineup/programme';
import { routeOfNeed } from '../routes';
import { swelter } from '../safety/falls';
import { recoverInTheOpen, riskMishap } from '../safety/harm';
import { flee } from '../safety/scares';
import type { StageSet } from '../state';
import { isWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { headForStage, isSweptUp } from './audience';
import { Activity, Company, Goal, Plan, Role } from './columns';
import { keepCompany, shareWhim } from './company';
import { leaderOf, Question, tasteOf, TASTES } from './groups';
import { canReach, setGoal } from './steering';
import { followWhim } from './whims';

export const DECISIONS = {
  /** To be at their set on time, people allow this many times the walk that its route promises, and this much more. */
  walkMargin: 1.25,
  earlySeconds: 12,
  /** The chance that someone stays on once their own set is over. */
  stayOnChance: 0.85,
  /** Score lost for each who goes home with a need unmet. Most have seen their act by then, so nothing else would punish it. */
  penaltyPerGivingUp: 1,
} as const;

/** People take their turns in runs of this many rows, which lie together in memory. */
const RUN_ROWS = 512;

function isTimeToSetOff(world: FestivalWorld, person: number, set: StageSet): boolean {
  const { crowd, venues, time } = world;
  const stage = venues.stageById.get(set.stageId);
  if (!stage || !canReach(crowd, person, stage.route)) return false;
  const cost = crowd.routes.fields[stage.route][tileOfPerson(crowd.people, person)];
  const walkSeconds = (cost * TILE_METRES) / WALKING.freeMetresPerSecond;
  return time + (walkSeconds * DECISIONS.walkMargin + DECISIONS.earlySeconds) * TICKS_PER_MINUTE >= set.start;
}

/** The headliner's stage, if there is no other show and this person, who came for another act, is carried along. */
function stageSweptTo(world: FestivalWorld, person: number): Stage | undefined {
  const stage = world.venues.tempting.at(0);
  const isFree = world.crowd.people.columns.plan[person] === Plan.stayingOn;
  return isFree && stage?.show && isSweptUp(world, person, stage.show) ? stage : undefined;
}

/** Whether they are an eager fan at a show, who will give up their place for nothing but an injury. */
function isRapt(world: FestivalWorld, person: number): boolean {
  const { plan, eager } = world.crowd.people.columns;
  return plan[person] === Plan.attendingSet ? eager[person] === 1 : stageSweptTo(world, person) !== undefined;
}

function countGivingUp({ festival: { today } }: FestivalWorld, need: NeedKind): void {
  today.wentHomeEarly++;
  today.gaveUpFor[need] = (today.gaveUpFor[need] ?? 0) + 1;
  today.penalty += DECISIONS.penaltyPerGivingUp;
}

function advancePlan(world: FestivalWorld, person: number, set: StageSet | undefined): void {
  const { time } = world;
  const { plan } = world.crowd.people.columns;
  if (plan[person] === Plan.goingHome) return;

  const unbearable = isRapt(world, person) ? NO_NEED : unbearableNeedOf(world, person);
  if (!isOpenAt(time) || unbearable !== NO_NEED) {
    if (isOpenAt(time)) countGivingUp(world, NEED_KINDS[unbearable]);
    plan[person] = Plan.goingHome;
  } else if (plan[person] !== Plan.stayingOn && (!set || time >= set.end)) {
    plan[person] =
      tasteOf(world, person, Question.stayOn) / TASTES < DECISIONS.stayOnChance ? Plan.stayingOn : Plan.goingHome;
  } else if (plan[person] === Plan.awaitingSet && set && isTimeToSetOff(world, person, set)) {
    plan[person] = Plan.attendingSet;
  }
}

/** What they want to see to now, if they can get to a facility for it; otherwise `NO_NEED`. */
function pressingNeed(world: FestivalWorld, person: number): number {
  const { crowd } = world;
  if (crowd.people.columns.injured[person] && canReach(crowd, person, routeOfNeed(INJURY))) return INJURY;
  return isRapt(world, person) ? NO_NEED : timedNeedOf(world, person);
}

/** Going home comes first, then a need, then a show; and with none of those, a whim. */
function chooseGoal(world: FestivalWorld, person: number, leader: number): void {
  const { columns } = world.crowd.people;
  const set = setById(world.festival, columns.setId[person]);
  advancePlan(world, person, set);

  if (columns.plan[person] === Plan.goingHome) {
    if (columns.goal[person] !== Goal.exit) setGoal(world, person, Goal.exit);
    return headForGate(world, person);
  }
  const need = pressingNeed(world, person);
  if (need !== NO_NEED) {
    startErrand(world, person, need);
    return headForService(world, person);
  }
  const isAttending = columns.plan[person] === Plan.attendingSet;
  const stage = isAttending ? world.venues.stageById.get(set?.stageId ?? 0) : stageSweptTo(world, person);
  if (!stage) {
    if (!shareWhim(world, person, leader)) followWhim(world, person);
    return;
  }
  if (columns.goal[person] !== Goal.stage || columns.placeId[person] !== stage.id) {
    setGoal(world, person, Goal.stage, stage.id);
  }
  headForStage(world, person, stage, isAttending ? set : stage.show);
}

function decideAsFan(world: FestivalWorld, person: number): void {
  const { pushing, haste, company, frightSeconds } = world.crowd.people.columns;
  pushing[person] = Pushing.no;
  haste[person] = 1;
  company[person] = Company.content;
  if (frightSeconds[person] > 0 && world.festival.scare) return flee(world, person, world.festival.scare);
  const leader = leaderOf(world, person);
  chooseGoal(world, person, leader);
  keepCompany(world, person, leader);
}

type RoleNumber = (typeof Role)[keyof typeof Role];

const DECIDE_AS: Record<RoleNumber, (world: FestivalWorld, person: number) => void> = { [Role.fan]: decideAsFan };

/** A tenth of the crowd takes its turn each tick, so each person's turn stands for one second. */
export function reconsiderPlans(world: FestivalWorld): void {
  const { people } = world.crowd;
  const isHot = isWeather(world, 'heatwave');
  const firstRun = (world.ticks % TICKS_PER_MINUTE) * RUN_ROWS;
  for (let run = firstRun; run < people.count; run += TICKS_PER_MINUTE * RUN_ROWS) {
    for (let person = run; person < run + RUN_ROWS && person < people.count; person++) {
      if (people.columns.activity[person] === Activity.beingServed) continue;
      growNeeds(world, person, isHot);
      riskMishap(world, person, isHot);
      recoverInTheOpen(world, person);
      swelter(world, world.crowd, person, isHot);
      DECIDE_AS[people.columns.role[person] as RoleNumber](world, person);
    }
  }
}
