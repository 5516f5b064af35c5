/** Which of the billed artists someone loves, besides the one that they came for. Friends love the same ones. */

import { scrambledBits } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { groupRoll } from './groups';

export function loves(world: FestivalWorld, person: number, { show, lovedBy }: Stage): boolean {
  const { genre, setId } = world.crowd.people.columns;
  if (!show || !lovedBy || setId[person] === 0) return false;
  return groupRoll(world, person, scrambledBits(show.id, 30)) < lovedBy[genre[person]];
}

/** Where the best of the artists whom they love is on, if any is. */
export function favouriteStage(world: FestivalWorld, person: number): Stage | undefined {
  const { billing } = world.venues;
  let best: Stage | undefined;
  for (let index = 0; index < billing.length; index++) {
    if (billing[index].stars > (best?.stars ?? 0) && loves(world, person, billing[index])) best = billing[index];
  }
  return best;
}

/** Whether someone whom they love is playing on another stage. */
export function isMissingAnother(world: FestivalWorld, person: number, watched: Stage): boolean {
  const { billing } = world.venues;
  for (let index = 0; index < billing.length; index++) {
    const stage = billing[index];
    if (stage !== watched && stage.reachPercent > 0 && loves(world, person, stage)) return true;
  }
  return false;
}
