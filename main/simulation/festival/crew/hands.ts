/** How well a team works, which depends on who is in it. */

import { type Hands, reachOfJob } from '#shared/content/crew';
import type { Team } from '#shared/festival/state';
import type { FestivalWorld } from '../world';

export const handsOf = ({ festival, terms }: FestivalWorld, team: Team): Hands | undefined =>
  terms.crew?.at(festival.teams.indexOf(team));

/** How fast it works at its present job, where 1 is usual. */
export const paceOf = (world: FestivalWorld, team: Team): number =>
  world.perks.crewPace * (handsOf(world, team)?.skills[team.job] ?? 1);

/** How far from its post it works, in tiles. */
export const reachOfTeam = (world: FestivalWorld, team: Team): number =>
  reachOfJob(team.job, world.perks, handsOf(world, team));
