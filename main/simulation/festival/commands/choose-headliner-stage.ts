import { z } from 'zod';
import { CLOSING_SHOWTIME } from '#shared/festival/timetable';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { refuse } from '#shared/text/refusals';
import { setInSlot } from '../lineup/board';
import { canChooseStage, headlinerSet } from '../lineup/headliner';
import { assignStages } from '../lineup/staging';
import { festivalCommand } from './festival-command';

export const chooseHeadlinerStage = festivalCommand({
  schema: z.object({ stageId: buildingIdSchema }),
  check(world, { stageId }) {
    const stage = world.venues.stageById.get(stageId);
    if (!stage) return refuse('noSuchBuilding');
    if (!stage.billed) return refuse('stageNotBilled');
    return canChooseStage(world) ? null : refuse('stageSettled');
  },
  apply(world, { stageId }) {
    const set = headlinerSet(world);
    if (!set) return;
    const displaced = setInSlot(world, { stageId, showtime: CLOSING_SHOWTIME });
    if (displaced) displaced.stageId = set.stageId;
    set.stageId = stageId;
    assignStages(world);
  },
});
