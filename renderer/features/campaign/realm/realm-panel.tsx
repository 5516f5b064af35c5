import { Flag, Hammer, MicVocal, Utensils } from 'lucide-react';
import { residentsOf } from '#shared/campaign/realm';
import { PRIORITIES, PURSUIT_KEYS, PURSUITS } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { capitalised, counted, formatCount } from '#shared/text/words';
import type { TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Explained } from '../../../ui/explained';
import { lookAtSettlement, openSettlement } from './actions';
import { colourOfSettlement } from './colours';

function Priorities({ town }: { town: TownRecords }) {
  return (
    <div className="priorities" title="Who gets workers, and builders, when there are too few">
      {PURSUIT_KEYS.map((pursuit) => (
        <label key={pursuit}>
          {PURSUITS[pursuit].name}
          <select
            aria-label={`${PURSUITS[pursuit].name}: priority`}
            value={town.priorities[pursuit]}
            onChange={({ target }) =>
              void play({ type: 'setPriority', pursuit, priority: PRIORITIES[target.selectedIndex] })
            }
          >
            {PRIORITIES.map((priority) => (
              <option key={priority} value={priority}>
                {capitalised(priority)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

export function RealmPanel({ campaign: { realm, town, settlements, rates, actState } }: { campaign: CampaignView }) {
  return (
    <>
      <section className="panel town-panel settlements" aria-label="Settlements">
        <h2>Settlements</h2>
        {settlements.length === 0 && (
          <small>
            {actState.currentAct < 2 ? 'Outposts open in Act 2.' : 'None yet. Choose Stake, and click a free plot.'}
          </small>
        )}
        <ul className="scrolling">
          {realm.coveredSettlements.map((settlement, index) => (
            <li key={settlement.id}>
              <button
                type="button"
                className="set"
                onClick={() => (lookAtSettlement(settlement), openSettlement(settlement.id))}
              >
                <i style={{ background: colourOfSettlement(settlement) }} />
                <span className="settlement-name">
                  <strong>{settlement.name}</strong>
                  <small className={settlements[index].next ? 'to-do' : ''}>
                    {settlements[index].next ?? counted(residentsOf(town, settlement).length, 'resident')}
                  </small>
                </span>
                {settlement.hasBanner && <Flag aria-label="Under a banner" />}
              </button>
            </li>
          ))}
        </ul>
      </section>
      <section className="panel town-panel" aria-label="Work">
        <Explained number={rates.workDays}>
          <Hammer aria-hidden />
          {actState.currentAct > 1 ? (
            <span>
              Workers’ days<small>{formatCount(realm.workDays)} left this year</small>
            </span>
          ) : (
            'Workers’ days'
          )}
        </Explained>
        {actState.currentAct >= 3 && (
          <>
            <Explained number={rates.draw}>
              <MicVocal aria-hidden />
              Artists’ draw
            </Explained>
            <Explained number={rates.serving}>
              <Utensils aria-hidden />
              Festival stalls
            </Explained>
            <h2>Priorities</h2>
            <Priorities town={town} />
          </>
        )}
      </section>
    </>
  );
}
