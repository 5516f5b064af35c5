/** What a win on a settlement's board is worth to it. */

import { needsOf } from '#shared/campaign/lots';
import { buildingsOf, type Settlement } from '#shared/campaign/realm';
import { areaOfPlot } from '#shared/grid';
import { sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';
import { useStore } from '../../../link/store';
import type { Play } from '../store';

/** The crates that its building sites are waiting for. If there are none, a lodge serves as the yardstick. */
function jobOf({ town }: CampaignView, settlement: Settlement): { crates: number; isWaiting: boolean } {
  const waiting = sumOf(buildingsOf(town, settlement), ({ needs }) => needs.wood + needs.stone);
  const lodge = needsOf({ kind: 'lodge', facing: 'south', ...areaOfPlot(settlement.claimedTerritories[0]) });
  return { crates: waiting || lodge.wood + lodge.stone, isWaiting: waiting > 0 };
}

export function Worth({ play: { entry, cratesBefore } }: { play: Play }) {
  const campaign = useStore(({ shown }) => shown?.campaign);
  const settlement = campaign?.realm.coveredSettlements.find(({ id }) => id === entry.settlementId);
  const view = campaign?.settlements.find(({ id }) => id === entry.settlementId);
  if (!campaign || !settlement || !view?.run) return null;
  const { run, par, haulers } = view;
  const job = jobOf(campaign, settlement);
  const yearsAt = (cratesPerYear: number): number => Math.ceil(job.crates / cratesPerYear);
  const years = yearsAt(run.crates);
  const saved = yearsAt(cratesBefore ?? haulers[1].crates) - years;
  return (
    <p>
      {t('supply.result.haulage', { settlement: settlement.name, ...run, par: par.crates })}{' '}
      {t('supply.result.years', { ...job, years })}{' '}
      {t(saved < 0 ? 'supply.result.yearsLost' : 'supply.result.yearsSaved', {
        years: Math.abs(saved),
        hadRun: cratesBefore !== null,
      })}{' '}
      {yearsAt(par.crates) < years && t('supply.result.yearsAtPar', { years: years - yearsAt(par.crates) })}
    </p>
  );
}
