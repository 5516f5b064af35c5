/** Whether the festival's choices matter. Players are compared by their total score over the planner's eight days. */

import { PARTS, STYLE_NAMES } from '#main/tools/bots/festival/styles';
import { meanJoyOf, scoreOfDay } from '#shared/festival/records';
import { countOf, sumOf } from '#shared/maths';
import { rounded } from '../figures';
import { inSeeds, row, span } from './table';

const scoreOf = ({ records }) => sumOf(records, scoreOfDay);
const totalOf = (runs) => sumOf(runs, scoreOf);
const firstJoy = ({ records }) => rounded(meanJoyOf(records[0]), 1);
const longestQuiet = ({ records }) => Math.max(0, ...records.slice(2).map(({ quietSeconds }) => quietSeconds));

const joyRow = (target, runs, holds) =>
  inSeeds(target, runs, 10, (run) => holds(firstJoy(run)), `, ${span(runs.map(firstJoy))}`, firstJoy);

function shareRow(name, runs, planners, most) {
  const share = totalOf(runs) / totalOf(planners);
  return row(`${name}: at most ${most}% of planner’s score`, `${rounded(100 * share, 1)}%`, 100 * share <= most);
}

/** The planner's own style comes first. */
function styleRows(styles) {
  const totals = styles.map(totalOf);
  const isBest = (run) => styles.flat().every((other) => other.seed !== run.seed || scoreOf(other) <= scoreOf(run));
  const wins = styles.map((runs) => countOf(runs, isBest));
  const named = (figures) => STYLE_NAMES.map((name, index) => `${name} ${Math.round(figures[index])}`).join(', ');
  return [
    row('Styles: within 20% of each other', named(totals), Math.max(...totals) <= 1.2 * Math.min(...totals)),
    row('Styles: each the best on some seed', named(wins), !wins.includes(0)),
  ];
}

const tensionRows = (planners) => [
  inSeeds(
    'planner: a Dangerous tile by day 3',
    planners,
    10,
    (run) => run.firstDangerousDay <= 3,
    '',
    (run) => `day ${run.firstDangerousDay}`,
  ),
  inSeeds(
    'planner: from day 3, no 90 s of open gates without a new moment',
    planners,
    10,
    (run) => longestQuiet(run) < 90,
    `, at most ${rounded(Math.max(...planners.map(longestQuiet)))} s`,
    (run) => `${longestQuiet(run)} s`,
  ),
];

export function depthRows(runs) {
  const of = (player) => runs.filter((run) => run.player === player && !run.isGrowth);
  const [idlers, planners] = [of('idle'), of('planner')];
  const idleRows = idlers.length > 0 ? [joyRow('idle: joy under 55 on day 1', idlers, (joy) => joy < 55)] : [];
  if (planners.length === 0) return idleRows;
  const lesser = [['paver', 65], ...PARTS.map((part) => [`without ${part}`, 90])].filter(
    ([name]) => of(name).length > 0,
  );
  const styles = [planners, ...STYLE_NAMES.slice(1).map(of)];
  return [
    ...idleRows,
    joyRow('planner: joy over 70 on day 1', planners, (joy) => joy > 70),
    ...tensionRows(planners),
    ...lesser.map(([name, most]) => shareRow(name, of(name), planners, most)),
    ...(styles.every(({ length }) => length > 0) ? styleRows(styles) : []),
  ];
}
