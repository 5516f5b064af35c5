import { festivalHelp } from '#main/simulation/campaign/festival-help';
import { COLUMN_NAMES, tileOfPerson } from '#main/simulation/crowd/people';
import { invalidateRoutes } from '#main/simulation/crowd/routes';
import { layoutProblem } from '#main/simulation/festival/grounds/layout-problem';
import { routeCount } from '#main/simulation/festival/grounds/venues';
import { blankWorld, solveRoutesAfresh, type World } from '../world';
import { campaignProblem, lineupProblem, peopleProblem, queueProblem, standingProblem } from './problems';
import { savedRoutesSchema, type SavedWorld, savedWorldSchema } from './saved-world';

export class ImpossibleWorldError extends Error {}

function rule(problem: string | null): void {
  if (problem) throw new ImpossibleWorldError(problem);
}

function restoreCrowd({ crowd }: World, saved: SavedWorld['crowd']): void {
  const { people } = crowd;
  crowd.smoothedDensity = saved.smoothedDensity;
  crowd.random = saved.random;
  people.count = saved.columns.slot.length;
  people.slotCount = saved.generations.length;
  people.freeSlots = saved.freeSlots;
  people.generations.set(saved.generations);
  for (const name of COLUMN_NAMES) people.columns[name].set(saved.columns[name]);
  for (let person = 0; person < people.count; person++) {
    people.personInSlot[people.columns.slot[person]] = person;
    people.occupancy[tileOfPerson(people, person)]++;
  }
}

function restoreRoutes(world: World, saved: unknown): void {
  const routes = savedRoutesSchema.safeParse(saved).data;
  if (routes?.fields.length !== routeCount(world.venues) || routes.current >= routes.fields.length) {
    return solveRoutesAfresh(world);
  }
  const { fields, current, marching, stale, march } = routes;
  const ours = world.crowd.routes;
  invalidateRoutes(ours, fields.length);
  fields.forEach((field, route) => ours.fields[route].set(field));
  ours.march.times.set(march.times);
  Object.assign(ours, { current, marching, stale, march: { ...march, times: ours.march.times } });
}

/** Builds a world from data that is not trusted, and takes over its arrays. Throws `ImpossibleWorldError`. */
export function restoreWorld(data: unknown): World {
  const parsed = savedWorldSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new ImpossibleWorldError(`${issue.path.join('.') || 'its state'} is not valid`);
  }
  const saved = parsed.data;
  const { seed, ticks, time, layout, nextBuildingId, history, festival, campaign } = saved;
  rule(layoutProblem(layout));
  rule(layout.buildings.some(({ id }) => id >= nextBuildingId) ? 'a building’s id is from the future' : null);
  rule(lineupProblem(saved));
  rule(peopleProblem(saved.crowd));
  rule(campaignProblem(saved));

  const world = {
    ...blankWorld(seed, layout, saved.location),
    ticks,
    time,
    nextBuildingId,
    history,
    festival,
    campaign,
  };
  world.help = festivalHelp(campaign);
  rule(standingProblem(world, saved.crowd.columns));
  restoreCrowd(world, saved.crowd);
  rule(queueProblem(world));
  restoreRoutes(world, saved.routes);
  return world;
}
