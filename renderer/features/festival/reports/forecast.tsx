import { Layers, RotateCw } from 'lucide-react';
import type { JoyCause } from '#shared/content/joy';
import { adviceOnGates, adviceOnQueues } from '#shared/festival/advice';
import { leastBy } from '#shared/maths';
import type { NightReport } from '#shared/protocol/snapshot';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { GoalRow } from '../../tour';
import { forecastOverlay } from '../overlays/forecast';
import { lookAtTile } from '../places/look-at';
import { useIsRehearsalStale, verdictOf } from '../rehearsal';
import { useFestival } from '../store';
import { adviceOnMisses } from './advice';
import { CrowdFigures } from './crowd-figures';
import { hotspotsOf } from './hotspots';
import { Night } from './night';

function showOnGrounds(report: NightReport): void {
  const worst = hotspotsOf(report).at(0)?.tile ?? leastBy(report.pressure, ([, people]) => -people)?.[0];
  if (worst !== undefined) lookAtTile(worst);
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
  const { day, wentHomeEarly, verdict } = report.day;
  // Where lives are at stake, this is no place for advice on joy.
  const losses = report.deaths.length === 0 ? (verdict?.losses ?? []) : [];
  // A scenario's line-up is given, so the loss to its music is none that the player could mend.
  const isGiven = (cause: JoyCause): boolean => cause === 'music' && report.goals.length > 0;
  // The remedy for a flat atmosphere is fewer barriers, and for a dangerous place more.
  const isForSafety = (cause: JoyCause): boolean => cause === 'atmosphere' && report.alertLog.length > 0;
  const cause = losses.map((loss) => loss.cause).find((each) => !isGiven(each) && !isForSafety(each));
  const missed = report.goals.filter(({ isMet }) => !isMet);
  // A tile can be dangerously full without the force that raises an alert, and then no place is listed with a remedy.
  const isPackedUnlisted = verdictOf(report) === 'dangerous' && report.alertLog.length === 0;
  const toDo = [
    isPackedUnlisted && t('forecast.packed'),
    onGates && t(onGates),
    onQueues && t('forecast.queues', { people: wentHomeEarly, advice: onQueues }),
    cause && t('verdict.forecast', { cause: message(`joy.${cause}.name`), advice: message(`joy.${cause}.advice`) }),
    // The line above is the remedy for joy.
    adviceOnMisses(
      missed.filter(({ measure }) => measure !== 'joy'),
      report.day,
    ) || null,
  ].filter((sentence) => typeof sentence === 'string');
  return (
    <Dialog
      title={t('forecast.title', { day, verdict: verdictOf(report), deaths: report.deaths.length })}
      className="report forecast"
      onClose={closeMenu}
    >
      {report.goals.length > 0 ? (
        <GoalRow goals={report.goals} />
      ) : (
        <dl className="figures">
          <CrowdFigures day={report.day} />
        </dl>
      )}
      <Night report={report} />
      <ul className="things-to-do">
        {toDo.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <nav className="row">
        <Button look="primary" icon={Layers} data-focus onClick={() => showOnGrounds(report)}>
          {t('forecast.showOnGrounds')}
        </Button>
        <Button icon={RotateCw} onClick={rehearseAgain}>
          {t('forecast.again')}
        </Button>
        <small className={isStale ? 'caution' : ''}>{t(isStale ? 'forecast.stale' : 'forecast.caveat')}</small>
        <Button className="last" onClick={closeMenu}>
          {t('forecast.close')}
        </Button>
      </nav>
    </Dialog>
  );
}
