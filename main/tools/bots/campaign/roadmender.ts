/** The bot that lays roads: a lane at a time from the stops to the fence, and a track to each outpost that has none. */

import { countryOf } from '#main/simulation/campaign/country';
import type { Campaign } from '#main/simulation/campaign/state';
import { waysLimitOf } from '#main/simulation/campaign/terms';
import { laneCount, surveyOf } from '#main/simulation/campaign/ways/survey';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { isStreet } from '#shared/campaign/lots';
import type { Settlement } from '#shared/campaign/realm';
import { checkRoad, planRoad } from '#shared/campaign/roads';
import { STOP_LANES, WAYS } from '#shared/campaign/ways';
import { Terrain } from '#shared/content/terrain';
import {
  areaOfCell,
  areaOfPlot,
  type Cell,
  cellOf,
  grown,
  neighboursOf,
  overlaps,
  plotAt,
  tilesIn,
} from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { LANE, valleyArea } from '#shared/grounds/valley';
import { sumOf } from '#shared/maths';

/** What it reckons for a tile. A new lane keeps beside an old one, so that they make one wide road. */
const COSTS = { way: 1, meadow: 3, trees: 6, water: 8, alone: 2 };

/** The cheapest chain of tiles from any start to a goal. `costOf` is Infinity where it cannot go. */
function cheapestWay(
  starts: readonly number[],
  isGoal: (tile: number) => boolean,
  costOf: (tile: number) => number,
): number[] {
  const cameFrom = new Map<number, number>();
  // The costs are small whole numbers, so the tiles wait in a list for each total.
  const waiting: [number, number][][] = [starts.map((tile) => [tile, -1])];
  for (let total = 0; total < waiting.length; total++) {
    for (const [tile, from] of waiting[total] ?? []) {
      if (cameFrom.has(tile)) continue;
      cameFrom.set(tile, from);
      if (isGoal(tile)) {
        const way = [];
        for (let step = tile; step >= 0; step = cameFrom.get(step) ?? -1) way.unshift(step);
        return way;
      }
      for (const next of neighboursOf(tile)) {
        const cost = cameFrom.has(next) ? Infinity : costOf(next);
        if (cost < Infinity) (waiting[total + cost] ??= []).push([next, tile]);
      }
    }
  }
  return [];
}

function costsOver(world: World, campaign: Campaign, taken: ReadonlySet<number>): (tile: number) => number {
  const [{ terrain }, { ground }] = [world.grounds, surveyOf(campaign, world.grounds)];
  const [valley, claimed] = [valleyArea(campaign.size), campaign.realm.groundsClaims];
  return (tile) => {
    const cell = cellOf(tile);
    if (taken.has(tile) || ground[tile] === Ground.closed) return Infinity;
    if (ground[tile] !== Ground.country) return COSTS.way;
    if (!overlaps(areaOfCell(cell), valley) || claimed.includes(plotAt(cell.x, cell.z))) return Infinity;
    const alone = neighboursOf(tile).some((next) => taken.has(next)) ? 0 : COSTS.alone;
    if (terrain[tile] === Terrain.water) return campaign.realm.spans > 0 ? COSTS.water + alone : Infinity;
    return terrain[tile] === Terrain.rock
      ? Infinity
      : alone + (terrain[tile] === Terrain.trees ? COSTS.trees : COSTS.meadow);
  };
}

/** Lays the whole way, a straight stretch at a time, or none of it if it cannot be paid for. */
function pave(world: World, campaign: Campaign, way: readonly number[]): boolean {
  const stretches: { from: Cell; to: Cell }[] = [];
  for (const cell of way.map(cellOf)) {
    const last = stretches.at(-1);
    const isInLine = (axis: 'x' | 'z'): boolean => last?.from[axis] === cell[axis] && last.to[axis] === cell[axis];
    if (last && (isInLine('x') || isInLine('z'))) last.to = cell;
    else stretches.push({ from: cell, to: cell });
  }
  const lands = countryOf(world, campaign);
  const plans = stretches.map(({ from, to }) => planRoad(lands, from, to));
  const whole = {
    tiles: plans.flatMap(({ tiles }) => tiles),
    coins: sumOf(plans, ({ coins }) => coins),
    spans: sumOf(plans, ({ spans }) => spans),
  };
  if (checkRoad(lands, whole)) return false;
  for (const stretch of stretches) runCommand(world, { type: 'layRoad', ...stretch });
  return true;
}

function addLane(world: World, campaign: Campaign): boolean {
  const survey = surveyOf(campaign, world.grounds);
  const taken = new Set(survey.stops.flatMap(({ lanes }) => lanes.flat()));
  const verge = grown(world.grounds.bounds, WAYS.vergeTiles);
  const isAtVerge = (tile: number): boolean =>
    survey.ground[tile] === Ground.way && overlaps(areaOfCell(cellOf(tile)), verge);
  // Fans who come through town spend there, so the stops whose lanes do that are widened first.
  return survey.stops
    .filter(({ pinch }) => pinch !== null)
    .toSorted((a, b) => b.lanesInTown - a.lanesInTown)
    .some(({ tiles }) => {
      const starts = tiles.filter((tile) => !taken.has(tile));
      const way = cheapestWay(starts, isAtVerge, costsOver(world, campaign, taken));
      return pave(world, campaign, way) && laneCount(surveyOf(campaign, world.grounds)) > laneCount(survey);
    });
}

export function widenWays(world: World, campaign: Campaign, tickets: number): void {
  while (waysLimitOf(surveyOf(campaign, world.grounds)).value < tickets && addLane(world, campaign));
}

/** About what a lane takes to cross the river. */
const SPANS_PER_BRIDGE = 8;

/** Whether the station could keep more lanes busy than there are bridges and spans for. */
export const needsSpans = (world: World, campaign: Campaign): boolean =>
  campaign.realm.spans < SPANS_PER_BRIDGE &&
  surveyOf(campaign, world.grounds).stops.some(({ kind, pinch }) => kind === 'station' && pinch !== null);

export function linkSettlement(world: World, campaign: Campaign, settlement: Settlement): void {
  const { ground, stops } = surveyOf(campaign, world.grounds);
  const linked = new Set(stops.flatMap(({ lanes }) => lanes.flat()));
  const streets = settlement.claimedTerritories
    .flatMap((plot) => tilesIn(areaOfPlot(plot)))
    .filter((tile) => ground[tile] === Ground.way && isStreet(cellOf(tile)));
  pave(
    world,
    campaign,
    cheapestWay(streets, (tile) => linked.has(tile), costsOver(world, campaign, new Set())),
  );
}

/** What the stops that there are could bring. With no spans in hand, the station has all the lanes that it can have. */
export const ticketsWithWidestWays = (world: World, campaign: Campaign): number =>
  WAYS.ticketsPerLane *
  sumOf(surveyOf(campaign, world.grounds).stops, ({ kind, lanes }) =>
    kind === 'station' && campaign.realm.spans === 0 ? lanes.length : STOP_LANES[kind],
  );

/** Breaks the lane from the coach park, so that every fan comes from the station and spends in town on the way. */
export function leadAllThroughTown(world: World, campaign: Campaign): void {
  if (surveyOf(campaign, world.grounds).stops.every(({ lanes, lanesInTown }) => lanes.length === lanesInTown)) return;
  const x = valleyArea('small').x;
  runCommand(world, { type: 'removeRoad', from: { x, z: LANE.z }, to: { x, z: LANE.z + LANE.depth - 1 } });
}
