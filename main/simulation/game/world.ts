import { configFor } from '#main/simulation/campaign/acts/acts';
import { type FestivalHelp, festivalHelp } from '#main/simulation/campaign/festival-help';
import type { Campaign } from '#main/simulation/campaign/state';
import { createCrowd, type Crowd } from '#main/simulation/crowd/crowd';
import { floorFrom } from '#main/simulation/crowd/floor';
import { invalidateRoutes, solveAllRoutes } from '#main/simulation/crowd/routes';
import type { History } from '#main/simulation/festival/grounds/history';
import { routeCount, type Venues, venuesOf } from '#main/simulation/festival/grounds/venues';
import { keepBooked } from '#main/simulation/festival/lineup/booking';
import { sourcesIn } from '#main/simulation/festival/people/destinations';
import { createFestival, type Festival } from '#main/simulation/festival/state';
import { foundTown } from '#main/simulation/town/founding';
import { blankRealm } from '#shared/campaign/realm';
import type { Location } from '#shared/content/locations';
import { type Grounds, groundsFrom, type Layout } from '#shared/grounds/grounds';
import { startingLayout } from '#shared/grounds/starting-layout';
import { terrainOf } from '#shared/grounds/terrain';
import { valleyTerrain } from '#shared/grounds/valley';
import type { CampaignSetUp } from '#shared/protocol/campaign';
import type { GameEvent } from '#shared/protocol/events';

/** One whole game. `saved-world.ts` says which parts are kept; the rest follows from those. */
export interface World {
  seed: number;
  location: Location;
  /** Ticks run so far. */
  ticks: number;
  /** The clock, which unlike `ticks` can jump. */
  time: number;
  /** Replaced, never changed, by each edit. */
  grounds: Grounds;
  nextBuildingId: number;
  history: History;
  venues: Venues;
  crowd: Crowd;
  festival: Festival;
  /** Absent in Endless. */
  campaign?: Campaign;
  /** Follows from the campaign. */
  help: FestivalHelp;
  /** What has happened since the owner last emptied this. */
  events: GameEvent[];
}

/** A world on this layout in which nothing has been booked and no route solved. */
export function blankWorld(seed: number, layout: Layout, location: Location = 'meadow'): World {
  const grounds = groundsFrom(layout);
  const floor = floorFrom(grounds.tiles, grounds.bounds);
  return {
    seed,
    location,
    ticks: 0,
    time: 0,
    grounds,
    nextBuildingId: layout.buildings.length + 1,
    history: { done: [], undone: [] },
    venues: venuesOf(grounds, floor),
    crowd: createCrowd(seed, floor),
    festival: createFestival(seed),
    help: festivalHelp(undefined),
    events: [],
  };
}

export function solveRoutesAfresh(world: World): void {
  invalidateRoutes(world.crowd.routes, routeCount(world.venues));
  solveAllRoutes(world.crowd.routes, world.crowd, sourcesIn(world));
}

function opened(world: World): World {
  keepBooked(world);
  solveRoutesAfresh(world);
  return world;
}

/** A fresh Endless game. */
export const createWorld = (seed: number, location: Location = 'meadow'): World =>
  opened(blankWorld(seed, { ...startingLayout(), terrain: terrainOf(location, seed) }, location));

/** About what a first night draws, and few enough for the starting grounds. */
const FIRST_TICKET_CAP = 500;

export function createCampaign(seed: number, setUp: CampaignSetUp = { size: 'medium' }): World {
  const { size } = setUp;
  const world = blankWorld(seed, { ...startingLayout(), terrain: valleyTerrain(size, seed) });
  world.campaign = {
    size,
    config: configFor(setUp),
    actState: { currentAct: 1, days: [1], openedAt: null },
    town: foundTown(seed),
    realm: blankRealm(),
    bestSafePeak: 0,
    ticketCap: FIRST_TICKET_CAP,
    lastPlayed: null,
  };
  return opened(world);
}
