import { runCommand } from '#main/simulation/game/commands';
import { createCampaign } from '#main/simulation/game/world';
import { BOTS } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { sumOf } from '#shared/maths';
import { populationIn } from '#shared/town/records';
import { rounded } from '../figures';
import { inSeeds, row, span } from './table';

/** Few enough that the starting grounds hold them without a death. */
const SAFE_TICKETS = 450;

export const townJobs = (seeds) =>
  ['planner', 'idle'].flatMap((player) =>
    seeds.map((seed) => ({ part: 'town', player, seed, days: player === 'idle' ? 30 : 35 })),
  );

export function runTown({ player, seed, days }, onDay) {
  const world = createCampaign(seed);
  const { pastYears } = world.campaign.town;
  runCommand(world, { type: 'setTicketCap', tickets: SAFE_TICKETS });
  while (pastYears.length <= days && !world.festival.shutDown) {
    const { day } = playDay(world, () => BOTS[player](world, true));
    onDay({ day, population: populationIn(pastYears.at(-1)), treasury: pastYears.at(-1).treasury });
  }
  return { years: pastYears.slice(1) };
}

const TROUBLES = {
  'unresolved crimes': ({ crimes, crimesResolved }) => crimes - crimesResolved,
  'untreated illnesses': ({ untreated }) => untreated,
  'buildings lying burnt': ({ ruins }) => ruins,
};

export function townRows(runs) {
  const [planners, idlers] = ['planner', 'idle'].map((name) => runs.filter(({ player }) => player === name));
  if (planners.length === 0) return [];
  const flourishing = ({ years }) => years.find((year) => populationIn(year) > 100) ?? { year: Infinity };
  const isOnTime = (run) =>
    flourishing(run).year >= 18 && run.years.every(({ treasury }) => treasury >= 0) && flourishing(run).year <= 35;
  const perThousand = (some, count) => {
    const years = some.flatMap((run) => run.years.slice(0, 30));
    return (1000 * sumOf(years, ({ tally }) => count(tally))) / sumOf(years, populationIn);
  };
  return [
    inSeeds(
      'planner: Flourishing on day 18 to 35 and never in deficit, in 8 of 10',
      planners,
      8,
      isOnTime,
      `, days ${span(planners.map((run) => flourishing(run).year))}`,
      (run) =>
        `day ${flourishing(run).year}, lowest treasury ${Math.min(...run.years.map(({ treasury }) => treasury))}`,
    ),
    ...Object.entries(TROUBLES).map(([name, count]) => {
      const [idle, planner] = [idlers, planners].map((some) => perThousand(some, count));
      const isWhole = idlers.every(({ years }) => years.length === 30);
      return row(
        `idle: twice the planner’s ${name} by day 30`,
        `${rounded(idle, 1)} against ${rounded(planner, 1)} per 1,000 resident-years`,
        isWhole && idle >= 2 * planner,
      );
    }),
  ];
}
