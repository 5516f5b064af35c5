import { ChevronLeft, ChevronRight, Clapperboard, Gift, Image, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { type DayRecord, isFlop, scoreOfDay } from '#shared/festival/records';
import type { TourHud } from '#shared/protocol/tour';
import { formatCount, formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { changeSettings, closeMenu } from '../../../link/actions';
import { backToMorning } from '../../../link/saving';
import { useHud, useShown, useStore } from '../../../link/store';
import { Button, Check, Dialog, Figure, IconButton } from '../../../ui/controls';
import { Tabs } from '../../../ui/tabs';
import { GoalList, withoutFigure } from '../../tour';
import { Goal } from '../hud/goals';
import { exportPoster } from '../photo/poster';
import { exportTimeLapse } from '../photo/time-lapse';
import { settingOf } from '../places/landmarks';
import { adviceFor, adviceOnMisses } from './advice';
import { CrowdFigures } from './crowd-figures';
import { DayChart } from './day-chart';
import { Losses, VerdictPage } from './verdict';

const PAGES = ['verdict', 'goals', 'charts'] as const;
/** Word of mouth is called good, or poor, from this far from nothing. */
const NOTABLE_TALK = 0.25;

/** What the day that is beginning will bring. */
function Outlook({ before }: { before: DayRecord }) {
  const [{ wordOfMouth, tickets }, tour, sandbox] = [useHud('board'), useHud('tour'), useHud('sandbox')];
  if (sandbox) return null;
  if (tour) return <strong>{t('tour.todaysCrowd', { tickets, before: before.ticketHolders })}</strong>;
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

function ScenarioGoalsPage({ tour, day }: { tour: TourHud; day: DayRecord }) {
  // A goal for every day that is still open has held so far.
  const goals = tour.goals.map((goal) => ({ ...withoutFigure(goal), isOnTarget: goal.day === null }));
  return (
    <div className="columns verdict">
      <div className="scrolling day-goals">
        <GoalList {...tour} goals={goals} />
      </div>
      <section>
        <h2>{t('verdict.losses')}</h2>
        <Losses losses={day.verdict?.losses ?? []} leave={closeMenu} />
      </section>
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
  const tour = useHud('tour');
  const [chosen, choose] = useState<(typeof PAGES)[number]>(tour ? 'goals' : 'verdict');
  const hasGoals = (useHud('challenges').length > 0 || tour !== null) && back === 0;
  const pages = PAGES.filter((each) => (each === 'verdict' ? day.verdict : each === 'charts' || hasGoals));
  const page = pages.includes(chosen) ? chosen : pages[0];
  const hasPick = useHud('kit').picksOwed > 0;
  const missed = tour?.goals.filter(({ missedOn }) => missedOn === day.day) ?? [];
  const advice = useShown((shown) => adviceOnMisses(missed, day) || adviceFor(day, settingOf(shown)));
  const penalty = Math.round(day.penalty);
  return (
    <Dialog
      title={t(isFlop(day) ? 'daySummary.flop' : 'festival.day', { day: day.day })}
      className="report day-summary"
      onClose={closeMenu}
    >
      <Tabs pages={pages} open={page} turnTo={choose} nameOf={(each) => t(`daySummary.page.${each}`)}>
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
      </Tabs>
      <p>
        {advice} {back === 0 && <Outlook before={day} />}
      </p>
      <dl className="figures">
        <Figure
          entry="number.score"
          label={penalty > 0 ? t('dayFigure.scoreAfter', { penalty }) : t('dayFigure.score')}
        >
          {formatSigned(Math.round(scoreOfDay(day)))}
        </Figure>
        <CrowdFigures day={day} />
        <Figure label={t('dayFigure.injured')} entry="number.injured">
          {formatCount(day.injuries)}
        </Figure>
        <Figure label={t('dayFigure.died')} entry="number.deaths">
          {formatCount(day.deaths)}
        </Figure>
      </dl>
      {page === 'verdict' && day.verdict && <VerdictPage verdict={day.verdict} />}
      {page === 'goals' && !tour && <GoalsPage />}
      {page === 'goals' && tour && <ScenarioGoalsPage tour={tour} day={day} />}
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
        {missed.length > 0 && (
          <Button
            className="last"
            icon={RotateCcw}
            title={t('tour.tryDayTip')}
            onClick={() => void backToMorning(day.day)}
          >
            {t('tour.tryDay', { day: day.day })}
          </Button>
        )}
        <Button
          look={hasPick ? 'plain' : 'primary'}
          className="last"
          data-focus={!hasPick || undefined}
          onClick={closeMenu}
        >
          {t('daySummary.close')}
        </Button>
        {hasPick && (
          <Button look="primary" icon={Gift} data-focus onClick={goOnToKit}>
            {t('kit.pick')}
          </Button>
        )}
      </nav>
    </Dialog>
  );
}
