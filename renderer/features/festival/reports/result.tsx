/** How a scenario went. It stands in for the shut-down report. */

import { ArrowRight, Eye, House, Map as MapIcon, PencilRuler } from 'lucide-react';
import { useContext, useState } from 'react';
import { STARS } from '#shared/content/goals';
import type { DayRecord } from '#shared/festival/records';
import type { ShutDownReport } from '#shared/protocol/snapshot';
import type { GoalView, TourHud } from '#shared/protocol/tour';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { openMenu } from '../../../link/actions';
import { leaveGame, playScenario } from '../../../link/saving';
import { useHud, useShown } from '../../../link/store';
import { Button, Dialog, IconButton } from '../../../ui/controls';
import { Tabs } from '../../../ui/tabs';
import { GoalList, Reading, StarRow, TryAgain, Unlocked, useTour, WayBackToEditor } from '../../tour';
import { settingOf } from '../places/landmarks';
import { useFestival } from '../store';
import { adviceFor, adviceOnMisses } from './advice';
import { DayChart } from './day-chart';
import { Night } from './night';
import { putAside } from './shut-down';
import { Losses } from './verdict';

const PAGES = ['stars', 'crowd'] as const;

/** The day of a shut-down; otherwise the first on which a goal was missed, or else the last. */
function dayToLearnFrom({ goals }: TourHud, { cause, days, day: last }: ShutDownReport): DayRecord {
  if (cause !== 'finished') return last;
  const firstMiss = Math.min(...goals.map(({ missedOn }) => missedOn ?? Infinity));
  return days.find(({ day }) => day === firstMiss) ?? last;
}

/** Unlike a shut-down's report, it turns on no overlay of danger. */
const stepAside = (): void => useFestival.setState({ isReportAside: true });

function Lesson({ day, goals }: { day: DayRecord; goals: readonly GoalView[] }) {
  const missed = goals.filter(({ missedOn }) => missedOn !== null);
  const advice = useShown((shown) => adviceOnMisses(missed, day) || adviceFor(day, settingOf(shown)));
  return (
    <section className="verdict">
      <h2>{t('result.lesson', { day: day.day })}</h2>
      <p>{advice}</p>
      {day.verdict && <Losses losses={day.verdict.losses} leave={stepAside} />}
    </section>
  );
}

function Onward({ tour, isSuggested }: { tour: TourHud; isSuggested: boolean }) {
  const toEditor = useContext(WayBackToEditor);
  const next = useTour(({ festivals }) => festivals.find((_, index) => festivals[index - 1]?.id === tour.id));
  const ways = [
    { icon: MapIcon, name: t('tour.title'), go: () => openMenu('tour') },
    ...(next && !toEditor ? [{ icon: ArrowRight, name: t('result.next'), go: () => void playScenario(next.id) }] : []),
    ...(toEditor ? [{ icon: PencilRuler, name: t('result.toEditor'), go: toEditor }] : []),
  ];
  return ways.map(({ icon, name, go }, index) => {
    const isFirstChoice = isSuggested && index === ways.length - 1;
    return (
      <Button
        key={name}
        look={isFirstChoice ? 'primary' : 'plain'}
        className={index === 0 ? 'last' : ''}
        icon={icon}
        data-focus={isFirstChoice || undefined}
        onClick={go}
      >
        {name}
      </Button>
    );
  });
}

export function ResultScreen({ tour, report }: { tour: TourHud; report: ShutDownReport }) {
  const isFinished = report.cause === 'finished';
  const [page, setPage] = useState<(typeof PAGES)[number]>(isFinished ? 'stars' : 'crowd');
  const lookAround = isFinished ? stepAside : putAside;
  const score = useHud('score');
  const { stars, goals } = tour;
  const [name, day] = [nameOfScenario(tour.id, tour.name), dayToLearnFrom(tour, report)];
  const hasOnlyLaterStars =
    stars.length === 0 && STARS.some((star) => goals.every((goal) => goal.star !== star || goal.isMet));
  return (
    <Dialog
      title={isFinished ? t('result.title', { name, stars: stars.length }) : t('result.shutDown', { name })}
      className={stars.length > 0 ? 'report tour-result' : 'report tour-result grim'}
      onClose={lookAround}
    >
      <div className="row standing">
        <StarRow stars={stars} />
        <div>
          <p>{t('result.score', { score, needsFirst: hasOnlyLaterStars })}</p>
          <Unlocked tour={tour} />
        </div>
        <Tabs
          pages={PAGES}
          open={page}
          turnTo={setPage}
          nameOf={(each) => t(`result.page.${each}`, { day: day.day, days: tour.days })}
        />
        <IconButton icon={Eye} label={t('shutDown.lookAround')} onClick={lookAround} />
        <IconButton icon={House} label={t('screen.toTitle')} onClick={() => void leaveGame()} />
      </div>
      {page === 'stars' && (
        <div className="columns outcome">
          <div className="scrolling">
            <GoalList {...tour} />
          </div>
          <Lesson day={day} goals={goals} />
        </div>
      )}
      {page === 'crowd' && isFinished && (
        <div className="columns charts">
          <DayChart day={day} kind="people" />
          <DayChart day={day} kind="pressure" />
        </div>
      )}
      {page === 'crowd' && !isFinished && (
        <div className="scrolling">
          <Reading label={t('result.page.crowd', { day: day.day, days: tour.days })}>
            <Night report={report} />
          </Reading>
        </div>
      )}
      <nav className="row">
        <TryAgain days={report.day.day} suggested={stars.length === 0 ? day.day : undefined} />
        <Onward tour={tour} isSuggested={stars.length > 0} />
      </nav>
    </Dialog>
  );
}
