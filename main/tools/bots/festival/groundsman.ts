/** Builds a planner's grounds to its site plan. */

import { bookingsOf } from '#main/simulation/festival/lineup/billing';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import {
  FACILITIES,
  FACILITY_KINDS,
  PARADE_KIND,
  facilityOf,
  isDressing,
  isStage,
  SERVICE_KINDS,
  type StageKind,
} from '#shared/content/facilities';
import { COLOURS } from '#shared/content/facility';
import { isLively } from '#shared/content/genres';
import { gatesFor, servicesFor } from '#shared/festival/advice';
import { expectedAudience } from '#shared/festival/board';
import { CLOSING_SHOWTIME } from '#shared/festival/timetable';
import { areaBetween, type Cell, cellOf, cellsOf, grown, TILE_METRES, tilesIn } from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { facesAlongX, footprintOf, type Site } from '#shared/grounds/buildings';
import { gateSitesIn, inGrounds } from '#shared/grounds/plots';
import { leastBy, lengthOf } from '#shared/maths';
import { beforeOf, buildUpTo, centredOn, cornersOf, gatesAllRound, noiseAt } from './building';
import { latticeOn, type Pitch, reachOf, type SitePlan, tilesFromAudiences, tilesFromEntrances } from './site-plan';
import type { Style } from './styles';

const GROUNDS = {
  /** It builds this many times the facilities that the game advises. */
  generosity: 1.8,
  /** What is kept clear round an audience, and behind an entrance. */
  clearTiles: { audience: 3, entrance: 6 },
  /** From this crowd on, facilities stand in blocks of three. */
  blocksFrom: 2500,
  /** A set that is not the headliner's counts as this share of a surge. */
  lesserSurge: 0.6,
} as const;

/** The largest that it owns go to the first pitches. */
export function buildStages(world: World, { pitches }: SitePlan): void {
  const { pieces } = world.festival.kit;
  const kinds = FACILITY_KINDS.filter(isStage)
    .filter((kind) => kind !== PARADE_KIND)
    .toSorted((a, b) => FACILITIES[b].size.fullHouse - FACILITIES[a].size.fullHouse);
  const owned = kinds.flatMap((kind): StageKind[] =>
    Array.from({ length: kind === 'stage' ? pitches.length : (pieces[kind] ?? 0) }, () => kind),
  );
  const sites = pitches.map((pitch) => {
    // A stage that would be half empty is no gain.
    const kind = owned.find((each) => reachOf(FACILITIES[each].size.fullHouse * 0.8) <= pitch.reach) ?? 'stage';
    owned.splice(owned.indexOf(kind), 1);
    return centredOn({ kind, facing: pitch.facing }, beforeOf(pitch, -FACILITIES[kind].deep / 2));
  });
  buildUpTo(world, sites);
}

/** The stage that stands on a pitch. */
const stageOn = ({ venues }: World, { x, z }: Pitch) =>
  leastBy(venues.billedStages, ({ front }) => lengthOf(front.x / TILE_METRES - x, front.z / TILE_METRES - z));

export function buildGates(world: World, plan: SitePlan, style: Style): void {
  const { owners, bounds } = world.grounds;
  const isWalledIn = (site: Site): boolean =>
    tilesIn(grown(footprintOf(site), 2)).some((tile) => {
      const { x, z } = cellOf(tile);
      return world.forecourts.approach?.ground[tile] === Ground.closed && !inGrounds(owners, x, z);
    });
  const grouped = gateSitesIn(owners, bounds)
    .filter(({ x, z, facing }) => (facesAlongX(facing) ? z : x) % 2 === 0)
    .filter((site) => !isWalledIn(site));
  const sites = style.hasGatesAllRound
    ? gatesAllRound(world)
    : grouped.toSorted((a, b) => tilesFromEntrances(plan, a) - tilesFromEntrances(plan, b));
  buildUpTo(world, sites, gatesFor(plan.crowd) + 1);
  // The exits lie between the entrances, so that everyone has a short way out at the end of the night.
  const exits = gatesAllRound(world).filter((site) => tilesFromEntrances(plan, site) > 12);
  buildUpTo(
    world,
    exits.map((site) => ({ ...site, kind: 'emergencyExit' })),
    gatesFor(plan.crowd),
  );
}

/** Rows across an audience, nearest and most central first, since slots may run out. */
function barrierRows(pitch: Pitch, reach: number, apart: number): Site[] {
  const pieces = [];
  for (let before = 2.5; before < reach; before += apart) {
    const sections = Math.ceil(Math.sqrt((reach + 2) * (reach + 2) - before * before) / 3);
    for (let section = -sections; section < sections; section++) pieces.push({ before, aside: 3 * section + 1.5 });
  }
  return pieces
    .toSorted((a, b) => lengthOf(a.before, a.aside) - lengthOf(b.before, b.aside))
    .map(({ before, aside }) => centredOn({ kind: 'barrier', facing: pitch.facing }, beforeOf(pitch, before, aside)));
}

/** The most who are likely to push at once at a pitch. */
function surgeAt(world: World, pitch: Pitch, { crowd, pitches }: SitePlan): number {
  const bookings = bookingsOf(world.festival);
  const stageId = stageOn(world, pitch)?.id;
  const surges = bookings
    .filter((booking) => booking.stageId === stageId && isLively(booking.artist.genre))
    .map((booking) => {
      const isClosing = booking.showtime === CLOSING_SHOWTIME;
      const audience = isClosing && pitches.length === 1 ? crowd : 1.3 * expectedAudience(booking, bookings);
      return audience * booking.artist.eagerShare * (isClosing ? 1 : GROUNDS.lesserSurge);
    });
  return Math.max(0, ...surges);
}

export function buildBarriers(world: World, plan: SitePlan, { barriersFromSurge, barrierRowsApart }: Style): void {
  const rows = plan.pitches.map((pitch) => {
    const surge = surgeAt(world, pitch, plan);
    if (barriersFromSurge === 0) return barrierRows(pitch, pitch.reach + 2, barrierRowsApart);
    return surge < barriersFromSurge ? [] : barrierRows(pitch, reachOf(surge), barrierRowsApart);
  });
  // Every stage gets its two most important barriers before any gets more.
  buildUpTo(world, [...rows.flatMap((sites) => sites.slice(0, 2)), ...rows.flat()]);
}

/** The places that are clear of audiences and entrances, those nearest to an audience first. */
export function placesBeside(world: World, plan: SitePlan, apart: Cell, margin = 0): Cell[] {
  const { audience, entrance } = GROUNDS.clearTiles;
  const rank = (cell: Cell): number => tilesFromAudiences(plan, cell) + (noiseAt(cell) % 5);
  return latticeOn(world.grounds.bounds, apart, 5)
    .filter(
      (cell) =>
        tilesFromAudiences(plan, cell) > audience + margin && tilesFromEntrances(plan, cell) > entrance + margin,
    )
    .map((cell) => ({ cell, rank: rank(cell) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ cell }) => cell);
}

/** Each kind takes its turn at the next best place, so that all are spread round every audience. */
export function buildServices(world: World, plan: SitePlan): void {
  const inBlock = plan.crowd >= GROUNDS.blocksFrom ? 3 : 1;
  const places = placesBeside(world, plan, { x: 6, z: 2 * inBlock + 2 }, inBlock - 1);
  const wanted = SERVICE_KINDS.map((kind) => servicesFor(GROUNDS.generosity * plan.crowd, kind));
  const turns = SERVICE_KINDS.flatMap((kind, index) => {
    const blocks = Math.ceil(wanted[index] / inBlock);
    return Array.from({ length: 2 * blocks }, (_, block) => ({
      kind,
      due: (block + index / SERVICE_KINDS.length) / blocks,
    }));
  }).toSorted((a, b) => a.due - b.due);
  for (const [index, kind] of SERVICE_KINDS.entries()) {
    const own = places.filter((_, place) => (turns.at(place)?.kind ?? kind) === kind);
    const sites = own.flatMap(({ x, z }) =>
      Array.from({ length: inBlock }, (_, step): Site => ({ kind, facing: 'west', x, z: z - inBlock + 2 * step })),
    );
    buildUpTo(world, sites, wanted[index]);
  }
}

/** From each entrance to the nearest audience. */
export function layPaths(world: World, plan: SitePlan, style: Style): void {
  if (style.pavesEverything) return void runCommand(world, { type: 'drawPath', ...cornersOf(world.grounds.bounds) });
  const cells = plan.entrances.flatMap((entrance) => {
    const tiles = Math.max(2, tilesFromAudiences(plan, entrance) - 1);
    return [...cellsOf(grown(areaBetween(entrance, beforeOf(entrance, Math.round(tiles))), 1))];
  });
  runCommand(world, {
    type: 'paste',
    block: { surfaces: cells.map((cell) => ({ ...cell, surface: 'path' })), sites: [] },
    at: { x: 0, z: 0 },
  });
}

/** Seats go everywhere but the front of an audience. Whatever would spoil a show keeps clear of it. */
export function dress(world: World, plan: SitePlan): void {
  const sites = FACILITY_KINDS.filter(isDressing).flatMap((kind, index) => {
    const { auras = {} } = facilityOf(kind);
    const isSeat = auras.seats !== undefined;
    const apart = isSeat ? 3 : auras.light ? 8 : 7;
    const clearTiles = isSeat ? -0.7 * plan.pitches[0].reach : (auras.glare ?? 1);
    return latticeOn(world.grounds.bounds, { x: apart, z: apart }, 2 + index)
      .filter((cell) => tilesFromAudiences(plan, cell) > clearTiles && tilesFromEntrances(plan, cell) > 3)
      .filter((cell) => !isSeat || tilesFromAudiences(plan, cell) < 8)
      .map((cell): Site => ({ kind, facing: 'west', ...cell, colour: COLOURS[(cell.x + cell.z) % COLOURS.length] }));
  });
  buildUpTo(world, sites);
}
