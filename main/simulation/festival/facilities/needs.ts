/** How needs come on, which one a person sees to, and what a visit does for them. */

import { between } from '#main/simulation/core/random';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { isTreat, NEED_KINDS } from '#shared/content/needs';
import { serves, type Service } from '../grounds/venues';
import { Goal, hasSeenTheirAct, Plan } from '../people/columns';
import { Question, tasteOf, TASTES } from '../people/groups';
import { routeOfNeed } from '../routes';
import type { FestivalWorld } from '../world';

export const NO_NEED = -1;
export const INJURY = NEED_KINDS.indexOf('injury');
/** By a need's place in `NEED_KINDS`. */
export const IS_TREAT = NEED_KINDS.map(isTreat);

/** The share of those served at a bar who come away eager to push. */
const TIPSY_SHARE = 0.25;

/** After a visit, someone lasts this share of the need's usual time. */
const NEXT_VISIT = { least: 0.8, most: 1.2 } as const;

/** Sets a newcomer's clocks at random, so that a coachload does not want everything at once. */
export function startNeeds({ needClocks, festival }: FestivalWorld, person: number): void {
  for (const { inSeconds, everySeconds, firstAfter } of needClocks) {
    inSeconds[person] = everySeconds * between(festival.random.attendees, firstAfter[0], firstAfter[1]);
  }
}

/** One second passes. */
export function growNeeds({ needClocks, perks }: FestivalWorld, person: number, isHot: boolean): void {
  for (let index = 0; index < needClocks.length; index++) {
    const { inSeconds, isHawked, heatFactor } = needClocks[index];
    inSeconds[person] -= (isHawked ? perks.appetite : 1) * (isHot ? heatFactor : 1);
  }
}

/** The need that has gone unmet for so long that it sends them home; otherwise `NO_NEED`. */
export function unbearableNeedOf({ needClocks }: FestivalWorld, person: number): number {
  for (let index = 0; index < needClocks.length; index++) {
    if (needClocks[index].inSeconds[person] < -needClocks[index].giveUpSeconds) return needClocks[index].need;
  }
  return NO_NEED;
}

/**
 * The timed need that they want to see to now, of those whose facilities they can get to; otherwise `NO_NEED`.
 * An errand that they are on comes before any other, so that nobody leaves one queue for another.
 */
export function timedNeedOf(world: FestivalWorld, person: number, isHoldingOn: boolean): number {
  const { people, routes } = world.crowd;
  const { goal, need, plan } = people.columns;
  const errand = goal[person] === Goal.errand ? need[person] : NO_NEED;
  // Someone who has yet to see their act drops an errand for it, unless the need has become too strong.
  const isCommitted = plan[person] !== Plan.attendingSet || hasSeenTheirAct(people.columns, person);

  let first = NO_NEED;
  for (let index = 0; index < world.needClocks.length; index++) {
    const clock = world.needClocks[index];
    const isDue = clock.inSeconds[person] <= (isHoldingOn ? -clock.holdOnSeconds : 0);
    const isWanted = isDue || (isCommitted && clock.need === errand);
    if (!isWanted) continue;
    const worthTiles = clock.need === errand ? 2 * clock.worthTiles : clock.worthTiles;
    if (routes.fields[routeOfNeed(clock.need)][tileOfPerson(people, person)] >= worthTiles) continue;
    if (clock.need === errand) return errand;
    if (first === NO_NEED) first = clock.need;
  }
  return first;
}

/** A visit meets every need that the facility serves, and not only the one that brought them. */
export function meetNeeds(world: FestivalWorld, person: number, service: Service): void {
  const { hurt, injured, eager } = world.crowd.people.columns;
  const share = between(world.festival.random.attendees, NEXT_VISIT.least, NEXT_VISIT.most);
  for (const { need, inSeconds, everySeconds } of world.needClocks) {
    if (serves(service, need)) inSeconds[person] = everySeconds * share;
  }
  if (serves(service, INJURY)) hurt[person] = injured[person] = 0;
  if (service.counter.isIntoxicating && tasteOf(world, person, Question.drink) < TIPSY_SHARE * TASTES)
    eager[person] = 1;
}
