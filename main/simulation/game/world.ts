import { campaignScenario, foundCampaign } from '#main/simulation/campaign/scenario';
import type { Campaign } from '#main/simulation/campaign/state';
import { postTeams } from '#main/simulation/festival/crew/teams';
import { solveRoutesAfresh } from '#main/simulation/festival/destinations';
import { blankFestivalWorld, type FestivalScenario, type FestivalWorld } from '#main/simulation/festival/world';
import type { Location } from '#shared/content/locations';
import type { Layout } from '#shared/grounds/grounds';
import type { CampaignSetUp, Mode, SetUp } from '#shared/player/set-up';
import { endlessScenario } from './scenarios/endless';
import { SHOWCASE } from './scenarios/showcase';

/** Which game a world is of. It is saved, and the scenario follows from it. */
export interface Game {
  mode: Mode;
  /** An Endless site. A campaign's valley counts as meadow. */
  location: Location;
  /** The town, the realm and the acts. Only a campaign has them. */
  campaign?: Campaign;
}

/** One whole game. `saving/saved-world.ts` says which parts are kept; the rest follows from those. */
export interface World extends FestivalWorld, Game {}

/** The one place where a mode is turned into rules. */
function scenarioOf({ mode, location, campaign }: Game): FestivalScenario {
  switch (mode) {
    case 'endless':
      return endlessScenario(location);
    case 'campaign':
      if (!campaign) throw new TypeError('A campaign needs its town');
      return campaignScenario(campaign);
  }
}

const ON_THE_MEADOW: Game = { mode: 'endless', location: 'meadow' };

/** A world on this layout in which nothing has been booked and no route solved. */
export function blankWorld(seed: number, layout: Layout, game = ON_THE_MEADOW, scenario = scenarioOf(game)): World {
  const { mode, location, campaign } = game;
  return { ...blankFestivalWorld(seed, scenario, layout), mode, location, campaign };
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

export const createWorld = (seed: number, location: Location = 'meadow'): World =>
  openWorld(seed, { mode: 'endless', location });

export const createCampaign = (seed: number, setUp: CampaignSetUp = { size: 'medium' }): World =>
  openWorld(seed, { mode: 'campaign', location: 'meadow', campaign: foundCampaign(seed, setUp) });

export const createGame = (seed: number, setUp: SetUp): World =>
  setUp.mode === 'campaign' ? createCampaign(seed, setUp) : createWorld(seed, setUp.location);

const SHOWCASE_SEED = 7;

export const createShowcase = (): World => openWorld(SHOWCASE_SEED, ON_THE_MEADOW, SHOWCASE);
