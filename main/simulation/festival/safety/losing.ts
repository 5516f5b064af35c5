import { DEATH_LIMIT } from '#shared/content/danger';
import { isFlop, type ShutDownCause } from '#shared/festival/records';
import type { FestivalWorld } from '../world';

/** How many days in a row, up to yesterday, were flops. Always 0 where the rules have no limit on them. */
export const flopsRunning = ({ scenario, festival: { pastDays } }: FestivalWorld): number =>
  scenario.rules.flopLimit === null ? 0 : pastDays.length - 1 - pastDays.findLastIndex((day) => !isFlop(day));

export function shutDown({ festival, events }: FestivalWorld, cause: ShutDownCause): void {
  if (festival.shutDown) return;
  festival.shutDown = cause;
  events.push({ type: 'shutDown', cause });
}

/** The objective that every real festival has: not to be shut down. */
export function stayOpen(world: FestivalWorld): void {
  if (world.festival.deathCount >= DEATH_LIMIT) shutDown(world, 'deaths');
  else if (flopsRunning(world) >= (world.scenario.rules.flopLimit ?? Infinity)) shutDown(world, 'flops');
}
