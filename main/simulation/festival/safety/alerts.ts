/** Watches for rising pressure. A calm queue can reach the warning level, so alerts begin some way above it. */

import { TICKS_PER_HOUR, TICKS_PER_MINUTE } from '#shared/clock';
import { ALERT_LEVELS, type AlertLevel, PEOPLE_PER_TILE } from '#shared/content/danger';
import type { Alert } from '#shared/festival/records';
import { TILE_METRES, tileAt, tilesApart } from '#shared/grid';
import { headlineSet } from '../lineup/programme';
import type { FestivalWorld } from '../world';
import { stageWatchedAt } from './blame';

const ALERTS = {
  /** People on a tile, averaged over a few seconds, at which pressure counts as building. */
  buildingFrom: 28,
  /** A surge builds too fast to answer. So with this many eager fans and no barrier, the alert comes `foreseenTicks` early. */
  unbracedSurge: 400,
  foreseenTicks: 30 * TICKS_PER_MINUTE,
  /** Trouble this near an alert belongs to it. */
  sameWithinTiles: 10,
  /** An alert is over after this long without trouble. */
  lingerSeconds: 45,
  /** Trouble that comes back to a place, and is no worse, is announced again only after this long. */
  repeatAfterTicks: 2 * TICKS_PER_HOUR,
} as const;

const severity = (level: AlertLevel): number => ALERT_LEVELS.indexOf(level);

function levelOf(people: number, smoothedPeople: number): AlertLevel | null {
  if (people >= PEOPLE_PER_TILE.crush) return 'crush';
  if (smoothedPeople < ALERTS.buildingFrom) return null;
  return people >= PEOPLE_PER_TILE.dangerous ? 'dangerous' : 'building';
}

const isSamePlace = (a: number, b: number): boolean => tilesApart(a, b) <= ALERTS.sameWithinTiles;

function alertNear(alerts: readonly Alert[], tile: number): Alert | undefined {
  for (const alert of alerts) if (isSamePlace(alert.tile, tile)) return alert;
  return undefined;
}

/** It is *news*, and may interrupt the player, only if the place has had nothing as bad today. */
function announce(
  { festival, events, time }: FestivalWorld,
  tile: number,
  level: AlertLevel,
  audienceOf: number,
): void {
  const asBad = festival.incidents.findLast(
    (earlier) => severity(earlier.level) >= severity(level) && isSamePlace(earlier.tile, tile),
  );
  if (asBad && time - asBad.time < ALERTS.repeatAfterTicks) return;
  festival.incidents.push({ tile, time, level, audienceOf });
  events.push({ type: 'alertRaised', level, tile, isNews: !asBad });
}

function report(world: FestivalWorld, tile: number, level: AlertLevel): void {
  const { festival } = world;
  const alert = alertNear(festival.alerts, tile);
  if (!alert) {
    const audienceOf = stageWatchedAt(world, tile);
    festival.alerts.push({ id: festival.nextAlertId++, tile, level, worst: level, quietSeconds: 0, audienceOf });
    announce(world, tile, level, audienceOf);
    return;
  }
  const isFirstThisSecond = alert.quietSeconds > 0;
  if (isFirstThisSecond || severity(level) > severity(alert.level)) {
    alert.level = level;
    alert.tile = tile;
  }
  alert.quietSeconds = 0;
  if (severity(level) > severity(alert.worst)) {
    alert.worst = level;
    alert.audienceOf = stageWatchedAt(world, tile);
    announce(world, tile, level, alert.audienceOf);
  }
}

function foreseeSurge(world: FestivalWorld): void {
  const { festival, venues, crowd, time } = world;
  const set = headlineSet(festival);
  if (set?.role !== 'headliner' || time < set.start - ALERTS.foreseenTicks || time > set.start) return;
  // With no other stage to go to, the whole field joins in.
  const surge =
    (venues.billedStages.length > 1 ? set.arrived - set.waiting : crowd.people.count) * set.artist.eagerShare;
  const bare = venues.stageById.get(set.stageId)?.approach.find((tile) => !crowd.floor.braced[tile]);
  if (surge >= ALERTS.unbracedSurge && bare !== undefined) report(world, bare, 'building');
}

export function raiseAlerts(world: FestivalWorld): void {
  if (world.ticks % TICKS_PER_MINUTE !== 0) return;
  const { festival } = world;
  const { people, smoothedDensity, floor } = world.crowd;
  for (const alert of festival.alerts) alert.quietSeconds++;
  foreseeSurge(world);

  const { x: left, z: top, width, depth } = floor.bounds;
  for (let z = top; z < top + depth && people.count > 0; z++) {
    for (let tile = tileAt(left, z), end = tile + width; tile < end; tile++) {
      const count = people.occupancy[tile];
      if (count < PEOPLE_PER_TILE.warning) continue;
      festival.worstPressure[tile] = Math.max(festival.worstPressure[tile], Math.min(count, 255));
      const level = levelOf(count, smoothedDensity[tile] * TILE_METRES * TILE_METRES);
      if (level) report(world, tile, level);
    }
  }
  // Alerts follow their trouble. Where two have met, the older one speaks for both.
  const live = festival.alerts.filter((alert) => alert.quietSeconds < ALERTS.lingerSeconds);
  festival.alerts = live.filter((alert) => alert.quietSeconds === 0 || alertNear(live, alert.tile) === alert);
}
