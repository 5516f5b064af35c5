import type { FestivalWorld } from '#main/simulation/festival/world';
import type { TourHud } from '#shared/protocol/tour';
import { goalViews, starsOf } from '../tour/goals';
import type { Tour } from '../tour/state';

export function tourHud(world: FestivalWorld, tour: Tour): TourHud {
  const { name, brief, days, lessons, parade = null } = tour.plan;
  const goals = goalViews(tour, world);
  const stars = world.festival.shutDown === 'finished' ? starsOf(goals) : [];
  return { id: tour.id, name, brief, days: days.length, lessons, parade, goals, stars };
}
