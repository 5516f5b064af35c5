import { runCommand } from '#main/simulation/game/commands';
import { outlookOf } from '#main/simulation/game/views/outlook';
import { createCampaign } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { BOTS, planner } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { isWon } from '#shared/campaign/acts';
import { TICKS_PER_DAY } from '#shared/clock';
import { meanJoyOf, scoreOfDay } from '#shared/festival/records';
import { countOf, leastBy, sumOf } from '#shared/maths';
import { inSeeds, row, span } from './table';

const DAYS = 35;
const SCORED_DAYS = 20;

const PLAYERS = {
  planner: BOTS.planner,
  'without town': planner(undefined, 'town'),
  'without outposts': planner(undefined, 'outposts'),
  idle: BOTS.idle,
};
const MOST_SHARES = { 'without town': 0.75, 'without outposts': 0.85 };

export const campaignJobs = (seeds) =>
  Object.keys(PLAYERS).flatMap((player) => seeds.map((seed) => ({ part: 'campaign', player, seed })));

const CAPS = Array.from({ length: 80 }, (_, step) => 250 * (step + 1));

/** The lowest cap that leaves the treasury as well off as any, by the budget's own outlook. */
function bestCapOf(morning) {
  const world = decodeWorld(morning);
  return leastBy(CAPS, (tickets) => {
    runCommand(world, { type: 'setTicketCap', tickets });
    return -outlookOf(world, world.campaign);
  });
}

export function runCampaign({ player, seed }, onDay) {
  const world = createCampaign(seed);
  const { town, actState } = world.campaign;
  const [days, lastMornings] = [[], []];
  const isOver = () =>
    player in MOST_SHARES ? town.year >= SCORED_DAYS : town.year >= (isWon(actState) ? SCORED_DAYS : DAYS);
  while (!isOver() && !world.festival.shutDown) {
    const record = playDay(world, PLAYERS[player], () => {
      if (player === 'planner' && !isWon(actState) && world.time % TICKS_PER_DAY === 1)
        lastMornings[actState.currentAct - 1] = encodeWorld(world);
    });
    const { isRerun = false, passersBy = 0 } = town.pastYears[record.day]?.festival ?? {};
    days.push({ score: scoreOfDay(record), isRerun });
    onDay({
      day: record.day,
      act: actState.currentAct,
      isRerun,
      peak: record.peak,
      passersBy,
      joy: Math.round(meanJoyOf(record)),
      deaths: record.deaths,
      population: town.residents.length,
      treasury: town.treasury.coins,
    });
  }
  return { actDays: actState.days, days, shutDown: world.festival.shutDown, bestCaps: lastMornings.map(bestCapOf) };
}

const percentOf = (share) => `${(100 * share).toFixed(1)}%`;
const scoreOf = (runs) => sumOf(runs, ({ days }) => sumOf(days.slice(0, SCORED_DAYS), ({ score }) => score));

/** Up to the day on which it won. */
const rerunsOf = ({ days, actDays }) => days.slice(0, actDays[4] ?? DAYS).map(({ isRerun }) => isRerun);
const rerunShareOf = (run) => countOf(rerunsOf(run), Boolean) / rerunsOf(run).length;
const longestRerunOf = (run) =>
  Math.max(
    ...rerunsOf(run)
      .map(Number)
      .join('')
      .split('0')
      .map(({ length }) => length),
  );

export function campaignRows(runs) {
  const of = (name) => runs.filter(({ player }) => player === name).toSorted((a, b) => a.seed - b.seed);
  const planners = of('planner');
  if (planners.length === 0) return [];
  const actOf = ({ actDays, shutDown }) => `${shutDown ? 'shut down' : 'ended'} in Act ${Math.min(4, actDays.length)}`;
  // An act that was never finished has lasted until the end.
  const lengthsOf = ({ actDays }) => actDays.slice(0, 4).map((day, act) => (actDays[act + 1] ?? DAYS + 1) - day);
  const lengths = planners.flatMap(lengthsOf);
  const rises = ({ bestCaps }) => bestCaps.length === 4 && bestCaps.every((cap, act) => cap > (bestCaps[act - 1] ?? 0));

  return [
    ...planners.map(({ seed, actDays }) =>
      row(`planner, seed ${seed}: the day each act began, and the finale`, actDays.join(', '), null),
    ),
    inSeeds(
      `planner: wins within ${DAYS} days, in 8 of 10`,
      planners,
      8,
      ({ actDays }) => actDays[4] <= DAYS,
      `, days ${span(planners.map(({ actDays }) => actDays[4] ?? Infinity))}`,
      actOf,
    ),
    inSeeds(
      'planner: never reruns more than two days running, and reruns under 40% of days',
      planners,
      10,
      (run) => longestRerunOf(run) <= 2 && rerunShareOf(run) < 0.4,
      `, ${span(planners.map((run) => Math.round(100 * rerunShareOf(run))))}%`,
      (run) => `${percentOf(rerunShareOf(run))}, ${longestRerunOf(run)} running`,
    ),
    row(
      'planner: every act lasts 3 to 15 days',
      `${span(lengths)} days`,
      lengths.every((days) => days >= 3 && days <= 15),
    ),
    ...Object.entries(MOST_SHARES).map(([name, most]) => {
      const share = scoreOf(of(name)) / scoreOf(planners);
      const shutDown = countOf(of(name), (run) => run.shutDown !== null);
      const target = `planner ${name}: at most ${100 * most}% of the score over ${SCORED_DAYS} days`;
      return row(target, `${percentOf(share)}, shut down in ${shutDown} seeds`, share <= most);
    }),
    inSeeds(
      'the best ticket cap for the treasury rises with every act',
      planners,
      10,
      rises,
      `: ${[0, 1, 2, 3].map((act) => span(planners.flatMap(({ bestCaps }) => bestCaps[act] ?? []))).join('; ')}`,
      ({ bestCaps }) => bestCaps.join(', '),
    ),
    inSeeds('idle: never leaves Act 1', of('idle'), 10, ({ actDays }) => actDays.length === 1, '', actOf),
  ];
}
