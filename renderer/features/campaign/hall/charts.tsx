import { useMemo } from 'react';
import { countOf, sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import type { LabelId } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { AGES } from '#shared/town/people';
import { BUDGET_KEYS, populationIn, type Year } from '#shared/town/records';
import type { TownRecords } from '#shared/town/town';
import { Chart, type Plot } from '../../../ui/chart';

const AGE_BAND_YEARS = 5;

/** A year's income if `sign` is 1, and its spending if it is -1. */
const budgetOf = ({ budget }: Year, sign: 1 | -1): number =>
  sumOf(BUDGET_KEYS, (line) => Math.max(0, sign * budget[line]));

function plotsOf({ pastYears, residents }: TownRecords): { title: LabelId; plot: Plot }[] {
  const years = Array.from({ length: Math.max(5, pastYears.length) }, (_, year) => year);
  const bands = Array.from({ length: AGES.death / AGE_BAND_YEARS + 1 }, (_, band) => band * AGE_BAND_YEARS);
  const line = (name: LabelId, colour: string, value: (year: Year) => number, dash?: number[]) => ({
    name,
    colour,
    dash,
    values: pastYears.map(value),
  });
  return [
    {
      title: 'hall.charts.population',
      plot: {
        along: years,
        lines: [
          line('hall.charts.everyone', '#ffc94d', populationIn),
          line('hall.charts.workers', '#58c6f8', ({ census }) => census.worker),
          line('hall.charts.young', '#f58fc0', ({ census }) => census.child + census.student, [5, 3]),
        ],
      },
    },
    {
      title: 'hall.charts.ages',
      plot: {
        along: bands,
        isStepped: true,
        lines: [
          {
            name: 'hall.charts.bands',
            colour: '#6fe39a',
            values: bands.map((from) => countOf(residents, ({ age }) => age >= from && age < from + AGE_BAND_YEARS)),
          },
        ],
      },
    },
    {
      title: 'hall.charts.money',
      plot: {
        along: years,
        lines: [
          line('hall.charts.treasury', '#ffc94d', ({ treasury }) => treasury),
          line('hall.charts.income', '#6fe39a', (year) => budgetOf(year, 1)),
          line('hall.charts.spending', '#ff9aa2', (year) => budgetOf(year, -1), [5, 3]),
        ],
      },
    },
  ];
}

export function Charts({ campaign: { town } }: { campaign: CampaignView }) {
  const plots = useMemo(() => plotsOf(town), [town]);
  return plots.map(({ title, plot }) => (
    <section key={title}>
      <h2>{t(title)}</h2>
      <Chart plot={plot} />
    </section>
  ));
}
