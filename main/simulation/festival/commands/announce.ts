import { z } from 'zod';
import { cellSchema, tileAt } from '#shared/grid';
import { inGrounds } from '#shared/grounds/plots';
import { refuse } from '#shared/text/refusals';
import { announce as makeAnnouncement } from '../safety/announcements';
import { festivalCommand } from './festival-command';

/** Asks the crowd round one tile to go to another, or with none to wherever there is room. */
export const announce = festivalCommand({
  schema: z.object({ at: cellSchema, to: cellSchema.nullable() }),
  check({ grounds, crowd }, { at, to }) {
    if ([at, to ?? at].some(({ x, z }) => !inGrounds(grounds.owners, x, z))) return refuse('outsideGrounds');
    return crowd.people.count === 0 ? refuse('nobodyToHear') : null;
  },
  apply: (world, { at, to }) => makeAnnouncement(world, tileAt(at.x, at.z), to && tileAt(to.x, to.z)),
});
