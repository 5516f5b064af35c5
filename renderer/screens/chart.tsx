import 'uplot/dist/uPlot.min.css';
import { useEffect, useRef } from 'react';
import UPlot from 'uplot';
import { formatTime, TICKS_PER_HOUR } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/danger';
import { CURVE_STEP_TICKS, type DayRecord } from '#shared/festival';
import { formatCount } from '#shared/words';

/** From 10:00 to 04:00, by when all is over. */
const STEPS = (18 * TICKS_PER_HOUR) / CURVE_STEP_TICKS;

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

interface Line {
  name: string;
  colour: string;
  values: readonly number[];
  dash?: number[];
}

function plot(box: HTMLElement, lines: readonly Line[]): UPlot {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis = {
    stroke: '#b9bde0',
    font: `${0.72 * rem}px Fredoka`,
    grid: { stroke: '#383d72', width: 1 },
    ticks: { show: false },
  };
  const times = Array.from({ length: STEPS + 1 }, (_, step) => step * CURVE_STEP_TICKS);
  return new UPlot(
    {
      width: box.clientWidth,
      height: box.clientHeight,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_plot, _least, most) => [0, Math.max(1, most) * 1.08] } },
      axes: [
        {
          ...axis,
          size: 1.4 * rem,
          incrs: [2, 4].map((hours) => hours * TICKS_PER_HOUR),
          space: 3 * rem,
          values: (_plot, ticks) => ticks.map(formatTime),
        },
        {
          ...axis,
          size: 3 * rem,
          space: 1.4 * rem,
          incrs: WHOLE_STEPS,
          values: (_plot, counts) => counts.map(formatCount),
        },
      ],
      series: [
        {},
        ...lines.map(({ colour, dash }, index) => ({
          stroke: colour,
          dash: dash?.map((pixels) => (pixels * rem) / 16),
          width: rem / 8,
          points: { show: false },
          fill: index === 0 ? `${colour}33` : undefined,
        })),
      ],
    },
    [times, ...lines.map(({ values }) => times.map((_, step) => values.at(step) ?? null))],
    box,
  );
}

const level = (people: number): number[] => Array.from({ length: STEPS + 1 }, () => people);

const CHARTS = {
  people: ({ curves }: DayRecord): Line[] => [
    { name: 'On the grounds', colour: '#ffc94d', values: curves.attendees },
    { name: 'In queues', colour: '#58c6f8', values: curves.queueing },
    { name: 'Outside the gates', colour: '#f58fc0', values: curves.outside, dash: [5, 3] },
  ],
  pressure: ({ curves }: DayRecord): Line[] => [
    { name: 'Fullest tile', colour: '#fff8ec', values: curves.fullestTile },
    { name: 'Dangerous', colour: '#ff4d5e', values: level(PEOPLE_PER_TILE.dangerous), dash: [2, 4] },
    { name: 'Crush', colour: '#d45cc4', values: level(PEOPLE_PER_TILE.crush), dash: [8, 4] },
  ],
};

/** One day's curves against the clock. */
export function DayChart({ day, kind }: { day: DayRecord; kind: keyof typeof CHARTS }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let chart: UPlot | undefined;
    // It has no size until its dialog has opened.
    const observer = new ResizeObserver(() => {
      chart?.destroy();
      chart = element.clientWidth > 0 ? plot(element, CHARTS[kind](day)) : undefined;
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart?.destroy();
    };
  }, [day, kind]);
  return (
    <figure className="chart">
      <figcaption className="legend">
        {CHARTS[kind](day).map(({ name, colour, dash }) => (
          <span key={name}>
            <hr style={{ borderColor: colour, borderStyle: dash ? 'dashed' : 'solid' }} />
            {name}
          </span>
        ))}
      </figcaption>
      <div ref={box} />
    </figure>
  );
}
