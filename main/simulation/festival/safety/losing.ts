import type { World } from '#main/simulation/game/world';
import { DEATH_LIMIT, FLOP_LIMIT } from '#shared/content/danger';
import { isFlop, type ShutDownCause } from '#shared/festival/records';
import type { Festival } from '../state';

export const flopsRunning = ({ pastDays }: Festival): number =>
  pastDays.length - 1 - pastDays.findLastIndex((day) => !isFlop(day));

export function shutDown({ festival, events }: World, cause: ShutDownCause): void {
  if (festival.shutDown) return;
  festival.shutDown = cause;
  events.push({ type: 'shutDown', cause });
}

export function judgeFestival(world: World): void {
  if (world.festival.deathCount >= DEATH_LIMIT) shutDown(world, 'deaths');
  else if (!world.campaign && flopsRunning(world.festival) >= FLOP_LIMIT) shutDown(world, 'flops');
}
