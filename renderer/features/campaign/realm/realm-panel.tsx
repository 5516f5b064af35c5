import { Flag, Hammer, MicVocal, Utensils } from 'lucide-react';
import { residentsOf } from '#shared/campaign/realm';
import { PRIORITIES, PURSUIT_KEYS } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Explained } from '../../../ui/explained';
import { useCampaign } from '../store';
import { lookAtSettlement, openSettlement } from './actions';
import { colourOfSettlement } from './colours';

function Priorities({ town }: { town: TownRecords }) {
  return (
    <div className="priorities" title={t('realmPanel.prioritiesTip')}>
      {PURSUIT_KEYS.map((pursuit) => (
        <label key={pursuit}>
          {t(`realm.pursuit.${pursuit}`)}
          <select
            aria-label={t('realmPanel.priorityOf', { pursuit: message(`realm.pursuit.${pursuit}`) })}
            value={town.priorities[pursuit]}
            onChange={({ target }) =>
              void play({ type: 'setPriority', pursuit, priority: PRIORITIES[target.selectedIndex] })
            }
          >
            {PRIORITIES.map((priority) => (
              <option key={priority} value={priority}>
                {t(`realmPanel.priority.${priority}`)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

function Settlements({ campaign: { realm, town, settlements, actState } }: { campaign: CampaignView }) {
  return (
    <section className="panel town-panel settlements" aria-label={t('realmPanel.settlements')}>
      <h2>{t('realmPanel.settlements')}</h2>
      {settlements.length === 0 && (
        <small>{actState.currentAct < 2 ? t('realmPanel.locked') : t('realmPanel.none')}</small>
      )}
      <ul className="scrolling">
        {realm.coveredSettlements.map((settlement, index) => {
          const { next } = settlements[index];
          return (
            <li key={settlement.id}>
              <button
                type="button"
                className="set"
                onClick={() => (lookAtSettlement(settlement), openSettlement(settlement.id))}
              >
                <i style={{ background: colourOfSettlement(settlement) }} />
                <span className="settlement-name">
                  <strong>{settlement.name}</strong>
                  <small className={next ? 'to-do' : ''}>
                    {next ? t(next) : t('realmPanel.residents', { count: residentsOf(town, settlement).length })}
                  </small>
                </span>
                {settlement.hasBanner && <Flag aria-label={t('realmPanel.hasBanner')} />}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Work({ campaign: { realm, town, rates, actState } }: { campaign: CampaignView }) {
  return (
    <section className="panel town-panel" aria-label={t('realmPanel.work')}>
      <Explained number={rates.workDays}>
        <Hammer aria-hidden />
        {actState.currentAct > 1 ? (
          <span>
            {t('realmPanel.workDays')}
            <small>{t('realmPanel.workDaysLeft', { days: Math.round(realm.workDays) })}</small>
          </span>
        ) : (
          t('realmPanel.workDays')
        )}
      </Explained>
      {actState.currentAct >= 3 && (
        <>
          <Explained number={rates.draw}>
            <MicVocal aria-hidden />
            {t('realmPanel.draw')}
          </Explained>
          <Explained number={rates.serving}>
            <Utensils aria-hidden />
            {t('realmPanel.serving')}
          </Explained>
          <h2>{t('realmPanel.priorities')}</h2>
          <Priorities town={town} />
        </>
      )}
    </section>
  );
}

/** The right-hand side of the realm's desk. */
export function RealmPanel() {
  const campaign = useCampaign();
  return (
    campaign && (
      <>
        <Settlements campaign={campaign} />
        <Work campaign={campaign} />
      </>
    )
  );
}
