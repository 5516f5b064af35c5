import { countOf, sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatSigned } from '#shared/text/words';
import { BUDGET_KEYS, BUDGET_LINES } from '#shared/town/records';
import { Policies } from '../hud/policies';

function Ledger({ title, lines, total }: { title: string; lines: [string, number][]; total?: string }) {
  const rows: [string, number][] = total ? [...lines, [total, sumOf(lines, ([, coins]) => coins)]] : lines;
  return (
    <section className="ledger">
      <h2>{title}</h2>
      <dl className={total && 'totalled'}>
        {rows.map(([name, coins]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatSigned(coins, total && '+')}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Budget({ campaign }: { campaign: CampaignView }) {
  const { pastYears, year, households } = campaign.town;
  const { budget, tally } = pastYears[year];
  return (
    <>
      <Ledger
        title="The treasury last year"
        lines={BUDGET_KEYS.filter((line) => budget[line] !== 0).map((line) => [BUDGET_LINES[line], budget[line]])}
        total="In all"
      />
      <div className="ledgers">
        <Ledger
          title="What businesses took, and paid"
          lines={[
            ['From the festival', tally.visitorTrade],
            ['From residents', tally.residentTrade],
            ['From exports', tally.exports],
            ['Wages paid', tally.wages],
          ]}
        />
        <Ledger
          title="Households today"
          lines={[
            ['In all', households.length],
            ['In debt', countOf(households, ({ coins }) => coins < 0)],
            ['Going hungry', countOf(households, ({ isHungry }) => isHungry)],
            ['Savings, less debts', sumOf(households, ({ coins }) => coins)],
          ]}
        />
      </div>
      <Policies campaign={campaign} />
    </>
  );
}
