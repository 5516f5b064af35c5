import { ClipboardList, Telescope, X } from 'lucide-react';
import { countOf } from '#shared/maths';
import type { Forecast } from '#shared/protocol/notices';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../../input/key-cap';
import { openMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud } from '../../../link/store';
import { Button, IconButton, Meter } from '../../../ui/controls';
import { useIsIntroduced } from '../introductions';
import { placeInline } from '../places/landmarks';
import { useIsRehearsalStale, verdictOf } from '../rehearsal';
import { diagnoseHotspot, hotspotsOf } from '../reports/hotspots';
import { useFestival } from '../store';

/** How the night went, where it was worst, and what would help there. */
function Answer({ report }: { report: Forecast }) {
  const missed = countOf(report.goals, ({ isMet }) => !isMet);
  const [worst, record] = [hotspotsOf(report).at(0), useHud('maxAttendeesEver')];
  const found = worst && diagnoseHotspot(report, worst, record);
  return (
    <>
      <small>{t('rehearsal.verdict', { verdict: verdictOf(report), deaths: report.deaths.length })}</small>
      {found && (
        <small>
          {t('alert.detail', { place: placeInline(found.place), remedy: message(`remedy.${found.remedy}.brief`) })}
        </small>
      )}
      {report.goals.length > 0 && <small>{t('rehearsal.goals', { missed })}</small>}
    </>
  );
}

/** The board turns to the next day at midnight, which outdates a rehearsal though the player has changed nothing. */
function WhyStale({ report }: { report: Forecast }) {
  return <small>{t(useHud('board').day > report.day.day ? 'rehearsal.past' : 'rehearsal.stale')}</small>;
}

export function Rehearse() {
  const rehearsal = useFestival((store) => store.rehearsal);
  const [isStale, isIntroduced] = [useIsRehearsalStale(), useIsIntroduced('rehearse')];
  if (useHud('shutDown') || (!isIntroduced && rehearsal.state === 'none')) return null;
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
        <Button
          look={isStale ? 'quiet' : 'primary'}
          icon={ClipboardList}
          data-call={!isStale || undefined}
          onClick={() => openMenu('forecast')}
        >
          <span>
            {t('rehearsal.read')}
            {isStale ? <WhyStale report={rehearsal.report} /> : <Answer report={rehearsal.report} />}
          </span>
        </Button>
      )}
      {rehearsal.state === 'none' || rehearsal.state === 'failed' ? (
        <Button look="quiet" icon={Telescope} onClick={() => void ask('rehearse')}>
          <span>
            {t('rehearsal.start')} <KeyCap action="rehearse" />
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
