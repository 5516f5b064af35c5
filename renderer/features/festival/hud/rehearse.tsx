import { ClipboardList, Telescope, X } from 'lucide-react';
import { t } from '#shared/text/translate';
import { openMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud } from '../../../link/store';
import { Button, IconButton, Meter } from '../../../ui/controls';
import { useIsRehearsalStale, verdictOf } from '../rehearsal';
import { useFestival } from '../store';

export function Rehearse() {
  const rehearsal = useFestival((store) => store.rehearsal);
  const isStale = useIsRehearsalStale();
  if (useHud('shutDown')) return null;
  return (
    <section
      className="panel rehearse"
      data-control="rehearse"
      data-entry="rehearsal"
      aria-label={t('rehearsal.title')}
    >
      {rehearsal.state === 'running' && (
        <div className="rehearsing">
          {t('rehearsal.running', { percent: rehearsal.percent })}
          <Meter label={t('rehearsal.title')} share={rehearsal.percent / 100} />
        </div>
      )}
      {rehearsal.state === 'done' && (
        <Button look={isStale ? 'quiet' : 'primary'} icon={ClipboardList} onClick={() => openMenu('forecast')}>
          <span>
            {t('rehearsal.read')}
            <small>
              {isStale
                ? t('rehearsal.stale')
                : t('rehearsal.verdict', {
                    verdict: verdictOf(rehearsal.report),
                    deaths: rehearsal.report.deaths.length,
                  })}
            </small>
          </span>
        </Button>
      )}
      {rehearsal.state === 'none' || rehearsal.state === 'failed' ? (
        <Button look="quiet" icon={Telescope} onClick={() => void ask('rehearse')}>
          <span>
            {t('rehearsal.start')}
            <small>
              {rehearsal.state === 'failed' ? t('rehearsal.failed', { why: rehearsal.problem }) : t('rehearsal.offer')}
            </small>
          </span>
        </Button>
      ) : (
        <IconButton
          icon={X}
          label={t(rehearsal.state === 'running' ? 'rehearsal.cancel' : 'rehearsal.discard')}
          onClick={() => void ask('cancelRehearsal')}
        />
      )}
    </section>
  );
}
