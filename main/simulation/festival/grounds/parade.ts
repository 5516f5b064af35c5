import { dayAt, TICKS_PER_MINUTE, timeOfReading } from '#shared/clock';
import { progressAt, stopsOf } from '#shared/scenario/parade';
import { reviewOrders } from '../crew/teams';
import type { FestivalWorld } from '../world';
import { relay } from './apply-edit';

/** The float drives on a tile at a time. Its audience follows by the same rules by which it finds any stage. */
export function moveParade(world: FestivalWorld): void {
  const { scenario, grounds, time } = world;
  const { parade } = scenario;
  if (!parade || time % TICKS_PER_MINUTE !== 0) return;
  if (time === timeOfReading(dayAt(time), parade.from)) world.events.push({ type: 'paradeSetOff' });
  const stops = stopsOf(parade);
  const stop = stops[Math.floor(progressAt(parade, time) * (stops.length - 1))];
  const [float] = grounds.buildings;
  if (stop.x === float.x && stop.z === float.z) return;
  relay(world, { ...grounds, buildings: grounds.buildings.with(0, { ...float, ...stop }) });
  reviewOrders(world);
}
