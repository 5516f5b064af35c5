/** Sending part of the crowd somewhere, as an announcement or an incident does. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { invalidateRoutes } from '#main/simulation/crowd/routes';
import { scrambledBits } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { Activity, Goal, Haunt, Plan, Summons } from './columns';
import { groupRoll, TASTES } from './groups';
import { setGoal } from './steering';

export interface Call {
  /** A stage, a haunt, or home. */
  to: Stage | number | 'home';
  /** The share who go, of those on the tiles that `isHeardOn` allows. Friends go together. */
  share: number;
  isHeardOn?: (tile: number) => boolean;
  /** How long they keep to it, the walk included. */
  seconds: number;
  isHurried?: boolean;
}

/** Makes a tile the place that the `call` haunt leads to. */
export function nameThePlace({ festival, crowd: { routes } }: FestivalWorld, tile: number): number {
  festival.callTile = tile;
  invalidateRoutes(routes, routes.fields.length);
  return Haunt.call;
}

/** Their night is over, sooner than they wanted. */
export function sendHome(world: FestivalWorld, person: number): void {
  const { plan, isCutShort } = world.crowd.people.columns;
  if (plan[person] !== Plan.goingHome) isCutShort[person] = 1;
  plan[person] = Plan.goingHome;
  setGoal(world, person, Goal.exit);
}

/** `each` is called for everyone who goes. Returns how many they are. */
export function summon(world: FestivalWorld, call: Call, each?: (person: number) => void): number {
  const { people } = world.crowd;
  const { activity, summons, secondsLeft } = people.columns;
  const { to, share, isHeardOn, seconds, isHurried } = call;
  const salt = scrambledBits(world.time, 30);
  let count = 0;
  for (let person = 0; person < people.count; person++) {
    const isDeaf = groupRoll(world, person, salt) >= share * TASTES;
    if (isDeaf || activity[person] === Activity.beingServed || isHeardOn?.(tileOfPerson(people, person)) === false)
      continue;
    if (to === 'home') sendHome(world, person);
    else if (typeof to === 'number') setGoal(world, person, Goal.haunt, to);
    else setGoal(world, person, Goal.stage, to.id);
    summons[person] = isHurried ? Summons.hurried : Summons.calm;
    secondsLeft[person] = seconds;
    each?.(person);
    count++;
  }
  return count;
}
