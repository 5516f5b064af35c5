/** Where a fan is in their day: waiting for their act, at it, staying on, or going home. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { WALKING } from '#main/simulation/crowd/tuning';
import { hourAt, isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import { FOLLOWINGS } from '#shared/content/genres';
import { NEED_KINDS } from '#shared/content/needs';
import { isHeadlineBill } from '#shared/festival/timetable';
import { TILE_METRES } from '#shared/grid';
import { NO_NEED, unbearableNeedOf } from '../facilities/needs';
import type { Stage } from '../grounds/venues';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { Plan } from './columns';
import { FAN_TRAITS } from './fans';
import { isSweptUp } from './fervour';
import { Question, tasteOf, TASTES } from './groups';
import { canReach } from './steering';

const PLANS = {
  /** To be at their set on time, people allow this many times the walk that its route promises, and this much more. */
  walkMargin: 1.25,
  earlySeconds: 12,
  /** A crowd that comes in a late rush leaves it this much later, and runs. */
  lateRushSeconds: 22,
  /** The chance that someone stays on once their own set is over, by how good their night has been. */
  stayOnChance: { least: 0.78, most: 0.9 },
  /** The same at the end of a stage's last set, if its curfew is before the others'. */
  stayOnAfterCurfew: 0.3,
  /** Score lost for each who goes home with a need unmet. */
  penaltyPerGivingUp: 1,
} as const;

export const comesInLateRush = ({ role, artist }: StageSet): boolean =>
  role !== 'support' && FOLLOWINGS[artist.genre].habit === 'lateRush';

function isTimeToSetOff(world: FestivalWorld, person: number, set: StageSet): boolean {
  const { crowd, venues, time } = world;
  const stage = venues.stageById.get(set.stageId);
  if (!stage || !canReach(crowd, person, stage.route)) return false;
  const cost = crowd.routes.fields[stage.route][tileOfPerson(crowd.people, person)];
  const walkSeconds = (cost * TILE_METRES) / WALKING.freeMetresPerSecond;
  const spareSeconds = PLANS.earlySeconds - (comesInLateRush(set) ? PLANS.lateRushSeconds : 0);
  return time + Math.max(0, walkSeconds * PLANS.walkMargin + spareSeconds) * TICKS_PER_MINUTE >= set.start;
}

/** The headliner's stage, if there is no other show and this person, who came for another act, is carried along. */
export function stageSweptTo(world: FestivalWorld, person: number): Stage | undefined {
  const stage = world.venues.tempting.at(0);
  const isFree = world.crowd.people.columns.plan[person] === Plan.stayingOn;
  return isFree && stage?.show?.role === 'headliner' && isSweptUp(world, person, stage) ? stage : undefined;
}

/** Whether they are an eager fan at a show, who will give up their place for nothing but an injury. */
export function isRapt(world: FestivalWorld, person: number): boolean {
  const { plan, eager } = world.crowd.people.columns;
  return plan[person] === Plan.attendingSet ? eager[person] === 1 : stageSweptTo(world, person) !== undefined;
}

function giveUp({ festival: { today }, crowd }: FestivalWorld, person: number, need: number): void {
  const kind = NEED_KINDS[need];
  today.wentHomeEarly++;
  today.gaveUpFor[kind] = (today.gaveUpFor[kind] ?? 0) + 1;
  today.penalty += PLANS.penaltyPerGivingUp;
  crowd.people.columns.isCutShort[person] = 1;
}

/** Nobody leaves before fireworks. */
export function staysOn(world: FestivalWorld, person: number, set: StageSet | undefined): boolean {
  const { least, most } = PLANS.stayOnChance;
  const { joy, setId } = world.crowd.people.columns;
  const isCurfew = set !== undefined && set.role !== 'guest' && isHeadlineBill(set.bill) && !set.wasStopped;
  const likelihood = isCurfew
    ? PLANS.stayOnAfterCurfew
    : least + (most - least) * (setId[person] === 0 ? 0.6 : joy[person]);
  return (isCurfew && world.perks.fireworks > 0) || tasteOf(world, person, Question.stayOn) < likelihood * TASTES;
}

function isPastBedtime({ crowd, perks, time }: FestivalWorld, person: number): boolean {
  const { hasChildren, bedtime } = FAN_TRAITS[crowd.people.columns.fan[person]];
  return hasChildren && perks.fireworks === 0 && hourAt(time) >= bedtime;
}

export function advancePlan(world: FestivalWorld, person: number, set: StageSet | undefined): void {
  const { time } = world;
  const { plan } = world.crowd.people.columns;
  if (plan[person] === Plan.goingHome) return;

  const unbearable = isRapt(world, person) ? NO_NEED : unbearableNeedOf(world, person);
  if (!isOpenAt(time) || unbearable !== NO_NEED) {
    if (isOpenAt(time)) giveUp(world, person, unbearable);
    plan[person] = Plan.goingHome;
  } else if (plan[person] === Plan.stayingOn) {
    if (isPastBedtime(world, person)) plan[person] = Plan.goingHome;
  } else if (!set || time >= set.end) {
    plan[person] = staysOn(world, person, set) ? Plan.stayingOn : Plan.goingHome;
  } else if (plan[person] === Plan.awaitingSet && isTimeToSetOff(world, person, set)) {
    plan[person] = Plan.attendingSet;
  }
}
