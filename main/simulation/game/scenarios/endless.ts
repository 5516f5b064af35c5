import { bookByRecord } from '#main/simulation/festival/lineup/booking';
import { stayOpen } from '#main/simulation/festival/safety/losing';
import type { FestivalScenario } from '#main/simulation/festival/world';
import { FLOP_LIMIT } from '#shared/content/danger';
import type { Location } from '#shared/content/locations';
import { startingLayout } from '#shared/grounds/starting-layout';
import { terrainOf } from '#shared/grounds/terrain';

/** The festival alone, on one of the sites, until it is shut down. */
export const endlessScenario = (location: Location): FestivalScenario => ({
  map: (seed) => ({ ...startingLayout(), terrain: terrainOf(location, seed) }),
  rules: { deathsCountFor: 'run', flopLimit: FLOP_LIMIT, keepsMornings: false, isRanked: true, hasOwnReport: false },
  bookLineup: bookByRecord,
  objectives: [stayOpen],
});
