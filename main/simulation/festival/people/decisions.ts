/** Once a second, each attendee decides what they want most and sets about it. */

import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { AuraBit, type Surroundings, surroundingsOf } from '#shared/grounds/surroundings';
import { CoverBit } from '../crew/cover';
import { headForGate } from '../entry/departures';
import { headForService, startErrand } from '../facilities/errands';
import { growNeeds, INJURY, NO_NEED, timedNeedOf } from '../facilities/needs';
import type { Stage } from '../grounds/venues';
import { FULL_WEAR } from '../grounds/wear';
import { setById } from '../lineup/programme';
import { routeOfNeed } from '../routes';
import { swelter } from '../safety/falls';
import { recoverInTheOpen, riskMishap } from '../safety/harm';
import { flee } from '../safety/scares';
import type { StageSet } from '../state';
import { isWeather } from '../weather';
import type { FestivalWorld } from '../world';
import { headForStage } from './audience';
import { Activity, Company, Goal, Plan, Summons } from './columns';
import { keepCompany, shareWhim } from './company';
import { favouriteStage } from './favourites';
import { leaderOf } from './groups';
import { headForHaunt, NO_HAUNT } from './haunts';
import { lastHauntOf } from './last-orders';
import { advancePlan, comesInLateRush, isRapt, stageSweptTo } from './plans';
import { settlePosture } from './posture';
import { canReach, keepGoal, setGoal } from './steering';
import { followWhim } from './whims';

/** What someone's pace is multiplied by. */
const HASTE = { lateRush: 1.3, hurried: 1.5, bySigns: 1.15, inDeepMud: 0.6 } as const;

/** People take their turns in runs of this many rows, which lie together in memory. */
const RUN_ROWS = 512;

/** What they want to see to now, if they can get to a facility for it; otherwise `NO_NEED`. */
function pressingNeed(world: FestivalWorld, person: number, hasShow: boolean): number {
  const { crowd } = world;
  if (crowd.people.columns.injured[person] && canReach(crowd, person, routeOfNeed(INJURY))) return INJURY;
  return isRapt(world, person) ? NO_NEED : timedNeedOf(world, person, hasShow);
}

function obeySummons(world: FestivalWorld, person: number): void {
  const { goal, summons, secondsLeft, activity, haste, pushing } = world.crowd.people.columns;
  if (goal[person] === Goal.exit) {
    secondsLeft[person]--;
    headForGate(world, person);
  } else {
    followWhim(world, person);
  }
  if (summons[person] !== Summons.hurried || activity[person] !== Activity.walking) return;
  haste[person] = HASTE.hurried;
  pushing[person] = Pushing.eagerly;
}

function headHome(world: FestivalWorld, person: number): void {
  const haunt = lastHauntOf(world, person);
  if (haunt !== NO_HAUNT) return headForHaunt(world, person, haunt);
  if (world.crowd.people.columns.goal[person] !== Goal.exit) setGoal(world, person, Goal.exit);
  headForGate(world, person);
}

function attend(world: FestivalWorld, person: number, stage: Stage, set: StageSet | undefined): void {
  const { activity, haste } = world.crowd.people.columns;
  keepGoal(world, person, Goal.stage, stage.id);
  headForStage(world, person, stage, set);
  if (activity[person] === Activity.walking && set && comesInLateRush(set)) haste[person] = HASTE.lateRush;
}

/** A summons comes first, then going home, then a need, then a show; and with none of those, a whim. */
function chooseGoal(world: FestivalWorld, person: number, leader: number): void {
  const { setId, plan, summons, secondsLeft } = world.crowd.people.columns;
  const set = setById(world.festival, setId[person]);
  advancePlan(world, person, set);
  if (secondsLeft[person] === 0) summons[person] = Summons.none;
  if (summons[person] !== Summons.none) return obeySummons(world, person);
  if (plan[person] === Plan.goingHome) return headHome(world, person);

  const isAttending = plan[person] === Plan.attendingSet;
  const stage = isAttending
    ? world.venues.stageById.get(set?.stageId ?? 0)
    : (stageSweptTo(world, person) ?? favouriteStage(world, person));
  const need = pressingNeed(world, person, stage !== undefined);
  if (need !== NO_NEED) {
    startErrand(world, person, need);
    headForService(world, person);
  } else if (stage) {
    attend(world, person, stage, isAttending ? set : stage.show);
  } else if (!shareWhim(world, person, leader)) {
    followWhim(world, person);
  }
}

function decide(world: FestivalWorld, person: number): void {
  const { pushing, haste, company, frightSeconds } = world.crowd.people.columns;
  pushing[person] = Pushing.no;
  haste[person] = 1;
  company[person] = Company.content;
  if (frightSeconds[person] > 0 && world.festival.scare) return flee(world, person, world.festival.scare);
  const leader = leaderOf(world, person);
  chooseGoal(world, person, leader);
  keepCompany(world, person, leader);
}

/** Whatever someone has decided, mud slows them, signs speed them, and stewards see to it that they do not push past. */
function heedTheGround(
  { crowd: { people }, festival, cover }: FestivalWorld,
  place: Surroundings,
  person: number,
): void {
  const { activity, haste, pushing } = people.columns;
  if (activity[person] !== Activity.walking) return;
  const tile = tileOfPerson(people, person);
  haste[person] *= 1 - ((1 - HASTE.inDeepMud) * festival.mud[tile]) / FULL_WEAR;
  if (place.auras[tile] & AuraBit.signs) haste[person] *= HASTE.bySigns;
  if (cover[tile] & CoverBit.stewards) pushing[person] = Pushing.no;
}

/** A tenth of the crowd takes its turn each tick, so each person's turn stands for one second. */
export function reconsiderPlans(world: FestivalWorld): void {
  const { people } = world.crowd;
  const firstRun = (world.ticks % TICKS_PER_MINUTE) * RUN_ROWS;
  if (firstRun >= people.count) return;
  const isHot = isWeather(world, 'heatwave');
  const place = surroundingsOf(world.grounds);
  for (let run = firstRun; run < people.count; run += TICKS_PER_MINUTE * RUN_ROWS) {
    for (let person = run; person < run + RUN_ROWS && person < people.count; person++) {
      if (people.columns.activity[person] === Activity.beingServed) continue;
      const feelsHot = isHot && !(place.auras[tileOfPerson(people, person)] & (AuraBit.shade | AuraBit.mist));
      growNeeds(world, person, feelsHot);
      riskMishap(world, person, feelsHot);
      recoverInTheOpen(world, person);
      swelter(world, world.crowd, person, feelsHot);
      decide(world, person);
      heedTheGround(world, place, person);
      settlePosture(world, place, person);
    }
  }
}
