import type { OfferSources } from '#main/simulation/crowd/marching';
import type { World } from '#main/simulation/game/world';
import { SERVICE_KINDS } from '#shared/content/facilities';
import { costOfQueue } from '../facilities/services';
import { Route } from '../grounds/venues';
import { offerAudience } from './audience';

/** Where the routes lead. A long queue counts as distance, so people prefer a further facility to it. */
export const sourcesIn =
  (world: World): OfferSources =>
  (route, offer) => {
    const { gates, services, openStages, billedStages } = world.venues;
    if (route >= Route.firstStage) return offerAudience(world, billedStages[route - Route.firstStage], offer);
    if (route === Route.openStages) return openStages.forEach((stage) => offerAudience(world, stage, offer));
    for (const { id, approach } of route === Route.gates ? gates : services[SERVICE_KINDS[route - Route.bathroom]]) {
      const cost = costOfQueue(world, id);
      for (const tile of approach) offer(tile, cost);
    }
  };
