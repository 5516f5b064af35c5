import { z } from 'zod';
import { headlineBillOf, LINEUP, startOfBill } from '#shared/festival/timetable';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { refuse } from '#shared/text/refusals';
import { assignStages } from '../lineup/staging';
import { festivalCommand } from './festival-command';

/** Has a stage close so many minutes before midnight, on this night and those after it. */
export const setCurfew = festivalCommand({
  schema: z.object({ stageId: buildingIdSchema, minutes: z.literal(LINEUP.curfews) }),
  check({ venues, festival, time }, { stageId }) {
    if (!venues.stageById.get(stageId)?.billed) return refuse('stageNotBilled');
    return time >= startOfBill(headlineBillOf(festival.offers.day)) ? refuse('billSettled') : null;
  },
  apply(world, { stageId, minutes }) {
    const { festival, venues } = world;
    const others = festival.curfews.filter((other) => other.stageId !== stageId && venues.stageById.has(other.stageId));
    festival.curfews = minutes === 0 ? others : [...others, { stageId, minutes }];
    assignStages(world);
  },
});
