import { createCampaign } from '#main/simulation/game/world';
import { BOTS } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { isWon } from '#shared/campaign/acts';
import { inSeeds, row, span } from './table';

const DAYS = 45;

export const campaignJobs = (seeds) =>
  ['planner', 'idle'].flatMap((player) => seeds.map((seed) => ({ part: 'campaign', player, seed })));

export function runCampaign({ player, seed }, onDay) {
  const world = createCampaign(seed);
  const { town, actState } = world.campaign;
  while (town.year < DAYS && !world.festival.shutDown && !isWon(actState)) {
    const { day, peak, deaths } = playDay(world, BOTS[player]);
    onDay({
      day,
      act: actState.currentAct,
      peak,
      deaths,
      population: town.residents.length,
      treasury: town.treasury.coins,
      tax: town.taxPercent,
    });
  }
  return { actDays: actState.days };
}

export function campaignRows(runs) {
  const [planners, idlers] = ['planner', 'idle'].map((name) =>
    runs.filter(({ player }) => player === name).toSorted((a, b) => a.seed - b.seed),
  );
  if (planners.length === 0) return [];
  const hasWon = ({ actDays }) => actDays[4] <= DAYS;
  const actOf = ({ actDays }) => `ended in Act ${Math.min(4, actDays.length)}`;
  // An act that was never finished has lasted until the end.
  const lengthsOf = ({ actDays }) => actDays.slice(0, 4).map((day, act) => (actDays[act + 1] ?? DAYS + 1) - day);
  const lengths = planners.flatMap(lengthsOf);
  return [
    ...planners.map(({ seed, actDays }) =>
      row(`planner, seed ${seed}: the day each act began, and the finale`, actDays.join(', '), null),
    ),
    inSeeds(
      `planner: wins within ${DAYS} days, in 8 of 10`,
      planners,
      8,
      hasWon,
      `, days ${span(planners.map(({ actDays }) => actDays[4] ?? Infinity))}`,
      actOf,
    ),
    row(
      'planner: every act lasts 3 to 15 days',
      `${span(lengths)} days`,
      lengths.every((days) => days >= 3 && days <= 15),
    ),
    inSeeds('idle: never leaves Act 1', idlers, 10, ({ actDays }) => actDays.length === 1, '', actOf),
  ];
}
