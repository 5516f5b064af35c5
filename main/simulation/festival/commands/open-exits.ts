import { z } from 'zod';
import { invalidateRoutes } from '#main/simulation/crowd/routes';
import { isOpenAt } from '#shared/clock';
import { refuse } from '#shared/text/refusals';
import { festivalCommand } from './festival-command';

export const openExits = festivalCommand({
  schema: z.object({ open: z.boolean() }),
  check({ festival, venues, time }, { open }) {
    if (festival.exitsOpen === open || !isOpenAt(time)) return refuse('exitsAlreadySo');
    return open && venues.exits.length === 0 ? refuse('noExits') : null;
  },
  apply({ festival, crowd: { routes } }, { open }) {
    festival.exitsOpen = open;
    invalidateRoutes(routes, routes.fields.length);
  },
});
