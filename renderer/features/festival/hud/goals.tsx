import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ChallengeView } from '#shared/protocol/festival';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { useHud } from '../../../link/store';

export function Goal({ goal }: { goal: ChallengeView }) {
  const { kind, target, artist, fan, cause, prize, isMet, standing, isOnTarget } = goal;
  const Icon = isMet === false ? CircleX : isMet ? CircleCheck : Circle;
  return (
    <li className="goal">
      <Icon
        className={(isMet ?? isOnTarget) ? 'live' : ''}
        aria-hidden={isMet === null}
        aria-label={t('goals.result', { isMet: isMet === true })}
      />
      <span>
        {t(`goal.${kind}.text`, {
          artist,
          target,
          fans: message(`fan.${fan}.many`),
          cause: message(`joy.${cause}.name`),
        })}
        <small>
          {t('goals.prize', {
            isMet: String(isMet),
            from: message(`goal.${kind}.from`),
            prize: message(`facility.${prize}.name`),
          })}
        </small>
        {standing !== null && (
          <small className={isOnTarget ? 'live' : 'caution'}>
            {t(isMet === null ? 'goals.standing' : 'goals.ended', { standing, isOnTarget })}
          </small>
        )}
      </span>
    </li>
  );
}

export function Goals() {
  const goals = useHud('challenges').filter(({ isMet }) => isMet === null);
  return (
    <ul className="side-page scrolling" aria-label={t('goals.title')}>
      {goals.map((goal) => (
        <Goal key={goal.kind} goal={goal} />
      ))}
      {goals.length === 0 && <li className="aside">{t('goals.none')}</li>}
    </ul>
  );
}
