/** The twelve festivals, and how far the player has come with them. */

import { create } from 'zustand';
import { STARS } from '#shared/content/goals';
import { sumOf } from '#shared/maths';
import type { ListedScenario } from '#shared/protocol/tour';
import { request } from '../../link/requests';

interface TourStore {
  festivals: ListedScenario[];
  /** The same, as they were when the world on show began. Its result tells from these what is new. */
  before: ListedScenario[];
  /** The scenario whose brief was read last, which need not open by itself again. */
  briefedId?: string;
}

export const useTour = create<TourStore>(() => ({ festivals: [], before: [] }));

export const starsIn = ({ best }: ListedScenario): number => best?.stars.length ?? 0;

export const starsNow = (): number => sumOf(useTour.getState().festivals, starsIn);

export const useStars = (): number => useTour(starsNow);

/** The first festival that has no star yet, or failing that the first that lacks one. */
export const nextOnTour = (festivals: readonly ListedScenario[]): ListedScenario | undefined =>
  festivals.find((each) => starsIn(each) === 0) ??
  festivals.find((each) => starsIn(each) < STARS.length) ??
  festivals.at(0);

/** The player's own scenarios are left out, or an easy one could be made to earn the rewards. */
export async function refreshTour(): Promise<void> {
  const outcome = await request('listScenarios');
  if (outcome.ok) useTour.setState({ festivals: outcome.value.scenarios.filter(({ isOwn }) => !isOwn) });
}
