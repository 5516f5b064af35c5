import { z } from 'zod';
import { JOBS, MOST_TEAMS, SHIFTS } from '#shared/content/crew';
import { jobSchema } from '#shared/festival/state';
import { cellSchema, tileAt } from '#shared/grid';
import { inGrounds } from '#shared/grounds/plots';
import { refuse } from '#shared/text/refusals';
import { postFor } from '../crew/posts';
import { postTeams } from '../crew/teams';
import { festivalCommand } from './festival-command';

/** With no order for the night a team keeps that for the day, and with neither it chooses for itself. */
export const postCrew = festivalCommand({
  schema: z.object({
    team: z
      .int()
      .min(0)
      .max(MOST_TEAMS - 1),
    shift: z.enum(SHIFTS),
    order: z.object({ job: jobSchema, at: cellSchema }).nullable(),
  }),
  check(world, { team, order }) {
    if (team >= world.festival.teams.length) return refuse('noSuchTeam');
    if (!order) return null;
    const { job, at } = order;
    if (!inGrounds(world.grounds.owners, at.x, at.z)) return refuse('outsideGrounds');
    if (postFor(world, job, tileAt(at.x, at.z)) !== undefined) return null;
    return refuse(JOBS[job].postedAt === 'entrance' ? 'noGateThere' : 'noStageThere');
  },
  apply(world, { team, shift, order }) {
    const post = order ? postFor(world, order.job, tileAt(order.at.x, order.at.z)) : undefined;
    world.festival.teams[team].orders[shift] = order && post !== undefined ? { job: order.job, post } : null;
    postTeams(world);
  },
});
