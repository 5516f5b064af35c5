import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { adviceOnGates, adviceOnQueues, type Built } from '#shared/festival/advice';
import { type DayRecord, isFlop } from '#shared/festival/records';
import { formatCount, formatPercent, formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { changeSettings, closeMenu } from '../../../link/actions';
import { useShown, useStore } from '../../../link/store';
import { Button, Check, Dialog, Figure, IconButton } from '../../../ui/controls';
import { settingOf } from '../places/landmarks';
import { DayChart } from './day-chart';

/** All that needs putting right, the gravest first. */
function adviceFor(day: DayRecord, built: Built): string {
  const { curves, ticketHolders, admitted, wentHomeEarly, stranded, deaths, falls, faints } = day;
  const fullest = Math.max(0, ...curves.fullestTile);
  const [onGates, onQueues] = [adviceOnGates(day, built), adviceOnQueues(day, built)];
  const advice = [
    deaths > 0 && t('daySummary.advice.deaths', { deaths }),
    falls + faints > 0 && t('daySummary.advice.down', { people: falls + faints }),
    (deaths > 0 || fullest >= PEOPLE_PER_TILE.dangerous) && t('daySummary.advice.crowding', { fullest }),
    onGates && t('daySummary.advice.gates', { fans: ticketHolders - admitted, advice: onGates }),
    stranded > 0 && t('daySummary.advice.stranded', { stranded }),
    onQueues && t('daySummary.advice.queues', { people: wentHomeEarly, advice: onQueues }),
  ];
  return advice.filter(Boolean).join(' ') || t('daySummary.advice.none');
}

export function DaySummaryScreen() {
  const days = useShown(({ pastDays }) => pastDays);
  const isAutomatic = useStore(({ settings }) => settings.showDaySummary);
  const [back, setBack] = useState(0);
  const day = days[days.length - 1 - back];
  const advice = useShown((shown) => adviceFor(day, settingOf(shown)));
  // Rounded down, so that 100% means everyone.
  const percentWhoSaw = Math.floor((100 * day.sawTheirAct) / Math.max(1, day.ticketHolders));
  const penalty = Math.round(day.penalty);
  return (
    <Dialog
      title={t(isFlop(day) ? 'daySummary.flop' : 'festival.day', { day: day.day })}
      className="report"
      onClose={closeMenu}
    >
      <p>{advice}</p>
      <dl className="figures">
        <Figure label={penalty > 0 ? t('dayFigure.scoreAfter', { penalty }) : t('dayFigure.score')}>
          {formatSigned(day.sawTheirAct - penalty)}
        </Figure>
        <Figure label={t('dayFigure.peak')}>{formatCount(day.peak)}</Figure>
        <Figure label={t('dayFigure.sawTheirAct')}>{formatPercent(percentWhoSaw / 100)}</Figure>
        <Figure label={t('dayFigure.wentHomeEarly')}>{formatCount(day.wentHomeEarly)}</Figure>
        <Figure label={t('dayFigure.injured')}>{formatCount(day.injuries)}</Figure>
        <Figure label={t('dayFigure.died')}>{formatCount(day.deaths)}</Figure>
      </dl>
      <div className="columns charts">
        <DayChart day={day} kind="people" />
        <DayChart day={day} kind="pressure" />
      </div>
      <nav className="row">
        <IconButton
          icon={ChevronLeft}
          label={t('daySummary.before')}
          disabled={back === days.length - 1}
          onClick={() => setBack(back + 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t('daySummary.after')}
          disabled={back === 0}
          onClick={() => setBack(back - 1)}
        />
        <Check
          label={t('daySummary.automatic')}
          isOn={isAutomatic}
          onChange={(showDaySummary) => changeSettings({ showDaySummary })}
        />
        <Button look="primary" className="last" data-focus onClick={closeMenu}>
          {t('daySummary.close')}
        </Button>
      </nav>
    </Dialog>
  );
}
