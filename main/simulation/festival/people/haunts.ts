/** Going to a seat, to shelter, to the silent disco, to a tent, or to wherever the crowd has been called. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { sourceAhead } from '#main/simulation/crowd/routes';
import { areaOfCell, cellOf, tileAt, tilesApart } from '#shared/grid';
import { isWalkable } from '#shared/grounds/grounds';
import { around, AuraBit, surroundingsOf } from '#shared/grounds/surroundings';
import { routeOfHaunt } from '../routes';
import type { FestivalWorld } from '../world';
import { Activity, Goal, Haunt } from './columns';
import { followRoute, keepGoal, steerTo } from './steering';

const HAUNTS = {
  /** People stop on the first tile of a haunt that holds no more than this. */
  roomOnTile: 7,
  /** What makes a tile less attractive, in tiles of walking: each unit of its density, and being a plain seat. */
  costPerDensity: 6,
  plainSeatCost: 6,
  /** The awning of a stall is shelter of a kind. */
  awningCost: 12,
  callTiles: 5,
} as const;

export const NO_HAUNT = -1;

/** By haunt. The place of a call has no aura. */
const AURA_BITS = [AuraBit.seats, AuraBit.shade, AuraBit.danceFloor, AuraBit.tents, 0];

/** Where a haunt's route leads, with the emptier tiles preferred. */
export function offerHaunt(world: FestivalWorld, haunt: number, offer: (tile: number, cost: number) => void): void {
  const { grounds, crowd, festival, venues } = world;
  const offerTile = (tile: number, cost: number): void => {
    if (isWalkable(grounds.tiles[tile]))
      offer(tile, cost + Math.round(HAUNTS.costPerDensity * crowd.smoothedDensity[tile]));
  };
  if (haunt === Haunt.call) {
    if (festival.callTile !== null)
      around(areaOfCell(cellOf(festival.callTile)), HAUNTS.callTiles, (tile) => offerTile(tile, 0));
    return;
  }
  if (haunt === Haunt.shelter && festival.incidents.length > 0) {
    for (const { approach } of venues.serviceById.values())
      for (const tile of approach) offerTile(tile, HAUNTS.awningCost);
  }
  const { auras } = surroundingsOf(grounds);
  const { x, z: top, width, depth } = grounds.bounds;
  for (let z = top; z < top + depth; z++) {
    for (let tile = tileAt(x, z), end = tile + width; tile < end; tile++) {
      if (auras[tile] & AURA_BITS[haunt])
        offerTile(
          tile,
          haunt === Haunt.rest && !(auras[tile] & (AuraBit.play | AuraBit.comfort)) ? HAUNTS.plainSeatCost : 0,
        );
    }
  }
}

/** How far it is from where someone stands, in tiles of walking. */
export const tilesToHaunt = ({ crowd: { people, routes } }: FestivalWorld, person: number, haunt: number): number =>
  routes.fields[routeOfHaunt(haunt)][tileOfPerson(people, person)] | 0;

function hasArrived({ crowd, grounds, festival }: FestivalWorld, haunt: number, tile: number): boolean {
  const isThere =
    haunt === Haunt.call
      ? tilesApart(tile, festival.callTile ?? tile) <= HAUNTS.callTiles
      : (surroundingsOf(grounds).auras[tile] & AURA_BITS[haunt]) !== 0;
  if (isThere && crowd.people.occupancy[tile] <= HAUNTS.roomOnTile) return true;
  return sourceAhead(crowd.routes.fields[routeOfHaunt(haunt)], crowd.floor, tile, 0) === tile;
}

export function headForHaunt(world: FestivalWorld, person: number, haunt: number): void {
  const { people } = world.crowd;
  const { activity, x, z } = people.columns;
  keepGoal(world, person, Goal.haunt, haunt);
  if (activity[person] === Activity.lingering) return;
  if (!hasArrived(world, haunt, tileOfPerson(people, person))) return followRoute(world, person, routeOfHaunt(haunt));
  activity[person] = Activity.lingering;
  // A step further in, which leaves the edge to whoever comes next.
  steerTo(people, person, x[person] + people.columns.headingX[person], z[person] + people.columns.headingZ[person]);
}
