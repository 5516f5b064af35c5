import type { OfferSources } from '#main/simulation/crowd/marching';
import { invalidateRoutes, solveAllRoutes } from '#main/simulation/crowd/routes';
import { offerWaysOut } from './entry/departures';
import { solveWayIn } from './entry/outside';
import { offerServices } from './facilities/errands';
import { routeCount } from './grounds/venues';
import { offerAudience } from './people/audience';
import { offerHaunt } from './people/haunts';
import { needOfRoute, Route } from './routes';
import type { FestivalWorld } from './world';

/** Tells the crowd model where each route leads. */
export const sourcesIn =
  (world: FestivalWorld): OfferSources =>
  (route, offer) => {
    const { openStages, billedStages } = world.venues;
    if (route >= Route.firstStage) offerAudience(world, billedStages[route - Route.firstStage], offer);
    else if (route === Route.openStages) for (const stage of openStages) offerAudience(world, stage, offer);
    else if (route >= Route.firstHaunt) offerHaunt(world, route - Route.firstHaunt, offer);
    else if (route !== Route.gates) offerServices(world, needOfRoute(route), offer);
    else offerWaysOut(world, offer);
  };

/** For a new or loaded game, which cannot wait the second or two that the solver usually takes. */
export function solveRoutesAfresh(world: FestivalWorld): void {
  invalidateRoutes(world.crowd.routes, routeCount(world.venues));
  solveAllRoutes(world.crowd.routes, world.crowd, sourcesIn(world));
  solveWayIn(world);
}
