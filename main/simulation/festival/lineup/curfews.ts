/** A stage that closes before the others sends most of its audience home ahead of the rush. */

import { isOpenAt } from '#shared/clock';
import { isHeadlineBill } from '#shared/festival/timetable';
import { Goal, Plan } from '../people/columns';
import { staysOn } from '../people/plans';
import { hasGoal } from '../people/steering';
import type { FestivalWorld } from '../world';

export function closeStages(world: FestivalWorld): void {
  const { festival, crowd, time } = world;
  if (festival.curfews.length === 0 || !isOpenAt(time)) return;
  const { plan } = crowd.people.columns;
  for (const set of festival.sets) {
    if (set.end !== time || !isHeadlineBill(set.bill) || set.role === 'guest') continue;
    for (let person = 0; person < crowd.people.count; person++) {
      const isThere = hasGoal(world, person, Goal.stage, set.stageId);
      if (isThere && plan[person] === Plan.stayingOn && !staysOn(world, person, set)) plan[person] = Plan.goingHome;
    }
  }
}
