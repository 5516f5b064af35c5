import { CalendarDays, ChevronDown, ChevronRight, Flag, Hammer, Speaker, Utensils, Waves } from 'lucide-react';
import { useState } from 'react';
import { GANG_DAY_COINS, GANG_DAYS, MOST_GANGS } from '#shared/campaign/builders';
import { residentsOf } from '#shared/campaign/realm';
import { recipeName } from '#shared/content/recipes';
import { PRIORITIES, PURSUIT_KEYS } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import type { TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { Stepper } from '../../../ui/stepper';
import { openTownHall } from '../actions';
import { dueOf } from '../describe';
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

function Builders({ gangs }: { gangs: number }) {
  const coins = GANG_DAY_COINS[Math.max(0, gangs - 1)];
  return (
    <div className="builders">
      {t('realmPanel.builders')}
      <Stepper
        label={t('realmPanel.gangs')}
        value={gangs}
        least={0}
        most={MOST_GANGS}
        onChange={(count) => void play({ type: 'hireBuilders', gangs: count })}
      />
      <small>
        {t('realmPanel.gangTerms', { gangs, days: GANG_DAYS * Math.max(1, gangs), least: GANG_DAY_COINS[0], coins })}
      </small>
    </div>
  );
}

/** The head of the queue for kit, which leads to the rest of it. */
function Orders({ campaign: { orders, realm } }: { campaign: CampaignView }) {
  const first = orders.at(0);
  return (
    <section className="panel town-panel" aria-label={t('realmPanel.kit')}>
      <Button icon={Speaker} onClick={() => openTownHall('kit')}>
        <span>
          {t('realmPanel.orders', { count: orders.length })}
          <small>
            {first
              ? t('realmPanel.firstOrder', { kit: recipeName(first.id), due: dueOf(first) })
              : t('realmPanel.idle')}
          </small>
        </span>
      </Button>
      <p className="tally">
        <Waves aria-hidden />
        {t('realmPanel.spans')}
        <strong>{formatCount(realm.spans)}</strong>
      </p>
    </section>
  );
}

function Work({ campaign: { realm, town, rates, actState } }: { campaign: CampaignView }) {
  const [arePrioritiesOpen, openPriorities] = useState(false);
  return (
    <section className="panel town-panel" aria-label={t('realmPanel.work')}>
      <p className="tally">
        <Hammer aria-hidden />
        {t('realmPanel.workDaysLeft')}
        <strong>{formatCount(realm.workDays)}</strong>
      </p>
      <Explained number={rates.workDays}>
        <CalendarDays aria-hidden />
        {t('realmPanel.workDays')}
      </Explained>
      {actState.currentAct >= 2 && <Builders gangs={realm.gangs} />}
      {actState.currentAct >= 3 && (
        <>
          <Explained number={rates.serving}>
            <Utensils aria-hidden />
            {t('realmPanel.serving')}
          </Explained>
          <Button
            icon={arePrioritiesOpen ? ChevronDown : ChevronRight}
            aria-expanded={arePrioritiesOpen}
            onClick={() => openPriorities(!arePrioritiesOpen)}
          >
            {t('realmPanel.priorities')}
          </Button>
          {arePrioritiesOpen && <Priorities town={town} />}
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
        <div className="realm-work scrolling">
          <Orders campaign={campaign} />
          <Work campaign={campaign} />
        </div>
      </>
    )
  );
}
