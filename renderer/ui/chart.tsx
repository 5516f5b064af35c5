import 'uplot/dist/uPlot.min.css';
import { useEffect, useRef } from 'react';
import UPlot from 'uplot';
import type { LabelId } from '#shared/text/message';
import { formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { fontOf } from './lettering';

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);

export interface Line {
  name: LabelId;
  colour: string;
  values: readonly number[];
  dash?: number[];
}

export interface Plot {
  /** The x of each value. A line may stop short. */
  along: number[];
  /** The spacings that the x axis may use between its ticks, and how to label them. The default is whole numbers. */
  axis?: { steps: number[]; format: (x: number) => string };
  lines: readonly Line[];
  isStepped?: boolean;
}

function draw(
  box: HTMLElement,
  { along, axis: across = { steps: WHOLE_STEPS, format: String }, lines, isStepped }: Plot,
): UPlot {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis = {
    stroke: '#b9bde0',
    font: fontOf(400, 0.72 * rem),
    grid: { stroke: '#383d72', width: 1 },
    ticks: { show: false },
  };
  return new UPlot(
    {
      width: box.clientWidth,
      height: box.clientHeight,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false },
        y: { range: (_plot, least, most) => [Math.min(0, least) * 1.08, Math.max(1, most) * 1.08] },
      },
      axes: [
        {
          ...axis,
          size: 1.4 * rem,
          incrs: across.steps,
          space: 3 * rem,
          values: (_plot, ticks) => ticks.map(across.format),
        },
        {
          ...axis,
          size: 3 * rem,
          space: 1.4 * rem,
          incrs: WHOLE_STEPS,
          values: (_plot, counts) => counts.map((count) => formatSigned(count)),
        },
      ],
      series: [
        {},
        ...lines.map(({ colour, dash, values }, index) => ({
          stroke: colour,
          dash: dash?.map((pixels) => (pixels * rem) / 16),
          width: rem / 8,
          points: { show: values.length === 1, fill: colour },
          ...(isStepped && { paths: UPlot.paths.stepped?.({ align: 1 }) }),
          fill: index === 0 ? `${colour}33` : undefined,
        })),
      ],
    },
    [along, ...lines.map(({ values }) => along.map((_, step) => values.at(step) ?? null))],
    box,
  );
}

export function Chart({ plot }: { plot: Plot }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let chart: UPlot | undefined;
    // The box has no size until its dialog has opened, so drawing waits for that.
    const observer = new ResizeObserver(() => {
      chart?.destroy();
      chart = element.clientWidth > 0 ? draw(element, plot) : undefined;
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart?.destroy();
    };
  }, [plot]);
  return (
    <figure className="chart">
      <figcaption className="legend">
        {plot.lines.map(({ name, colour, dash }) => (
          <span key={name}>
            <hr style={{ borderColor: colour, borderStyle: dash ? 'dashed' : 'solid' }} />
            {t(name)}
          </span>
        ))}
      </figcaption>
      <div ref={box} />
    </figure>
  );
}
