/** The saga: the campaign's acts, and the checklist that opens the next. */

import { Circle, CircleCheck, Clapperboard } from 'lucide-react';
import { ACT_OPENS, ACTS, isWon } from '#shared/campaign/acts';
import type { CampaignView, Condition } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { useHud } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { paragraph } from '../../../ui/rich';
import { openTownHall } from '../actions';
import { actTitle } from '../describe';
import { withControl } from '../hud/with-control';
import { useCampaign, useTown } from '../store';
import { openCeremony } from './actions';
import { ActPressure } from './pressure';

function Progress({ condition: { text, count, isMet } }: { condition: Condition }) {
  if (!count) return t(text);
  const have = Math.round(count.have.value);
  if (isMet) return t('sagaView.countMet', { text, have });
  return withControl(
    message('sagaView.count', { text, have, need: count.need }),
    <Explained number={count.have} entry="number.act" />,
  );
}

/** It says how to meet the first open condition, or every one if it `explainsAll`. */
function Checklist({ saga, explainsAll }: { saga: readonly Condition[]; explainsAll: boolean }) {
  const next = saga.find(({ isMet }) => !isMet);
  if (saga.length === 0) return <p>{t('sagaView.won')}</p>;
  return (
    <ul className="checklist">
      {saga.map((condition) => {
        const { text, isMet, how } = condition;
        return (
          <li key={t(text)} className={isMet ? 'met' : ''} title={isMet || explainsAll ? undefined : t(how)}>
            {isMet ? <CircleCheck aria-label={t('sagaView.done')} /> : <Circle aria-label={t('sagaView.toDo')} />}
            <span>
              <Progress condition={condition} />
              {!isMet && (explainsAll || condition === next) && <small>{t(how)}</small>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The current checklist, in the HUD. It gives up its room to a building's card or to alerts. */
export function SagaPanel() {
  const hud = useHud('campaign');
  const hasCard = useTown(({ buildingId }) => buildingId !== null);
  const hasAlerts = useHud('alerts').length > 0;
  const pressure = useCampaign()?.pressure;
  if (!hud || hasCard || hasAlerts) return null;
  return (
    <section className="panel saga scrolling" aria-label={t('sagaView.label')}>
      <h2>
        <button type="button" onClick={() => openTownHall('saga')}>
          {t(actTitle(hud.act))}
        </button>
      </h2>
      <Checklist saga={hud.saga} explainsAll={false} />
      {pressure && hud.saga.length > 0 && <ActPressure pressure={pressure} explains={false} />}
    </section>
  );
}

/** All four acts, in the town hall. */
export function Saga({ campaign: { actState, realm, pressure } }: { campaign: CampaignView }) {
  const { currentAct, days } = actState;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <ol className="acts scrolling" tabIndex={0}>
        {ACTS.map((act) => (
          <li key={act} className="figure" aria-current={act === currentAct && 'step'}>
            <h2>
              {t(actTitle(act))}
              {act <= currentAct && <small>{t('sagaView.since', { day: days[act - 1] })}</small>}
            </h2>
            <small>{paragraph(ACT_OPENS[act].map((id) => t('sagaView.opens', { what: message(id) })))}</small>
          </li>
        ))}
      </ol>
      <section className="scrolling">
        <h2>
          {currentAct < 4 ? t('sagaView.toBegin', { act: currentAct + 1 }) : t('sagaView.finale')}
          <small>{t('sagaView.rank', { rank: message(`realm.rank.${realm.polityRank}`) })}</small>
        </h2>
        <Checklist saga={useHud('campaign')?.saga ?? []} explainsAll />
        {!isWon(actState) && <ActPressure pressure={pressure} explains />}
        <Button icon={Clapperboard} onClick={() => openCeremony(isWon(actState) ? 'finale' : currentAct)}>
          {t('sagaView.replay', { isWon: isWon(actState) })}
        </Button>
      </section>
    </>
  );
}
