/** How friends stay together: they walk abreast, wait for one who is behind, and look for each other when parted. */

import { isClearLine } from '#main/simulation/crowd/floor';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { isOpenAt } from '#shared/clock';
import { lengthOf } from '#shared/maths';
import { routeOfHaunt } from '../routes';
import type { FestivalWorld } from '../world';
import { headForStage } from './audience';
import { Activity, Company, Goal, Plan } from './columns';
import { headForHaunt } from './haunts';
import { canReach, keepGoal, setGoal, steerTo } from './steering';

const COMPANY = {
  /** Friends walk this far to the sides of their leader, who is in the middle, and a second pair walks behind. */
  besideMetres: 0.7,
  behindMetres: 0.8,
  /** They make for where their place will be in this long, which holds them in it at any pace. */
  aheadSeconds: 1.5,
  catchUpHaste: 1.2,
  dawdleHaste: 0.4,
  /** Beyond the first of these a friend is waited for, and beyond the second cannot be picked out. */
  apartMetres: 5,
  sightMetres: 30,
  waitSeconds: 2,
  /** On a tile that holds this many, everyone has to find their own way. */
  crowdedTile: 9,
} as const;

/** Takes up the leader's whim. False if they have none that can be shared. */
export function shareWhim(world: FestivalWorld, person: number, leader: number): boolean {
  const { goal, placeId, x, z, secondsLeft } = world.crowd.people.columns;
  if (leader === person || goal[leader] === Goal.exit) return false;
  const isWhimOfOwn = goal[person] === Goal.stage && goal[leader] === Goal.errand && secondsLeft[person] > 0;
  if (isWhimOfOwn) return false;

  if (goal[leader] === Goal.haunt && canReach(world.crowd, person, routeOfHaunt(placeId[leader]))) {
    headForHaunt(world, person, placeId[leader]);
    return true;
  }
  const stage = goal[leader] === Goal.stage ? world.venues.stageById.get(placeId[leader]) : undefined;
  if (stage && canReach(world.crowd, person, stage.route)) {
    keepGoal(world, person, Goal.stage, stage.id);
    secondsLeft[person] = secondsLeft[leader];
    headForStage(world, person, stage, stage.show);
    return true;
  }
  if (!canSee(world, person, leader)) {
    world.crowd.people.columns.company[person] = Company.seeking;
    return false;
  }
  // With a friend who strolls, or near one who is at a counter.
  setGoal(world, person, Goal.roam);
  const isNear = lengthOf(x[leader] - x[person], z[leader] - z[person]) < COMPANY.apartMetres;
  const towards = isNear ? person : leader;
  steerTo(world.crowd.people, person, x[towards], z[towards]);
  if (goal[leader] === Goal.errand) world.crowd.people.columns.company[person] = Company.waiting;
  return true;
}

function canSee({ crowd: { people, floor } }: FestivalWorld, person: number, other: number): boolean {
  const { x, z } = people.columns;
  const isInRange = lengthOf(x[other] - x[person], z[other] - z[person]) < COMPANY.sightMetres;
  return isInRange && isClearLine(floor, x[person], z[person], x[other], z[other]);
}

function walkBeside({ crowd: { people, floor } }: FestivalWorld, person: number, leader: number): void {
  const { x, z, headingX, headingZ, wantedSpeed, identity, haste, freeSpeed } = people.columns;
  // Friends come in one after another, so this deals out the four places.
  const place = (identity[person] - identity[leader] - 1) & 3;
  const aside = place & 1 ? -COMPANY.besideMetres : COMPANY.besideMetres;
  const ahead = wantedSpeed[leader] * COMPANY.aheadSeconds - (place >> 1) * COMPANY.behindMetres;
  const toX = x[leader] + headingX[leader] * ahead - headingZ[leader] * aside;
  const toZ = z[leader] + headingZ[leader] * ahead + headingX[leader] * aside;
  if (!isClearLine(floor, x[person], z[person], toX, toZ)) return;
  steerTo(people, person, toX, toZ);
  haste[person] = (COMPANY.catchUpHaste * freeSpeed[leader]) / freeSpeed[person];
}

/** Called once someone knows where they are going. It changes only how they get there. */
export function keepCompany(world: FestivalWorld, person: number, leader: number): void {
  const { people } = world.crowd;
  const { x, z, goal, placeId, need, activity, plan, waitSeconds, haste, company } = people.columns;
  if (leader === person) {
    if (waitSeconds[person] === 0) return;
    waitSeconds[person]--;
    haste[person] = 0;
    company[person] = Company.waiting;
    return;
  }
  const hasArrived = activity[person] === Activity.watching || activity[person] === Activity.lingering;
  if (activity[leader] !== Activity.walking || hasArrived) return;
  const metres = lengthOf(x[leader] - x[person], z[leader] - z[person]);
  if (metres > COMPANY.sightMetres) return;
  if (goal[leader] === Goal.roam && goal[person] === Goal.errand) waitSeconds[leader] = COMPANY.waitSeconds;

  const isSameWay =
    goal[person] === goal[leader] &&
    placeId[person] === placeId[leader] &&
    (goal[person] !== Goal.errand || need[person] === need[leader]);
  if (!isSameWay || people.occupancy[tileOfPerson(people, person)] >= COMPANY.crowdedTile) return;
  if (metres < COMPANY.apartMetres) return walkBeside(world, person, leader);

  // Whoever is further along waits for the other, unless their act is calling or the gates have closed.
  const { headingX, headingZ } = people.columns;
  const isBehind = (x[leader] - x[person]) * headingX[leader] + (z[leader] - z[person]) * headingZ[leader] > 0;
  const hasTime = plan[leader] !== Plan.attendingSet && isOpenAt(world.time);
  company[person] = isBehind || goal[person] === Goal.roam ? Company.seeking : Company.waiting;
  if (company[person] === Company.seeking) {
    haste[person] = COMPANY.catchUpHaste;
    if (hasTime && goal[leader] !== Goal.errand) waitSeconds[leader] = COMPANY.waitSeconds;
  } else if (hasTime) {
    haste[person] = COMPANY.dawdleHaste;
  }
}
