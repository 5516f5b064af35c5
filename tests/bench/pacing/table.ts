import { MAX_ATTENDEES } from '#shared/content/progression';
import { mean, rounded, total } from '../figures';
import { STRATEGIES } from './strategies';

export const span = (values) =>
  [...new Set([Math.min(...values), Math.max(...values)].map((value) => rounded(value)))].join(' to ');
const lastDay = (run) => run.records.at(-1).day;
const endOf = (run) => `${run.cause ?? 'open'} on day ${lastDay(run)}, peak ${run.records.at(-1).peak}`;
const lifespan = (runs) => mean(runs.map(({ daysSurvived }) => daysSurvived));
export const row = (target, measured, passed) => ({ target, measured, passed });

/** A target that must hold in so many seeds out of ten. Each seed that fails is named, with what `describe` says of it. */
export function inSeeds(target, runs, outOfTen, holds, detail = '', describe = endOf) {
  const failing = runs.filter((run) => !holds(run)).toSorted((a, b) => a.seed - b.seed);
  const count = runs.length - failing.length;
  const named = failing.map((run) => `; not seed ${run.seed} (${describe(run)})`).join('');
  return row(target, `${count} of ${runs.length}${detail}${named}`, count * 10 >= outOfTen * runs.length);
}

const outlives = (target, better, worse) =>
  row(
    target,
    `${rounded(lifespan(better))} days against ${rounded(lifespan(worse))}`,
    lifespan(better) > lifespan(worse),
  );

function botRows({ idle = [], builder = [], planner = [] }) {
  const all = [...idle, ...builder, ...planner];
  const deaths = total(all.map((run) => run.deaths));
  const warned = total(all.map((run) => run.deathsWarnedOf));
  const quietNights = all.flatMap(({ records }) =>
    records.filter(({ injuries, deaths: died }) => injuries + died === 0),
  );
  const noisiest = Math.max(0, ...quietNights.map(({ nightAlerts }) => nightAlerts));
  const firstPeaks = planner.map(({ records }) => records[0].peak);
  const growth = planner.map(({ records }) => (records.at(-1).peak / records[0].peak) ** (1 / (records.length - 1)));
  return [
    [
      all,
      () =>
        row(
          'First unlock within 180 s, every seed',
          `${span(all.map((run) => run.firstUnlockSeconds))} s`,
          all.every((run) => run.firstUnlockSeconds <= 180),
        ),
    ],
    [idle, () => inSeeds('idle: no death on day 1', idle, 10, (run) => run.records[0].deaths === 0)],
    [idle, () => inSeeds('idle: a Dangerous tile by day 2', idle, 10, (run) => run.firstDangerousDay <= 2)],
    [
      idle,
      () =>
        inSeeds(
          'idle: shut down by deaths on day 3 to 7, in 9 of 10',
          idle,
          9,
          (run) => run.cause === 'deaths' && lastDay(run) >= 3 && lastDay(run) <= 7,
          `, on day ${span(idle.map(lastDay))}`,
        ),
    ],
    [idle.length > 0 ? builder : [], () => outlives('builder: outlives idle', builder, idle)],
    [
      builder,
      () =>
        inSeeds(
          'builder: shut down by day 12',
          builder,
          10,
          (run) => run.cause !== null,
          `, on day ${span(builder.map(lastDay))}`,
        ),
    ],
    [
      builder.length > 0 ? planner : [],
      () => outlives('planner: outlives builder (stopped after day 8)', planner, builder),
    ],
    [
      planner,
      () =>
        inSeeds(
          'planner: alive after day 8 with a peak of 5,000, in 8 of 10',
          planner,
          8,
          (run) => !run.cause && run.records.some(({ peak }) => peak >= 5000),
          `, peaks ${span(planner.map((run) => run.records.at(-1).peak))}`,
        ),
    ],
    [
      deaths > 0 ? all : [],
      () => row('95% of deaths follow an alert by 20 to 120 s', `${warned} of ${deaths}`, warned >= 0.95 * deaths),
    ],
    [
      all,
      () =>
        row(
          'A night without injuries raises at most 3 alerts',
          `at most ${noisiest}, over ${quietNights.length} nights`,
          noisiest <= 3,
        ),
    ],
    [
      planner,
      () =>
        row(
          'Growth: starts near 400 (± 15%)',
          span(firstPeaks),
          firstPeaks.every((peak) => Math.abs(peak / 400 - 1) <= 0.15),
        ),
    ],
    [
      planner,
      () =>
        row(
          'Growth: about 1.5× a day (± 0.1)',
          span(growth),
          growth.every((each) => Math.abs(each - 1.5) <= 0.1),
        ),
    ],
  ].flatMap(([runs, make]) => (runs.length > 0 ? [make()] : []));
}

export function pacingTable(runs) {
  const of = (player) => runs.filter((run) => run.player === player && !run.isGrowth);
  const strategies = Object.keys(STRATEGIES).filter((name) => of(name).length > 0);
  return [
    ...botRows({ idle: of('idle'), builder: of('builder'), planner: of('planner') }),
    ...strategies.map((name) => {
      const causes = [...new Set(of(name).map(({ cause }) => cause))].join(' or ');
      return inSeeds(
        `Shut down by day 12: ${name}`,
        of(name),
        10,
        (run) => run.cause !== null,
        `, by ${causes} on day ${span(of(name).map(lastDay))}`,
      );
    }),
    ...runs
      .filter((run) => run.isGrowth)
      .map(({ records, deaths }) =>
        row(
          'Growth: reaches 100,000',
          `${records.map(({ peak }) => peak).join(', ')}; ${deaths} deaths`,
          records.at(-1).peak === MAX_ATTENDEES,
        ),
      ),
  ];
}
