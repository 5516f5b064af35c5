import { Coins, House } from 'lucide-react';
import { actName } from '#shared/campaign/acts';
import { milestoneAt, milestoneName, MILESTONES } from '#shared/content/milestones';
import { countOf } from '#shared/maths';
import { formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { useHud } from '../../../link/store';
import { openTownHall } from '../actions';

/** The campaign's part of the top bar. */
export function TownStats() {
  const hud = useHud('campaign');
  if (!hud) return null;
  const { population, treasury, act, saga } = hud;
  const milestone = milestoneAt(population);
  const stage = { milestone: milestoneName(milestone), multiplier: milestone.multiplier };
  const next = MILESTONES.find(({ from }) => from > population);
  return (
    <>
      <House aria-hidden />
      <button
        type="button"
        className="stat population"
        data-control="hall"
        data-entry="number.population"
        title={
          next
            ? t('townStats.milestoneAndNext', { ...stage, next: milestoneName(next), from: next.from })
            : t('townStats.milestone', stage)
        }
        onClick={() => openTownHall('residents')}
      >
        <strong>{t('townStats.population', { population })}</strong>
        <small>{t(stage.milestone)}</small>
      </button>
      <Coins aria-hidden className={treasury < 0 ? 'grave' : ''} />
      <button
        type="button"
        className={treasury < 0 ? 'stat treasury grave' : 'stat treasury'}
        data-entry="number.treasury"
        title={t('townStats.treasury')}
        onClick={() => openTownHall('budget')}
      >
        <strong>{formatSigned(treasury)}</strong>
        <small>{t('townStats.coins')}</small>
      </button>
      <button
        type="button"
        className="stat act"
        data-entry="number.act"
        title={t('townStats.saga', { name: actName(act) })}
        onClick={() => openTownHall('saga')}
      >
        <strong>{t('townStats.act', { act })}</strong>
        <small>
          {saga.length > 0
            ? t('townStats.goalsMet', { met: countOf(saga, ({ isMet }) => isMet), goals: saga.length })
            : t('townStats.won')}
        </small>
      </button>
    </>
  );
}
