/** How a scenario's goals stand, and the stars that they earn. */

import type { FestivalWorld } from '#main/simulation/festival/world';
import { MEASURES, type Star, STARS } from '#shared/content/goals';
import { leastBy } from '#shared/maths';
import type { GoalView } from '#shared/protocol/tour';
import type { Goal } from '#shared/scenario/plan';
import { idOfGoal, subjectOf } from '#shared/scenario/problems';
import { type Books, closedBooks, COUNTS, FIGURES, isCounted, openBooks } from './figures';
import type { Tour } from './state';

export function countWhatStands({ plan, mostBuilt }: Tour, { grounds, festival }: FestivalWorld): void {
  const counts = mostBuilt.at(festival.today.day - 1) ?? [];
  for (const [index, goal] of plan.goals.entries()) {
    if (isCounted(goal.measure))
      counts[index] = Math.max(counts[index], COUNTS[goal.measure](grounds, subjectOf(goal)));
  }
}

/** How far a figure is on the right side of its target; below 0 on the wrong side. */
function marginOf({ measure, target }: Goal, figure: number | null): number {
  if (figure === null) return -Infinity;
  return MEASURES[measure].bound === 'atLeast' ? figure - target : target - figure;
}

/** A goal's figure on one day. */
interface Reading {
  day: number;
  figure: number | null;
}

type Judgement = Pick<GoalView, 'standing' | 'isMet' | 'missedOn'>;

/** `past` are the days that are over and count for it. `today` is left out if today does not. */
function judge(goal: Goal, past: readonly Reading[], today: Reading | undefined): Judgement {
  const marginIn = ({ figure }: Reading): number => marginOf(goal, figure);
  const settled = today && MEASURES[goal.measure].onlyRises && marginIn(today) < 0 ? [...past, today] : past;
  const missedOn = settled.find((reading) => marginIn(reading) < 0)?.day ?? null;
  const isOpen = missedOn === null && (today !== undefined || past.length === 0);
  if (isOpen) return { standing: today?.figure ?? null, isMet: null, missedOn };
  return { standing: leastBy(settled, marginIn)?.figure ?? null, isMet: missedOn === null, missedOn };
}

function termsOf(goal: Goal): Omit<GoalView, keyof Judgement | 'isOnTarget'> {
  const { star, measure, target, day = null } = goal;
  return { id: idOfGoal(goal), star, measure, subject: subjectOf(goal), target, day };
}

export function goalViews({ plan, mostBuilt }: Tour, world: FestivalWorld): GoalView[] {
  const { pastDays, shutDown } = world.festival;
  const [closed, open] = [pastDays.map(closedBooks), openBooks(world)];
  return plan.goals.map((goal, index) => {
    const { measure, subject, day } = termsOf(goal);
    const readingsIn = (books: readonly Books[]): Reading[] =>
      books
        .filter(({ record }) => (day === null ? record.day <= plan.days.length : record.day === day))
        .map((each) => ({
          day: each.record.day,
          figure: isCounted(measure) ? mostBuilt[each.record.day - 1][index] : FIGURES[measure](each, subject),
        }));
    const judgement = judge(goal, readingsIn(closed), readingsIn([open]).at(0));
    let { standing } = judgement;
    // What is built with nobody about is not yet held against the player, but they should see it coming.
    if (judgement.isMet === null && standing !== null && isCounted(measure))
      standing = Math.max(standing, COUNTS[measure](world.grounds, subject));
    // A festival that is shut down early has missed whatever was still open.
    const isMet = judgement.isMet ?? (shutDown ? false : null);
    const isOnTarget = marginOf(goal, standing) >= 0;
    return { ...judgement, ...termsOf(goal), standing, isOnTarget, isMet };
  });
}

/** The goals that count today, judged as if the day had closed as it now stands. */
export function goalsOfToday(tour: Tour, world: FestivalWorld): GoalView[] {
  const { today } = world.festival;
  const books = closedBooks(today);
  return tour.plan.goals.flatMap((goal, index) => {
    const { measure, day = today.day } = goal;
    if (day !== today.day) return [];
    const standing = isCounted(measure)
      ? Math.max(tour.mostBuilt.at(day - 1)?.[index] ?? 0, COUNTS[measure](world.grounds, subjectOf(goal)))
      : FIGURES[measure](books, subjectOf(goal));
    const isMet = marginOf(goal, standing) >= 0;
    return [{ ...termsOf(goal), standing, isOnTarget: isMet, isMet, missedOn: null }];
  });
}

/** No other star counts without the first, which is for getting everyone home. */
export function starsOf(goals: readonly GoalView[]): Star[] {
  const earned = STARS.filter((star) => goals.every((goal) => goal.star !== star || goal.isMet));
  return earned.includes(1) ? earned : [];
}
