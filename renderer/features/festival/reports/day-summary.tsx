import { ChevronLeft, ChevronRight, Clapperboard, Gift, Image } from 'lucide-react';
import { useState } from 'react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { adviceOnGates, adviceOnQueues, type Built } from '#shared/festival/advice';
import { type DayRecord, isFlop, meanJoyOf, scoreOfDay } from '#shared/festival/records';
import { formatCount, formatPercent, formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { changeSettings, closeMenu } from '../../../link/actions';
import { useHud, useShown, useStore } from '../../../link/store';
import { Button, Check, Dialog, Figure, IconButton } from '../../../ui/controls';
import { Goal } from '../hud/goals';
import { exportPoster } from '../photo/poster';
import { exportTimeLapse } from '../photo/time-lapse';
import { settingOf } from '../places/landmarks';
import { DayChart } from './day-chart';
import { VerdictPage } from './verdict';

const PAGES = ['verdict', 'goals', 'charts'] as const;
/** Word of mouth is called good, or poor, from this far from nothing. */
const NOTABLE_TALK = 0.25;

/** All that needs putting right, the gravest first. */
function adviceFor(day: DayRecord, built: Built): string {
  const { curves, ticketHolders, admitted, wentHomeEarly, stranded, deaths, falls, faints, unanswered } = day;
  const fullest = Math.max(0, ...curves.fullestTile);
  const [onGates, onQueues] = [adviceOnGates(day, built), adviceOnQueues(day, built)];
  const advice = [
    deaths > 0 && t('daySummary.advice.deaths', { deaths }),
    falls + faints > 0 && t('daySummary.advice.down', { people: falls + faints }),
    (deaths > 0 || fullest >= PEOPLE_PER_TILE.dangerous) && t('daySummary.advice.crowding', { fullest }),
    onGates && t('daySummary.advice.gates', { fans: ticketHolders - admitted, advice: onGates }),
    unanswered > 0 && t('daySummary.advice.unanswered', { count: unanswered }),
    stranded > 0 && t('daySummary.advice.stranded', { stranded }),
    onQueues && t('daySummary.advice.queues', { people: wentHomeEarly, advice: onQueues }),
  ];
  return advice.filter(Boolean).join(' ') || t('daySummary.advice.none');
}

function Talk() {
  const { wordOfMouth } = useHud('board');
  return t('verdict.wordOfMouth', {
    talk: wordOfMouth >= NOTABLE_TALK ? 'good' : wordOfMouth <= -NOTABLE_TALK ? 'bad' : 'middling',
  });
}

function GoalsPage() {
  const goals = useHud('challenges');
  return (
    <div className="columns verdict">
      {[true, false].map((isPast) => (
        <section key={String(isPast)}>
          <h2>{t(isPast ? 'goals.yesterday' : 'goals.title')}</h2>
          <ul className="scrolling">
            {goals
              .filter(({ isMet }) => (isMet !== null) === isPast)
              .map((goal) => (
                <Goal key={goal.kind} goal={goal} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** It takes the summary's place, so the game stays paused in between. */
const goOnToKit = (): void => useStore.setState(({ menus }) => ({ menus: [...menus.slice(0, -1), 'kit'] }));

export function DaySummaryScreen() {
  const days = useShown(({ pastDays }) => pastDays);
  const isAutomatic = useStore(({ settings }) => settings.showDaySummary);
  const [back, setBack] = useState(0);
  const day = days[days.length - 1 - back];
  const [chosen, choose] = useState<(typeof PAGES)[number]>('verdict');
  const hasGoals = useHud('challenges').length > 0 && back === 0;
  const pages = PAGES.filter((each) => (each === 'verdict' ? day.verdict : each === 'charts' || hasGoals));
  const page = pages.includes(chosen) ? chosen : pages[0];
  const hasPick = useHud('kit').picksOwed > 0;
  const advice = useShown((shown) => adviceFor(day, settingOf(shown)));
  // Rounded down, so that 100% means everyone.
  const percentWhoSaw = Math.floor((100 * day.sawTheirAct) / Math.max(1, day.ticketHolders));
  const penalty = Math.round(day.penalty);
  return (
    <Dialog
      title={t(isFlop(day) ? 'daySummary.flop' : 'festival.day', { day: day.day })}
      className="report day-summary"
      onClose={closeMenu}
    >
      <div className="row tabs">
        {pages.map((each) => (
          <Button key={each} look="quiet" aria-pressed={each === page} onClick={() => choose(each)}>
            {t(`daySummary.page.${each}`)}
          </Button>
        ))}
        <Button className="last" icon={Image} title={t('poster.tip')} onClick={exportPoster}>
          {t('poster.name')}
        </Button>
        <Button
          icon={Clapperboard}
          title={t('timeLapse.wholeTip')}
          disabled={back > 0}
          onClick={() => exportTimeLapse({ isOfWholeGrounds: true })}
        >
          {t('timeLapse.name')}
        </Button>
      </div>
      <p>
        {advice} {back === 0 && <Talk />}
      </p>
      <dl className="figures">
        <Figure label={penalty > 0 ? t('dayFigure.scoreAfter', { penalty }) : t('dayFigure.score')}>
          {formatSigned(Math.round(scoreOfDay(day)))}
        </Figure>
        <Figure label={t('dayFigure.joy')}>{formatCount(meanJoyOf(day))}</Figure>
        <Figure label={t('dayFigure.peak')}>{formatCount(day.peak)}</Figure>
        <Figure label={t('dayFigure.sawTheirAct')}>{formatPercent(percentWhoSaw / 100)}</Figure>
        <Figure label={t('dayFigure.wentHomeEarly')}>{formatCount(day.wentHomeEarly)}</Figure>
        <Figure label={t('dayFigure.injured')}>{formatCount(day.injuries)}</Figure>
        <Figure label={t('dayFigure.died')}>{formatCount(day.deaths)}</Figure>
      </dl>
      {page === 'verdict' && day.verdict && <VerdictPage verdict={day.verdict} />}
      {page === 'goals' && <GoalsPage />}
      {page === 'charts' && (
        <div className="columns charts">
          <DayChart day={day} kind="people" />
          <DayChart day={day} kind="pressure" />
        </div>
      )}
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
        <Button look={hasPick ? 'plain' : 'primary'} className="last" data-focus onClick={closeMenu}>
          {t('daySummary.close')}
        </Button>
        {hasPick && (
          <Button look="primary" icon={Gift} onClick={goOnToKit}>
            {t('kit.pick')}
          </Button>
        )}
      </nav>
    </Dialog>
  );
}
