import { z } from 'zod';
import { isOpenAt } from '#shared/clock';
import { refuse } from '#shared/text/refusals';
import { festivalCommand } from './festival-command';

export const holdGates = festivalCommand({
  schema: z.object({ held: z.boolean() }),
  check({ festival, time, venues }, { held }) {
    if (held && venues.gates.every(({ isOpen }) => isOpen)) return refuse('noGatesToHold');
    if (festival.gatesHeld === held) return refuse('gatesAlreadySo');
    return held && !isOpenAt(time) ? refuse('gatesShut') : null;
  },
  apply({ festival }, { held }) {
    festival.gatesHeld = held;
  },
});
