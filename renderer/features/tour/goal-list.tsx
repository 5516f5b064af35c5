/** A scenario's goals under their stars. Each state has a shape of its own, so that none rests on colour. */

import { CircleCheck, CircleDashed, CircleDot, CircleX } from 'lucide-react';
import { type Star, STARS } from '#shared/content/goals';
import type { GoalView } from '#shared/protocol/tour';
import type { Goal } from '#shared/scenario/plan';
import { idOfGoal, subjectOf } from '#shared/scenario/problems';
import { readingAfterMidnight, wordsOfGoal } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { Reading } from './reading';
import { StarMark } from './star-row';

const ICONS = { open: CircleDashed, onTarget: CircleDot, met: CircleCheck, missed: CircleX };

/** A plan's goal as it stands before the gates have opened. */
export const unplayed = (goal: Goal): GoalView => ({
  ...goal,
  id: idOfGoal(goal),
  star: goal.star as Star,
  subject: subjectOf(goal),
  day: goal.day ?? null,
  standing: null,
  isOnTarget: false,
  isMet: null,
  missedOn: null,
});

/** For a morning, when the figure of a goal that is still open is only that of a day which has not begun. */
export const withoutFigure = (goal: GoalView): GoalView =>
  goal.isMet === null ? { ...goal, standing: null, isOnTarget: false } : goal;

function stateOf({ isMet, isOnTarget }: GoalView): keyof typeof ICONS {
  if (isMet !== null) return isMet ? 'met' : 'missed';
  return isOnTarget ? 'onTarget' : 'open';
}

/** The time by which everyone is out means nothing until midnight. */
function figureOf({ measure, standing }: GoalView): string {
  if (standing === null) return '';
  if (measure === 'clearMinutes') return standing > 0 ? readingAfterMidnight(standing) : '';
  return t('tour.goal.standing', { standing });
}

/** Joy is a mean over the whole day, so the walk home can still take this many points off it. */
const LATE_FALL_POINTS = 3;

const canStillFall = ({ measure, standing, target }: GoalView): boolean =>
  (measure === 'joy' || measure === 'fanJoy') && standing !== null && standing < target + LATE_FALL_POINTS;

function GoalItem({ goal, days }: { goal: GoalView; days: number }) {
  const { missedOn } = goal;
  const state = stateOf(goal);
  // It is low all afternoon, and can even fall, however well things are going.
  const isStillRising = goal.measure === 'sawTheirAct' && state === 'open' && Boolean(goal.standing);
  const [Icon, said] = [ICONS[state], t(`tour.goal.${state}`)];
  return (
    <li data-state={state} title={said}>
      <Icon aria-label={said} />
      <span>
        {t(wordsOfGoal(goal))}
        {missedOn !== null && days > 1 && <small>{t('tour.goal.missedOn', { day: missedOn })}</small>}
        {isStillRising && <small>{t('tour.goal.rising')}</small>}
        {state === 'onTarget' && canStillFall(goal) && <small>{t('tour.goal.close')}</small>}
      </span>
      <strong>{!isStillRising && figureOf(goal)}</strong>
    </li>
  );
}

/** Goals side by side, without their stars. */
export function GoalRow({ goals }: { goals: readonly GoalView[] }) {
  return (
    <div className="star-goals goal-row">
      <ul>
        {goals.map((goal, index) => (
          <GoalItem key={index} goal={goal} days={1} />
        ))}
      </ul>
    </div>
  );
}

interface GoalListProps {
  goals: readonly GoalView[];
  days: number;
  /** The stars to show as earned. */
  stars: readonly Star[];
}

export function GoalList({ goals, days, stars }: GoalListProps) {
  return (
    <div className="star-goals">
      {STARS.filter((star) => goals.some((goal) => goal.star === star)).map((star) => (
        <Reading key={star} label={t(`tour.star.${star}`)}>
          <h3>
            <StarMark isEarned={stars.includes(star)} />
            {t(`tour.star.${star}`)}
          </h3>
          <ul>{goals.map((goal, index) => goal.star === star && <GoalItem key={index} goal={goal} days={days} />)}</ul>
        </Reading>
      ))}
    </div>
  );
}
