import { tileOfPerson } from '#main/simulation/crowd/people';
import { invalidateRoutes } from '#main/simulation/crowd/routes';
import { PERSON_COLUMNS } from '#main/simulation/festival/columns';
import { noteCover } from '#main/simulation/festival/crew/teams';
import { solveRoutesAfresh } from '#main/simulation/festival/destinations';
import { outsideRouteCount } from '#main/simulation/festival/entry/forecourts';
import { solveWayIn } from '#main/simulation/festival/entry/outside';
import { layoutProblem } from '#main/simulation/festival/grounds/layout-problem';
import { routeCount } from '#main/simulation/festival/grounds/venues';
import { lightStages } from '#main/simulation/festival/lineup/performances';
import { findLeaders } from '#main/simulation/festival/people/groups';
import type { FestivalCrowd } from '#main/simulation/festival/world';
import { perksOf } from '#shared/content/kit';
import { blankWorld, type World } from '../world';
import { campaignProblem, lineupProblem, modeProblem, peopleProblem, queueProblem, standingProblem } from './problems';
import { type SavedCrowd, savedRoutesSchema, savedWorldSchema } from './saved-world';

export class ImpossibleWorldError extends Error {}

function refuseIf(problem: string | null): void {
  if (problem) throw new ImpossibleWorldError(problem);
}

function restoreCrowd(crowd: FestivalCrowd, saved: SavedCrowd): void {
  refuseIf(peopleProblem(saved));
  refuseIf(standingProblem(crowd, saved));
  const { people } = crowd;
  crowd.smoothedDensity = saved.smoothedDensity;
  crowd.random = saved.random;
  people.count = saved.generations.length - saved.freeHandles.length;
  people.handleCount = saved.generations.length;
  people.freeHandles = saved.freeHandles;
  people.generations.set(saved.generations);
  for (const name of Object.keys(PERSON_COLUMNS) as (keyof typeof PERSON_COLUMNS)[]) {
    const values = saved.columns[name];
    if (values) people.columns[name].set(values);
    else people.columns[name].fill(PERSON_COLUMNS[name].initial, 0, people.count);
  }
  for (let person = 0; person < people.count; person++) {
    people.personByHandle[people.columns.handle[person]] = person;
    people.occupancy[tileOfPerson(people, person)]++;
  }
}

/** False if they no longer fit, because the solver or the list of needs has changed. */
function restoreRoutes({ routes: ours }: FestivalCrowd, count: number, saved: unknown): boolean {
  const routes = savedRoutesSchema.safeParse(saved).data;
  if (routes?.fields.length !== count || routes.current >= count) return false;
  const { fields, current, marching, stale, march } = routes;
  invalidateRoutes(ours, fields.length);
  fields.forEach((field, route) => ours.fields[route].set(field));
  ours.march.times.set(march.times);
  Object.assign(ours, { current, marching, stale, march: { ...march, times: ours.march.times } });
  return true;
}

/** Builds a world from data that is not trusted, and takes over its arrays. Throws `ImpossibleWorldError`. */
export function restoreWorld(data: unknown): World {
  const parsed = savedWorldSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new ImpossibleWorldError(`${issue.path.join('.') || 'its state'} is not valid`);
  }
  const saved = parsed.data;
  const { seed, ticks, time, layout, nextBuildingId, history, festival } = saved;
  refuseIf(layoutProblem(layout));
  refuseIf(layout.buildings.some(({ id }) => id >= nextBuildingId) ? 'a building’s id is from the future' : null);
  refuseIf(lineupProblem(saved));
  refuseIf(campaignProblem(saved));
  refuseIf(modeProblem(saved));

  const world = { ...blankWorld(seed, layout, saved), ticks, time, nextBuildingId, history, festival };
  world.perks = perksOf(festival.kit.cards, world.terms.perks);
  noteCover(world);
  lightStages(world);
  restoreCrowd(world.crowd, saved.crowd);
  if (saved.outside) restoreCrowd(world.outside, saved.outside.crowd);
  refuseIf(queueProblem(world));
  findLeaders(world);
  if (!restoreRoutes(world.crowd, routeCount(world.venues), saved.routes)) solveRoutesAfresh(world);
  if (!restoreRoutes(world.outside, outsideRouteCount(world.forecourts), saved.outside?.routes)) solveWayIn(world);
  return world;
}
