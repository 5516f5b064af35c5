import { z } from 'zod';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { refuse } from '#shared/text/refusals';
import { showOn } from '../lineup/programme';
import { PAUSES, pauseShow } from '../safety/emergency';
import { festivalCommand } from './festival-command';

export const pauseSet = festivalCommand({
  schema: z.object({ stageId: buildingIdSchema }),
  check(world, { stageId }) {
    const set = showOn(world, stageId);
    if (!set || world.time < Math.max(set.start, set.pausedUntil)) return refuse('noShowToPause');
    return set.pauses >= PAUSES.mostPerSet ? refuse('pausedEnough') : null;
  },
  apply(world, { stageId }) {
    const set = showOn(world, stageId);
    if (set) pauseShow(world, set);
  },
});
