import { Layers, RotateCw } from 'lucide-react';
import { adviceOnGates, adviceOnQueues } from '#shared/festival/advice';
import { meanJoyOf } from '#shared/festival/records';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { paragraph } from '../../../ui/rich';
import { forecastOverlay } from '../overlays/forecast';
import { useIsRehearsalStale, verdictOf } from '../rehearsal';
import { useFestival } from '../store';
import { Night } from './night';

function showOnGrounds(): void {
  useFestival.setState({ overlayId: forecastOverlay.id });
  closeMenu();
}

function rehearseAgain(): void {
  closeMenu();
  void ask('rehearse');
}

export function ForecastScreen() {
  const report = useFestival(({ rehearsal }) => (rehearsal.state === 'done' ? rehearsal.report : null));
  const isStale = useIsRehearsalStale();
  const maxAttendeesEver = useHud('maxAttendeesEver');
  if (!report) return null;
  const built = { buildings: report.layout.buildings, maxAttendeesEver };
  const [onGates, onQueues] = [adviceOnGates(report.day, built), adviceOnQueues(report.day, built)];
  const { day, peak, sawTheirAct, ticketHolders, wentHomeEarly } = report.day;
  const worst = report.day.verdict?.losses.at(0);
  const findings = [
    t('forecast.attendance', { peak, sawTheirAct, ticketHolders }),
    worst
      ? t('verdict.forecast', { joy: Math.round(meanJoyOf(report.day)), cause: message(`joy.${worst.cause}.name`) })
      : null,
    onGates && t(onGates),
    onQueues && t('forecast.queues', { people: wentHomeEarly, advice: onQueues }),
    t(isStale ? 'forecast.stale' : 'forecast.caveat'),
  ].filter((sentence) => sentence !== null);
  return (
    <Dialog
      title={t('forecast.title', { day, verdict: verdictOf(report), deaths: report.deaths.length })}
      className="report"
      onClose={closeMenu}
    >
      <p>{paragraph(findings)}</p>
      <Night report={report} />
      <nav className="row">
        <Button look="primary" icon={Layers} onClick={showOnGrounds}>
          {t('forecast.showOnGrounds')}
        </Button>
        <Button icon={RotateCw} onClick={rehearseAgain}>
          {t('forecast.again')}
        </Button>
        <Button className="last" onClick={closeMenu}>
          {t('forecast.close')}
        </Button>
      </nav>
    </Dialog>
  );
}
