/** Watches for rising pressure. A calm queue can reach the warning level, so alerts begin some way above it. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE } from '#shared/clock';
import { ALERT_LEVELS, type AlertLevel, PEOPLE_PER_TILE } from '#shared/content/danger';
import { isLively } from '#shared/content/genres';
import type { Alert } from '#shared/festival/records';
import { centreOfTile, TILE_METRES, tileAt, tilesApart } from '#shared/grid';
import { venueNear } from '../crew/posts';
import { peopleBefore, tileBefore } from '../entry/forecourts';
import { metresBefore } from '../grounds/venues';
import { headlineSet } from '../lineup/programme';
import type { StageSet } from '../state';
import type { FestivalCrowd, FestivalWorld } from '../world';
import { stageWatchedAt } from './blame';
import { dangerTo, listInTrouble } from './harm';

const ALERTS = {
  /** People on a tile, averaged over a few seconds, at which pressure counts as building. */
  buildingFrom: 28,
  /** A surge builds too fast to answer. So with this many eager fans and no barrier, the alert comes `foreseenTicks` early. */
  unbracedSurge: 400,
  foreseenTicks: 40 * TICKS_PER_MINUTE,
  /** So does a crush outside. It is foreseen where this many wait before a gate without lanes, this long before their set. */
  entryCrowd: 250,
  entryTilesAside: 4,
  entryForeseenTicks: 60 * TICKS_PER_MINUTE,
  /** Someone who has been crushed for this long raises an alert, whatever their tile holds. */
  crushedSeconds: 1,
  /** Trouble this near an alert belongs to it, and so does any in the same audience, which reaches this far. */
  sameWithinTiles: 10,
  audienceTiles: 30,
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

function alertOfAudience({ festival, venues, outside }: FestivalWorld, tile: number): Alert | undefined {
  const stage = venueNear(venues.billedStages, tile, ALERTS.audienceTiles);
  const { x, z } = centreOfTile(tile);
  if (!stage?.show || metresBefore(stage, x, z) < 0 || outside.people.occupancy[tile] > 0) return undefined;
  return festival.alerts.find(({ audienceOf }) => audienceOf === stage.id);
}

/** It is *news*, and may interrupt the player, only if the place has had nothing as bad today. */
function announce(
  { festival, events, time }: FestivalWorld,
  { tile, level, audienceOf, isOutside }: Alert,
  mayBeNews = true,
): void {
  const asBad = festival.alertLog.findLast(
    (earlier) => severity(earlier.level) >= severity(level) && isSamePlace(earlier.tile, tile),
  );
  if (asBad && time - asBad.time < ALERTS.repeatAfterTicks) return;
  festival.alertLog.push({ tile, time, level, audienceOf, isOutside });
  events.push({ type: 'alertRaised', level, tile, isNews: mayBeNews && !asBad });
}

const causeAt = (world: FestivalWorld, tile: number): Pick<Alert, 'audienceOf' | 'isOutside'> => ({
  audienceOf: stageWatchedAt(world, tile),
  isOutside: world.outside.people.occupancy[tile] > 0,
});

function report(world: FestivalWorld, tile: number, level: AlertLevel): void {
  const { festival } = world;
  const near = alertNear(festival.alerts, tile);
  const alert = near ?? alertOfAudience(world, tile);
  if (!alert) {
    const raised = { id: festival.nextAlertId++, tile, level, worst: level, quietSeconds: 0, ...causeAt(world, tile) };
    festival.alerts.push(raised);
    return announce(world, raised);
  }
  const isFirstThisSecond = alert.quietSeconds > 0;
  if (isFirstThisSecond || severity(level) > severity(alert.level)) {
    alert.level = level;
    alert.tile = tile;
  }
  alert.quietSeconds = 0;
  if (severity(level) > severity(alert.worst)) {
    alert.worst = level;
    announce(world, Object.assign(alert, causeAt(world, tile)));
  } else if (!near) {
    announce(world, { ...alert, tile, level }, false);
  }
}

function foreseeSurge(world: FestivalWorld): void {
  const { festival, venues, crowd, time } = world;
  const set = headlineSet(festival);
  if (set?.role !== 'headliner' || time < set.start - ALERTS.foreseenTicks || time > set.start) return;
  if (!isLively(set.artist.genre)) return;
  // With no other stage to go to, the whole field joins in.
  const surge =
    (venues.billedStages.length > 1 ? set.arrived - set.waiting : crowd.people.count) * set.artist.eagerShare;
  const bare = venues.stageById.get(set.stageId)?.approach.find((tile) => !crowd.floor.braced[tile]);
  if (surge >= ALERTS.unbracedSurge && bare !== undefined) report(world, bare, 'building');
}

function foreseeEntryCrush(world: FestivalWorld): void {
  const { festival, outside, forecourts, time } = world;
  if (outside.people.count < ALERTS.entryCrowd) return;
  const isCalling = (set: StageSet): boolean => time >= set.start - ALERTS.entryForeseenTicks && time < set.end;
  const calling = new Set(festival.sets.filter(isCalling).map(({ id }) => id));
  const { setId } = outside.people.columns;
  const anxious = setId.subarray(0, outside.people.count).reduce((count, id) => count + Number(calling.has(id)), 0);
  for (const gate of forecourts.gates) {
    const crowd = (peopleBefore(outside.people, gate, ALERTS.entryTilesAside) * anxious) / outside.people.count;
    if (gate.laneTiles === 0 && crowd >= ALERTS.entryCrowd) report(world, tileBefore(gate, 1, 0), 'building');
  }
}

/** Head counts give the early warning. Force, which is what does the harm, can raise it further. */
function watchOver(world: FestivalWorld, crowd: FestivalCrowd): void {
  const { worstPressure } = world.festival;
  const { people, smoothedDensity, floor, kernels } = crowd;
  const { x: left, z: top, width, depth } = floor.bounds;
  for (let z = top; z < top + depth && people.count > 0; z++) {
    for (let tile = tileAt(left, z), end = tile + width; tile < end; tile++) {
      const count = people.occupancy[tile];
      if (count < PEOPLE_PER_TILE.warning) continue;
      worstPressure[tile] = Math.max(worstPressure[tile], Math.min(count, 255));
      const level = levelOf(count, smoothedDensity[tile] * TILE_METRES * TILE_METRES);
      if (level) report(world, tile, level);
    }
  }
  for (let place = listInTrouble(crowd) - 1; place >= 0; place--) {
    const person = kernels.scratch.listed[place];
    const level = people.columns.crushedSeconds[person] >= ALERTS.crushedSeconds ? dangerTo(crowd, person) : null;
    if (level) report(world, tileOfPerson(people, person), level);
  }
}

export function raiseAlerts(world: FestivalWorld): void {
  if (world.ticks % TICKS_PER_MINUTE !== 0) return;
  const { festival } = world;
  for (const alert of festival.alerts) alert.quietSeconds++;
  foreseeSurge(world);
  foreseeEntryCrush(world);
  watchOver(world, world.crowd);
  watchOver(world, world.outside);
  // Alerts follow their trouble. Where two have met, the older one speaks for both.
  const live = festival.alerts.filter((alert) => alert.quietSeconds < ALERTS.lingerSeconds);
  festival.alerts = live.filter((alert) => alert.quietSeconds === 0 || alertNear(live, alert.tile) === alert);
}
