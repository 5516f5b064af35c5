import { campaignScenario, foundCampaign } from '#main/simulation/campaign/scenario';
import type { Campaign } from '#main/simulation/campaign/state';
import { postTeams } from '#main/simulation/festival/crew/teams';
import { solveRoutesAfresh } from '#main/simulation/festival/destinations';
import { blankFestivalWorld, type FestivalScenario, type FestivalWorld } from '#main/simulation/festival/world';
import { LANDSCAPES, type Location } from '#shared/content/locations';
import type { Layout } from '#shared/grounds/grounds';
import type { CampaignSetUp, Mode, SetUp, Variant } from '#shared/player/set-up';
import type { Plan } from '#shared/scenario/plan';
import { copyOfGrounds, groundsFor } from './sandbox/grounds';
import { sandboxScenario } from './sandbox/scenario';
import type { Sandbox } from './sandbox/state';
import { endlessScenario } from './scenarios/endless';
import { SHOWCASE } from './scenarios/showcase';
import { beginTour, tourScenario } from './tour/scenario';
import type { Tour } from './tour/state';

/** Which game a world is of. It is saved, and the scenario follows from it. */
export interface Game {
  mode: Mode;
  /** An Endless site. Any other land counts as meadow. */
  location: Location;
  /** Each of these belongs to one mode. An Endless game has a variant only if it differs from the usual. */
  variant?: Variant;
  campaign?: Campaign;
  tour?: Tour;
  sandbox?: Sandbox;
}

export const gameOf = ({ mode, location, variant, campaign, tour, sandbox }: Game): Game => ({
  mode,
  location,
  variant,
  campaign,
  tour,
  sandbox,
});

/** One whole game. `saving/saved-world.ts` says which parts are kept; the rest follows from those. */
export interface World extends FestivalWorld, Game {}

/** The one place where a mode is turned into rules. */
function scenarioOf({ location, variant, campaign, tour, sandbox }: Game): FestivalScenario {
  if (campaign) return campaignScenario(campaign);
  if (tour) return tourScenario(tour);
  return sandbox ? sandboxScenario(sandbox) : endlessScenario(location, variant);
}

const ON_THE_MEADOW: Game = { mode: 'endless', location: 'meadow' };

/** A world on this layout in which nothing has been booked and no route solved. */
export function blankWorld(seed: number, layout: Layout, game = ON_THE_MEADOW, scenario = scenarioOf(game)): World {
  return { ...blankFestivalWorld(seed, scenario, layout), ...gameOf(game) };
}

/** A new game, at 10:00 on its first day. */
function openWorld(seed: number, game: Game, scenario = scenarioOf(game)): World {
  const world = blankWorld(seed, scenario.map(seed), game, scenario);
  scenario.bookLineup(world);
  postTeams(world);
  scenario.open?.(world);
  solveRoutesAfresh(world);
  return world;
}

export const createWorld = (seed: number, location: Location = 'meadow', variant?: Variant): World =>
  openWorld(seed, { mode: 'endless', location, variant });

export const createCampaign = (seed: number, setUp: CampaignSetUp = { size: 'medium' }): World =>
  openWorld(seed, { mode: 'campaign', location: 'meadow', campaign: foundCampaign(seed, setUp) });

/** Another seed than the plan's brings other people, and changes nothing that the plan says. */
export const createTour = (id: string, plan: Plan, seed = plan.seed): World =>
  openWorld(seed, { mode: 'scenario', location: 'meadow', tour: beginTour(id, plan) });

/** It is held on a location's land, or on a copy of another world's grounds. */
export function createSandbox(seed: number, tickets: number, place: Location | World): World {
  const [location, landscape, layout] =
    typeof place === 'string'
      ? [place, LANDSCAPES[place], groundsFor(tickets, place, seed)]
      : [place.location, place.scenario.landscape, copyOfGrounds(place.grounds)];
  const sandbox = { tickets, landscape };
  return openWorld(seed, { mode: 'sandbox', location, sandbox }, sandboxScenario(sandbox, layout));
}

/** `inPlay` is the world whose grounds a sandbox with no location copies. */
export function createGame(seed: number, setUp: SetUp, inPlay?: World): World {
  switch (setUp.mode) {
    case 'endless':
      return createWorld(seed, setUp.location, setUp.variant);
    case 'campaign':
      return createCampaign(seed, setUp);
    case 'sandbox':
      return createSandbox(seed, setUp.crowd, setUp.location ?? inPlay ?? 'meadow');
  }
}

const SHOWCASE_SEED = 7;

export const createShowcase = (): World => openWorld(SHOWCASE_SEED, ON_THE_MEADOW, SHOWCASE);
