import { useMemo } from 'react';
import { formatTime, TICKS_PER_HOUR } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { CURVE_STEP_TICKS, type DayRecord } from '#shared/festival/records';
import { Chart, type Line } from '../../../ui/chart';

/** From 10:00 to 04:00, by when everyone has gone home. */
const TIMES = Array.from(
  { length: (18 * TICKS_PER_HOUR) / CURVE_STEP_TICKS + 1 },
  (_, step) => step * CURVE_STEP_TICKS,
);
const CLOCK_AXIS = { steps: [2, 4].map((hours) => hours * TICKS_PER_HOUR), format: formatTime };

/** A flat line, to mark a threshold. */
const level = (people: number): number[] => TIMES.map(() => people);

const CHARTS = {
  people: ({ curves }: DayRecord): Line[] => [
    { name: 'dayChart.attendees', colour: '#ffc94d', values: curves.attendees },
    { name: 'dayChart.queueing', colour: '#58c6f8', values: curves.queueing },
    { name: 'dayChart.outside', colour: '#f58fc0', values: curves.outside, dash: [5, 3] },
  ],
  pressure: ({ curves }: DayRecord): Line[] => [
    { name: 'dayChart.fullestTile', colour: '#fff8ec', values: curves.fullestTile },
    { name: 'dayChart.dangerous', colour: '#ff4d5e', values: level(PEOPLE_PER_TILE.dangerous), dash: [2, 4] },
    { name: 'dayChart.crush', colour: '#d45cc4', values: level(PEOPLE_PER_TILE.crush), dash: [8, 4] },
  ],
};

/** One day's curves against the clock. */
export function DayChart({ day, kind }: { day: DayRecord; kind: keyof typeof CHARTS }) {
  return <Chart plot={useMemo(() => ({ along: TIMES, axis: CLOCK_AXIS, lines: CHARTS[kind](day) }), [day, kind])} />;
}
