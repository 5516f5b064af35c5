/** The festival's figures in the top bar. */

import { HeartCrack, Star, Trophy, Users } from 'lucide-react';
import { DEATH_LIMIT } from '#shared/content/danger';
import { ATTENDEES_PER_SLOT, nextSlotAt } from '#shared/content/progression';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { openMenu } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Meter } from '../../../ui/controls';
import { Term } from '../../../ui/look-up';

/** A queue outside the gates is mentioned once it is this long. */
const NOTABLE_QUEUE = 20;

export function Attendance() {
  const [attendees, waiting] = [useHud('attendees'), useHud('waitingOutside')];
  const isSandbox = useShown(({ hud }) => hud.sandbox !== null);
  return (
    <>
      <Users aria-hidden />
      <Term entry="number.attendance" className="stat attendees">
        <strong>{formatCount(attendees)}</strong>
        <small>{waiting >= NOTABLE_QUEUE ? t('stats.outside', { waiting }) : t('stats.attendees')}</small>
      </Term>
      {!isSandbox && <Peak />}
    </>
  );
}

function Peak() {
  const peak = useHud('maxAttendeesEver');
  // A scenario begins with a record from earlier years, which would be puzzling as the peak of an empty field.
  const name = useShown(({ hud }) => (hud.tour ? 'stats.record' : 'stats.peak'));
  return (
    <>
      <Trophy aria-hidden />
      <Term entry="number.peak" className="stat peak" title={t('stats.peakTip', { perSlot: ATTENDEES_PER_SLOT })}>
        <strong>{t(name, { peak })}</strong>
        <small>{t('stats.nextSlots', { peak: nextSlotAt(peak) })}</small>
        <Meter label={t('stats.slotProgress')} share={(peak % ATTENDEES_PER_SLOT) / ATTENDEES_PER_SLOT} />
      </Term>
    </>
  );
}

/** A campaign keeps no score. */
export function Score() {
  const hasPastDays = useShown(({ pastDays }) => pastDays.length > 0);
  const [score, campaign] = [useHud('score'), useHud('campaign')];
  if (campaign) return null;
  return (
    <>
      <Star aria-hidden />
      <button
        type="button"
        className="stat score"
        data-entry="number.score"
        title={t('stats.scoreTip')}
        disabled={!hasPastDays}
        onClick={() => openMenu('daySummary')}
      >
        <strong>{formatCount(score)}</strong>
        <small>{t('stats.score')}</small>
      </button>
    </>
  );
}

export function Deaths() {
  const [deaths, campaign] = [useHud('deaths'), useHud('campaign')];
  const hasLimit = useShown(({ hud }) => hud.sandbox === null);
  // Beside a scenario's goal that nobody dies, the limit would read as an allowance.
  const isLimitShown = useShown(({ hud }) => hud.tour === null || hud.deaths > 0) && hasLimit;
  return (
    <>
      <HeartCrack aria-hidden className={deaths > 0 ? 'grave' : ''} />
      <Term
        entry="number.deaths"
        className={deaths > 0 ? 'stat grave' : 'stat'}
        title={hasLimit ? t(campaign ? 'stats.deathsTipYearly' : 'stats.deathsTip', { limit: DEATH_LIMIT }) : undefined}
      >
        <strong>{isLimitShown ? t('stats.deathsOfLimit', { deaths, limit: DEATH_LIMIT }) : formatCount(deaths)}</strong>
        <small>{t(campaign ? 'stats.deathsAtFestival' : 'stats.deaths')}</small>
      </Term>
    </>
  );
}
