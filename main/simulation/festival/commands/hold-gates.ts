import { z } from 'zod';
import { isOpenAt } from '#shared/clock';
import { refuse } from '#shared/text/refusals';
import { festivalCommand } from './festival-command';

export const holdGates = festivalCommand({
  schema: z.object({ held: z.boolean() }),
  check({ festival, time }, { held }) {
    if (festival.gatesHeld === held) return refuse('gatesAlreadySo');
    return held && !isOpenAt(time) ? refuse('gatesShut') : null;
  },
  apply({ festival }, { held }) {
    festival.gatesHeld = held;
  },
});
