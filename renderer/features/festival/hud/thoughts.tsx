import { Frown, Smile } from 'lucide-react';
import { DELIGHTS } from '#shared/content/joy';
import type { ThoughtView } from '#shared/protocol/festival';
import { formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { openMenu } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { placeInline, placeOfThought, settingOf } from '../places/landmarks';
import { select, useFestival } from '../store';
import { putToolDown } from '../tools/look';

function ThoughtRow({ view: { thought, count, tile, person } }: { view: ThoughtView }) {
  const share = useShown(({ hud }) => formatPercent(Math.min(1, count / Math.max(1, hud.attendees))));
  const place = useShown((shown) => t(placeInline(placeOfThought(settingOf(shown), tile, thought))));
  const isGlad = DELIGHTS.some((delight) => delight === thought);
  const Icon = isGlad ? Smile : Frown;
  function follow(): void {
    putToolDown();
    select({ kind: 'person', ...person });
    useFestival.setState({ isFollowing: true });
  }
  return (
    <li>
      <button
        type="button"
        className="set"
        data-entry={isGlad ? 'number.joy' : `joy.${thought}`}
        title={t('thoughts.follow')}
        onClick={follow}
      >
        <Icon aria-hidden className={isGlad ? 'live' : 'caution'} />
        <span className="set-name">
          {t(`joy.${thought}.name`)}
          <small>{place}</small>
        </span>
        {share}
      </button>
    </li>
  );
}

/** What is on most minds just now. Each row leads to someone who is thinking it. */
export function Thoughts() {
  const [thoughts, campers] = [useHud('thoughts'), useHud('campers')];
  const hasVerdict = useShown(({ pastDays }) => pastDays.length > 0);
  return (
    <ul className="side-page scrolling" aria-label={t('thoughts.title')}>
      {thoughts.map((view) => (
        <ThoughtRow key={view.thought} view={view} />
      ))}
      {thoughts.length === 0 && <li className="aside">{t('thoughts.none')}</li>}
      {campers > 0 && <li className="aside">{t('thoughts.campers', { campers })}</li>}
      {hasVerdict && (
        <li>
          <Button onClick={() => openMenu('daySummary')}>{t('thoughts.yesterday')}</Button>
        </li>
      )}
    </ul>
  );
}
