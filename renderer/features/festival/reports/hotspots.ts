import { dayAt } from '#shared/clock';
import { ALERT_LEVELS, type AlertLevel } from '#shared/content/danger';
import type { LoggedAlert } from '#shared/festival/records';
import { tilesApart } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { NightReport } from '#shared/protocol/snapshot';
import { diagnose, type Diagnosis } from '../places/diagnosis';

const SAME_PLACE_TILES = 10;
/** A report has room to describe this many places, and counts the rest. */
export const PLACES_DESCRIBED = 3;

export interface Hotspot {
  /** Where the trouble was at its worst, which need not be where it began. */
  tile: number;
  /** The stage that the crowd there was watching, or 0. */
  audienceOf: number;
  isOutside: boolean;
  /** When each level was reached on the way to the worst. */
  reached: Map<AlertLevel, number>;
  deaths: number;
}

/** By the grounds as they were that night, and the slots that the record allows now. */
export const diagnoseHotspot = (
  { layout, stages, day }: NightReport,
  spot: Hotspot,
  maxAttendeesEver: number,
): Diagnosis => diagnose({ ...layout, stages, maxAttendeesEver }, spot, day.peak);

const severityOf = ({ reached }: Hotspot): number => ALERT_LEVELS.findLastIndex((level) => reached.has(level));

/** The night's trouble by place, worst first. An audience and a jam on the way out are two places, however close. */
export function hotspotsOf({ alertLog, deaths, day }: NightReport): Hotspot[] {
  const spots: Hotspot[] = [];
  function spotAt(tile: number, { audienceOf = 0, isOutside = false }: Partial<LoggedAlert> = {}): Hotspot {
    const isSameCrowd = (spot: Hotspot): boolean => spot.audienceOf === audienceOf && spot.isOutside === isOutside;
    const near = leastBy(spots, (spot) => (isSameCrowd(spot) ? tilesApart(spot.tile, tile) : Infinity));
    if (near && tilesApart(near.tile, tile) <= SAME_PLACE_TILES) return near;
    const spot: Hotspot = { tile, audienceOf, isOutside, reached: new Map(), deaths: 0 };
    spots.push(spot);
    return spot;
  }

  for (const logged of alertLog) {
    const { tile, level, time } = logged;
    const spot = spotAt(tile, logged);
    // Each level keeps its latest time before the next was reached, so an alert that came and went earlier is forgotten.
    if (spot.reached.has('crush') || ALERT_LEVELS.indexOf(level) < severityOf(spot)) continue;
    spot.reached.set(level, time);
    spot.tile = tile;
  }
  for (const { tile, time } of deaths.filter((death) => dayAt(death.time) === day.day)) {
    const warning = alertLog.findLast((each) => each.time <= time && tilesApart(each.tile, tile) <= SAME_PLACE_TILES);
    spotAt(tile, warning).deaths++;
  }
  return spots.toSorted((a, b) => b.deaths - a.deaths || severityOf(b) - severityOf(a));
}
