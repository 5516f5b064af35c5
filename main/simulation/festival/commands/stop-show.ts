import { z } from 'zod';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { refuse } from '#shared/text/refusals';
import { showOn } from '../lineup/programme';
import { endShow, hasStoppedShow } from '../safety/emergency';
import { festivalCommand } from './festival-command';

export const stopShow = festivalCommand({
  schema: z.object({ stageId: buildingIdSchema }),
  check(world, { stageId }) {
    if (hasStoppedShow(world)) return refuse('showAlreadyStopped');
    return showOn(world, stageId) ? null : refuse('noShowToStop');
  },
  apply(world, { stageId }) {
    const set = showOn(world, stageId);
    if (set) endShow(world, set);
  },
});
