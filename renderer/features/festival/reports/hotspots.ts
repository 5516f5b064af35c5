import { dayAt } from '#shared/clock';
import type { AlertLevel } from '#shared/content/danger';
import { tilesApart } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { NightReport } from '#shared/protocol/snapshot';

const SAME_PLACE_TILES = 10;
const MOST_PLACES = 3;

export interface Hotspot {
  tile: number;
  /** When trouble first came here. */
  time: number;
  /** When each level was reached on the way to the worst. */
  reached: Map<AlertLevel, number>;
  deaths: number;
}

/** The night's trouble by place, worst first. */
export function hotspotsOf({ incidents, deaths, day }: NightReport): Hotspot[] {
  const spots: Hotspot[] = [];
  function spotAt(tile: number, time: number): Hotspot {
    const near = leastBy(spots, (spot) => tilesApart(spot.tile, tile));
    const spot =
      near && tilesApart(near.tile, tile) <= SAME_PLACE_TILES ? near : { tile, time, reached: new Map(), deaths: 0 };
    if (spot !== near) spots.push(spot);
    return spot;
  }
  for (const { tile, level, time } of incidents) {
    const { reached } = spotAt(tile, time);
    // Each level keeps its latest time before the next was reached, so an alert that came and went earlier is forgotten.
    if (!reached.has('crush') && (level === 'building' ? !reached.has('dangerous') : true)) reached.set(level, time);
  }
  for (const { tile, time } of deaths) if (dayAt(time) === day.day) spotAt(tile, time).deaths++;
  const gravity = (spot: Hotspot): number =>
    spot.deaths * 4 + Number(spot.reached.has('crush')) * 2 + Number(spot.reached.has('dangerous'));
  return spots.toSorted((a, b) => gravity(b) - gravity(a)).slice(0, MOST_PLACES);
}
