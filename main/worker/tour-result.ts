import { scoreOf } from '#main/simulation/festival/day';
import { movesFrom } from '#main/simulation/game/tour/moves';
import type { Tour } from '#main/simulation/game/tour/state';
import { tourHud } from '#main/simulation/game/views/tour';
import { createTour } from '#main/simulation/game/world';
import { encodeWorld } from '#main/storage/world-bytes';
import type { TourResult } from '#shared/protocol/tour';
import type { Session } from './session';

/** The session's commands are a solution only if it began where the scenario does. */
export function tourResultOf({ world, start, record }: Session, tour: Tour): TourResult {
  const { id, plan } = tour;
  const isWhole = Buffer.compare(start, encodeWorld(createTour(id, plan))) === 0;
  const { stars } = tourHud(world, tour);
  return { id, plan, stars, score: scoreOf(world.festival), moves: isWhole ? movesFrom(record) : null };
}
