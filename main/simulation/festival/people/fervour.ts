/** Who pushes at a show, and how. What each stage's show calls for is set in `lineup/performances.ts`. */

import { Pushing } from '#main/simulation/crowd/people';
import type { Viewpoint } from '#shared/grounds/sight';
import type { Stage } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { Plan } from './columns';
import { Question, tasteOf } from './groups';
import { steerBefore } from './steering';

const PIT = {
  /** Its middle lies this far before the stage, and those who are this near the middle run round it. */
  beforeMetres: 9,
  reachMetres: 5,
  ringMetres: 3,
  haste: 1.4,
} as const;

/** Whether someone who came for another act joins a surge. */
export const isSweptUp = (world: FestivalWorld, person: number, stage: Stage): boolean =>
  tasteOf(world, person, Question.sweptUp) < stage.sweptTastes;

export function fervourOf(world: FestivalWorld, person: number, stage: Stage): number {
  const { eager, plan, setId, backMetres, injured } = world.crowd.people.columns;
  if (injured[person] || backMetres[person] > 0) return Pushing.no;
  if (stage.fervour !== Pushing.surging)
    return eager[person] && plan[person] !== Plan.awaitingSet ? stage.fervour : Pushing.no;
  const isEager = setId[person] === stage.show?.id ? eager[person] === 1 : isSweptUp(world, person, stage);
  return isEager ? Pushing.surging : Pushing.no;
}

/** Sends an eager fan round the pit, if one is open where they stand. Says whether it is. */
export function joinPit({ crowd: { people } }: FestivalWorld, person: number, stage: Stage, from: Viewpoint): boolean {
  if (!stage.hasPit) return false;
  const before = from.before - PIT.beforeMetres;
  const metres = Math.sqrt(before * before + from.aside * from.aside);
  if (metres > PIT.reachMetres || metres === 0) return false;
  // An eighth of a turn further round the ring.
  const scale = PIT.ringMetres / metres / Math.SQRT2;
  steerBefore(people, person, stage, PIT.beforeMetres + (before - from.aside) * scale, (from.aside + before) * scale);
  people.columns.haste[person] = PIT.haste;
  return true;
}
