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

export function goalViews({ plan, mostBuilt }: Tour, world: FestivalWorld): GoalView[] {
  const { pastDays, shutDown } = world.festival;
  const [closed, today] = [pastDays.map(closedBooks), openBooks(world)];
  return plan.goals.map((goal, index) => {
    const { star, measure, target, day = null } = goal;
    const subject = subjectOf(goal);
    const figureIn = (books: Books): number | null =>
      isCounted(measure) ? (mostBuilt.at(books.record.day - 1)?.[index] ?? 0) : FIGURES[measure](books, subject);
    const marginIn = (books: Books): number => marginOf(goal, figureIn(books));
    const counts = ({ record }: Books): boolean => record.day === (day ?? Math.min(record.day, plan.days.length));

    const isLostToday = counts(today) && MEASURES[measure].onlyRises === true && marginIn(today) < 0;
    const judged = [...closed.filter(counts), ...(isLostToday ? [today] : [])];
    const missed = judged.find((books) => marginIn(books) < 0);
    const isOver = closed.length >= (day ?? plan.days.length);
    // A festival that is shut down early has missed whatever was still open.
    const isMet = missed ? false : isOver ? true : shutDown ? false : null;
    const shown = missed || isOver ? leastBy(judged, marginIn) : counts(today) ? today : undefined;
    // What has been built with nobody about is not yet held against the player, but they should see it coming.
    const built = isMet === null && isCounted(measure) ? COUNTS[measure](world.grounds, subject) : null;
    const standing = shown ? (built === null ? figureIn(shown) : Math.max(built, figureIn(shown) ?? 0)) : null;
    const [id, isOnTarget, missedOn] = [idOfGoal(goal), marginOf(goal, standing) >= 0, missed?.record.day ?? null];
    return { id, star, measure, subject, target, day, standing, isOnTarget, isMet, missedOn };
  });
}

/** No other star counts without the first, which is for getting everyone home. */
export function starsOf(goals: readonly GoalView[]): Star[] {
  const earned = STARS.filter((star) => goals.every((goal) => goal.star !== star || goal.isMet));
  return earned.includes(1) ? earned : [];
}
