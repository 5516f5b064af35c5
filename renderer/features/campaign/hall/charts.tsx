import { useMemo } from 'react';
import { countOf, sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { currentLanguage, t } from '#shared/text/translate';
import { AGES } from '#shared/town/people';
import { BUDGET_KEYS, populationIn, type Year } from '#shared/town/records';
import type { TownRecords } from '#shared/town/town';
import { Chart, type Plot } from '../../../ui/chart';

const AGE_BAND_YEARS = 5;

/** A year's income if `sign` is 1, and its spending if it is -1. */
const budgetOf = ({ budget }: Year, sign: 1 | -1): number =>
  sumOf(BUDGET_KEYS, (line) => Math.max(0, sign * budget[line]));

function plotsOf({ pastYears, residents }: TownRecords): { title: string; plot: Plot }[] {
  const years = Array.from({ length: Math.max(5, pastYears.length) }, (_, year) => year);
  const bands = Array.from({ length: AGES.death / AGE_BAND_YEARS + 1 }, (_, band) => band * AGE_BAND_YEARS);
  const line = (name: string, colour: string, value: (year: Year) => number, dash?: number[]) => ({
    name,
    colour,
    dash,
    values: pastYears.map(value),
  });
  return [
    {
      title: t('hall.charts.population'),
      plot: {
        along: years,
        lines: [
          line(t('hall.charts.everyone'), '#ffc94d', populationIn),
          line(t('hall.charts.workers'), '#58c6f8', ({ census }) => census.worker),
          line(t('hall.charts.young'), '#f58fc0', ({ census }) => census.child + census.student, [5, 3]),
        ],
      },
    },
    {
      title: t('hall.charts.ages'),
      plot: {
        along: bands,
        isStepped: true,
        lines: [
          {
            name: t('hall.charts.bands'),
            colour: '#6fe39a',
            values: bands.map((from) => countOf(residents, ({ age }) => age >= from && age < from + AGE_BAND_YEARS)),
          },
        ],
      },
    },
    {
      title: t('hall.charts.money'),
      plot: {
        along: years,
        lines: [
          line(t('hall.charts.treasury'), '#ffc94d', ({ treasury }) => treasury),
          line(t('hall.charts.income'), '#6fe39a', (year) => budgetOf(year, 1)),
          line(t('hall.charts.spending'), '#ff9aa2', (year) => budgetOf(year, -1), [5, 3]),
        ],
      },
    },
  ];
}

export function Charts({ campaign: { town } }: { campaign: CampaignView }) {
  const language = currentLanguage();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the lines are named in that language
  const plots = useMemo(() => plotsOf(town), [town, language]);
  return plots.map(({ title, plot }) => (
    <section key={title}>
      <h2>{title}</h2>
      <Chart plot={plot} />
    </section>
  ));
}
