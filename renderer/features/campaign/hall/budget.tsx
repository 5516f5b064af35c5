import { countOf, sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { BUDGET_KEYS } from '#shared/town/records';
import { FamilyGrant, Policies } from '../hud/policies';

/** Given `total`, it ends with a row of that name which adds up the rest. */
function Ledger({ title, lines, total }: { title: string; lines: [string, number][]; total?: string }) {
  const rows: [string, number][] = total ? [...lines, [total, sumOf(lines, ([, coins]) => coins)]] : lines;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <section className={total ? 'ledger scrolling' : 'ledger'} tabIndex={total ? 0 : undefined}>
      <h2>{title}</h2>
      <dl className={total && 'totalled'}>
        {rows.map(([name, coins]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatSigned(coins, total !== undefined)}</dd>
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
        title={t('hall.budget.treasury')}
        lines={BUDGET_KEYS.filter((line) => budget[line] !== 0).map((line) => [
          t(`town.budget.${line}.title`),
          budget[line],
        ])}
        total={t('hall.budget.inAll')}
      />
      <div className="ledgers">
        <Ledger
          title={t('hall.budget.businesses')}
          lines={[
            [t('hall.budget.visitorTrade'), tally.visitorTrade],
            [t('hall.budget.residentTrade'), tally.residentTrade],
            [t('hall.budget.exports'), tally.exports],
            [t('hall.budget.wages'), tally.wages],
          ]}
        />
        <Ledger
          title={t('hall.budget.households')}
          lines={[
            [t('hall.budget.inAll'), households.length],
            [t('hall.budget.inDebt'), countOf(households, ({ coins }) => coins < 0)],
            [t('hall.budget.hungry'), countOf(households, ({ isHungry }) => isHungry)],
            [t('hall.budget.savings'), sumOf(households, ({ coins }) => coins)],
          ]}
        />
      </div>
      <Policies campaign={campaign}>
        <FamilyGrant campaign={campaign} />
      </Policies>
    </>
  );
}
