import { giveCard } from '#main/simulation/festival/kit/deck';
import { bookByRecord } from '#main/simulation/festival/lineup/booking';
import { stayOpen } from '#main/simulation/festival/safety/losing';
import { PLAIN_TERMS } from '#main/simulation/festival/scenario';
import type { FestivalScenario } from '#main/simulation/festival/world';
import { FLOP_LIMIT } from '#shared/content/danger';
import { LANDSCAPES, type Location } from '#shared/content/locations';
import { DIFFICULTIES, STARTER_KITS, TWISTS } from '#shared/content/twists';
import { startingLayout } from '#shared/grounds/starting-layout';
import { landOf } from '#shared/grounds/terrain';
import { PLAIN_VARIANT } from '#shared/player/set-up';

/** The festival alone, on one of the sites, until it is shut down. */
export function endlessScenario(location: Location, variant = PLAIN_VARIANT): FestivalScenario {
  const twists = [DIFFICULTIES[variant.difficulty], ...variant.twists.map((id) => TWISTS[id])];
  const landscape = LANDSCAPES[location];
  // A twist changes the timetable of an island's ferry, and does not lay a railway to it.
  const { everyMinutes, by } = twists.find(({ arrivals }) => arrivals)?.arrivals ?? landscape.arrivals;
  return {
    map: (seed) => ({ ...startingLayout(), ...landOf(location, seed) }),
    landscape: { ...landscape, arrivals: { by: landscape.arrivals.by === 'ferry' ? 'ferry' : by, everyMinutes } },
    rules: {
      deathsCountFor: 'run',
      flopLimit: FLOP_LIMIT,
      keepsMornings: false,
      earnsKit: true,
      isRanked: true,
      hasOwnReport: false,
    },
    bookLineup: bookByRecord,
    objectives: [stayOpen],
    open(world) {
      for (const card of STARTER_KITS[variant.starterKit].cards) giveCard(world, card);
    },
    terms: () => ({
      ...PLAIN_TERMS,
      factors: { ...PLAIN_TERMS.factors, draw: twists.reduce((all, { draw = 1 }) => all * draw, 1) },
      perks: twists.flatMap(({ perks }) => perks ?? []),
      weather: twists.find(({ weather }) => weather)?.weather,
    }),
  };
}
