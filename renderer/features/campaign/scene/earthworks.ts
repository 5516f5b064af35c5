/** How the ways and a flood are painted on the land. */

import { type Built, type Land, streetsOf, vergeOf } from '#shared/campaign/network';
import { settledPlots } from '#shared/campaign/realm';
import { FIXED_STOPS, RAILWAY, STATION_HOUSE } from '#shared/campaign/ways';
import { Terrain } from '#shared/content/terrain';
import { lotOf } from '#shared/content/town-buildings';
import { type Area, cellOf, neighboursOf, tilesIn } from '#shared/grid';
import { inGrounds } from '#shared/grounds/plots';
import type { CampaignView } from '#shared/protocol/campaign';
import type { Earthworks } from '../../festival';

/** From 0 to 255: the verge is only trodden, but the coaches' drive is bare earth. */
const WEAR = { verge: 70, drive: 255 };
/** The water spreads this many tiles from its bed, give or take `wander`, and leaves mud for `mud` more. */
const FLOOD_TILES = { water: 4, wander: 1.2, mud: 1.5 };

export const COACH_PARK = FIXED_STOPS[0].area;
/** Coaches stand behind the ground on which their passengers step down. */
export const COACH_BAYS: Area = { ...COACH_PARK, x: COACH_PARK.x - 6, width: 6 };
export const PLATFORM = FIXED_STOPS[1].area;

const isOutside = ({ owners }: Land, tile: number): boolean => !inGrounds(owners, cellOf(tile).x, cellOf(tile).z);

/** A road stays in the realm's books under a building or the grounds, but is neither walked on nor seen. */
export function roadsInSight({ town, realm }: Built, land: Land): number[] {
  const builtOn = new Set(town.buildings.map(lotOf).flatMap(tilesIn));
  return realm.roads.filter((tile) => !builtOn.has(tile) && isOutside(land, tile));
}

/** The water and mud of a flood, by tile. */
function floodOver(land: Land): Map<number, number> {
  const { water, wander, mud } = FLOOD_TILES;
  const fromRiver = new Map<number, number>();
  land.terrain.forEach((kind, tile) => kind === Terrain.water && fromRiver.set(tile, 0));
  const flood = new Map<number, number>();
  // A map's iterator also visits what is added during the loop, so it serves as the queue of a breadth-first search.
  for (const [tile, tiles] of fromRiver) {
    const { x, z } = cellOf(tile);
    const reach = water + wander * Math.sin(x / 5 + z / 3);
    if (tiles > reach + mud || !isOutside(land, tile)) continue;
    flood.set(tile, tiles <= reach ? Terrain.water : Terrain.mud);
    for (const next of neighboursOf(tile)) if (!fromRiver.has(next)) fromRiver.set(next, tiles + 1);
  }
  return flood;
}

/** `track` is the coaches' drive. Whatever fans can still walk on in a flood is left dry. */
export function earthworksOf(
  campaign: Built & Pick<CampaignView, 'areBridgesClosed'>,
  land: Land,
  track: Area,
): Earthworks {
  const isDry = (tile: number): boolean => land.terrain[tile] !== Terrain.water;
  const [roads, verge, drive] = [roadsInSight(campaign, land).filter(isDry), vergeOf(land), tilesIn(track)];
  const tarred = [COACH_PARK, COACH_BAYS].flatMap(tilesIn);
  const railway = [RAILWAY, STATION_HOUSE, PLATFORM].flatMap(tilesIn);
  const cleared = new Set([...roads, ...tarred, ...verge, ...drive, ...railway]);
  const cover = campaign.areBridgesClosed ? floodOver(land) : new Map<number, number>();
  for (const tile of [...cleared, ...streetsOf(settledPlots(campaign.realm), land)].filter(isDry)) cover.delete(tile);
  for (const tile of tarred) cover.set(tile, Terrain.road);
  for (const tile of tilesIn(PLATFORM)) cover.set(tile, Terrain.paving);
  const worn = new Map<number, number>();
  for (const tile of verge) if (isOutside(land, tile)) worn.set(tile, WEAR.verge);
  for (const tile of drive) worn.set(tile, WEAR.drive);
  return { roads, cover, worn, cleared, isFlooded: campaign.areBridgesClosed };
}
