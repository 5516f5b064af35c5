/** What building or demolishing a stage does to the line-up, noted so that undo can put it back. */

import type { Rebooking } from '../grounds/history';
import type { FestivalWorld } from '../world';
import { setById } from './programme';
import { assignStages } from './staging';

export const noRebooking = (): Rebooking => ({ restaged: [], booked: [] });

/** Only what is still as the rebooking left it is put back: a later choice stands, as does a set whose fans have come. */
function reverse({ festival, venues }: FestivalWorld, { restaged, booked }: Rebooking): void {
  festival.sets = festival.sets.filter(
    ({ id, role, arrived }) => !booked.includes(id) || role !== 'support' || arrived > 0,
  );
  for (const { setId, from, to } of restaged) {
    const set = setById(festival, setId);
    if (set?.stageId === to && (from === 0 || venues.stageById.has(from))) set.stageId = from;
  }
}

/** Fits the line-up to a changed set of stages, after first reversing `undone` if that change is an undo. */
export function rebook(world: FestivalWorld, undone = noRebooking()): Rebooking {
  const { festival } = world;
  const stagesBefore = new Map(festival.sets.map(({ id, stageId }) => [id, stageId]));
  reverse(world, undone);
  assignStages(world);

  const rebooking = noRebooking();
  for (const { id, stageId } of festival.sets) {
    const from = stagesBefore.get(id);
    if (from === undefined) rebooking.booked.push(id);
    else if (from !== stageId) rebooking.restaged.push({ setId: id, from, to: stageId });
  }
  return rebooking;
}
