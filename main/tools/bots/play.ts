import { tick } from '#main/simulation/game/tick';
import { tourHud } from '#main/simulation/game/views/tour';
import type { World } from '#main/simulation/game/world';
import type { DayRecord } from '#shared/festival/records';
import type { TourHud } from '#shared/protocol/tour';
import type { Bot } from './bots';

/** Plays until the next 10:00, or until the festival is shut down, and returns that day's record. */
export function playDay(world: World, bot: Bot, afterTick?: () => void): DayRecord {
  const record = world.festival.today;
  while (world.festival.today === record && !world.festival.shutDown) {
    bot(world);
    // The bot may have skipped the whole day with “run as before”.
    if (world.festival.today !== record) break;
    tick(world);
    afterTick?.();
    world.events.length = 0;
  }
  world.events.length = 0;
  return record;
}

/** Plays a scenario until it has finished or been shut down, and says how its goals came out. */
export function playTour(world: World, bot: Bot, afterTick?: () => void): TourHud {
  if (!world.tour) throw new TypeError('Only a scenario has an end to play to');
  while (!world.festival.shutDown) playDay(world, bot, afterTick);
  return tourHud(world, world.tour);
}
