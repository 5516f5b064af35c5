import { useMemo } from 'react';
import { countOf, sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { AGES } from '#shared/town/people';
import { BUDGET_KEYS, populationIn, type Year } from '#shared/town/records';
import type { TownRecords } from '#shared/town/town';
import { Chart, type Plot } from '../../../ui/chart';

const AGE_BAND = 5;

const budgetOf = ({ budget }: Year, sign: number): number =>
  sumOf(BUDGET_KEYS, (line) => Math.max(0, sign * budget[line]));

function plotsOf({ pastYears, residents }: TownRecords): Record<string, Plot> {
  const years = Array.from({ length: Math.max(5, pastYears.length) }, (_, year) => year);
  const bands = Array.from({ length: AGES.death / AGE_BAND + 1 }, (_, band) => band * AGE_BAND);
  const line = (name: string, colour: string, value: (year: Year) => number, dash?: number[]) => ({
    name,
    colour,
    dash,
    values: pastYears.map(value),
  });
  return {
    'Population, by year': {
      along: years,
      lines: [
        line('Everyone', '#ffc94d', populationIn),
        line('Workers', '#58c6f8', ({ census }) => census.worker),
        line('Under 18', '#f58fc0', ({ census }) => census.child + census.student, [5, 3]),
      ],
    },
    'Ages today': {
      along: bands,
      isStepped: true,
      lines: [
        {
          name: 'Residents, in five-year bands',
          colour: '#6fe39a',
          values: bands.map((from) => countOf(residents, ({ age }) => age >= from && age < from + AGE_BAND)),
        },
      ],
    },
    'Money, by year': {
      along: years,
      lines: [
        line('Treasury', '#ffc94d', ({ treasury }) => treasury),
        line('In', '#6fe39a', (year) => budgetOf(year, 1)),
        line('Out', '#ff9aa2', (year) => budgetOf(year, -1), [5, 3]),
      ],
    },
  };
}

export function Charts({ campaign: { town } }: { campaign: CampaignView }) {
  const plots = useMemo(() => plotsOf(town), [town]);
  return Object.entries(plots).map(([title, plot]) => (
    <section key={title}>
      <h2>{title}</h2>
      <Chart plot={plot} />
    </section>
  ));
}
