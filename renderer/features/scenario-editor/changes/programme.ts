/** Changes to days, line-ups and goals, which keep whatever refers to them in step. */

import type { Goal, Plan, PlannedArtist } from '#shared/scenario/plan';
import { idOfGoal } from '#shared/scenario/problems';

/** An id is only ever seen in the file, so goals that would share one are numbered without troubling the player. */
export function withOwnIds(goals: readonly Goal[]): Goal[] {
  const taken = new Set<string>();
  return goals.map((goal) => {
    let named = goal;
    for (let count = 2; taken.has(idOfGoal(named)); count++) named = { ...goal, id: `${goal.measure}-no-${count}` };
    taken.add(idOfGoal(named));
    return named;
  });
}

/** `day` counts from 1. Its own goals go with it, and those of later days follow their days. */
export const withoutDay = ({ days, goals }: Plan, day: number): Partial<Plan> => ({
  days: days.toSpliced(day - 1, 1),
  goals: withOwnIds(
    goals
      .filter((goal) => goal.day !== day)
      .map((goal) => (goal.day && goal.day > day ? { ...goal, day: goal.day - 1 } : goal)),
  ),
});

/** Their rivals follow a change of name. */
export function withArtist(lineup: PlannedArtist[], index: number, change: Partial<PlannedArtist>): PlannedArtist[] {
  const [{ name }, changed] = [lineup[index], { ...lineup[index], ...change }];
  // While a name is being typed it may pass through another artist's, whose rivals must not be carried off.
  const isShared = lineup.some((other, place) => place !== index && other.name === name);
  return lineup
    .with(index, changed)
    .map((artist) => (artist.rival === name && !isShared ? { ...artist, rival: changed.name } : artist));
}

export const withoutArtist = (lineup: PlannedArtist[], index: number): PlannedArtist[] =>
  lineup
    .toSpliced(index, 1)
    .map((artist) =>
      artist.rival === lineup[index].name ? { ...artist, demand: undefined, rival: undefined } : artist,
    );
