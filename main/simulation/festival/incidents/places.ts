/** Where an incident happens. It picks the place at which it will matter. */

import { between, pick, type Random } from '#main/simulation/core/random';
import { openTileNear } from '#main/simulation/crowd/paths';
import { tileOfPerson } from '#main/simulation/crowd/people';
import type { IncidentKind } from '#shared/content/incidents';
import { NEED_KINDS } from '#shared/content/needs';
import type { Incident } from '#shared/festival/state';
import { areaOfCell, cellOf, cellsOf, grown, inWorld, tileAt, tilesApart } from '#shared/grid';
import { inInterior, onPerimeter } from '#shared/grounds/plots';
import { leastBy, sumOf } from '#shared/maths';
import { tileBeforeVenue } from '../crew/posts';
import { queueAt } from '../facilities/queues';
import type { Venue } from '../grounds/venues';
import { headlineSet } from '../lineup/programme';
import type { FestivalWorld } from '../world';

const PLACES = {
  beforeStageMetres: 8,
  /** A quiet place to send people to is about this far off, and is judged by the tiles within `glanceTiles` of it. */
  quietTilesAway: 20,
  glanceTiles: 4,
} as const;

export type Place = Pick<Incident, 'tile' | 'buildingId'>;

/** Of the stages that will have a set on at a time: the one whose set has the most fans, or the fewest. */
function stageBySize({ festival, venues }: FestivalWorld, time: number, sign: number): Venue | undefined {
  const sets = festival.sets.filter(
    ({ start, end, stageId }) => start <= time && end > time && venues.stageById.has(stageId),
  );
  return venues.stageById.get(leastBy(sets, ({ crowd }) => -sign * crowd)?.stageId ?? 0);
}

function gapInFence({ grounds: { owners, bounds }, venues }: FestivalWorld, random: Random): number | undefined {
  const byFence = [...cellsOf(bounds)].filter(
    ({ x, z }) =>
      venues.reachable[tileAt(x, z)] &&
      inInterior(owners, x, z) &&
      [-1, 1].some((step) => onPerimeter(owners, x + step, z) || onPerimeter(owners, x, z + step)),
  );
  const cell = byFence.length > 0 ? pick(random, byFence) : undefined;
  return cell && tileAt(cell.x, cell.z);
}

/** Undefined if the grounds have nothing that it could happen to. */
export function placeFor(world: FestivalWorld, { at }: IncidentKind, time: number, random: Random): Place | undefined {
  const { venues, festival, crowd } = world;
  const before = (venue: Venue | undefined, metres: number): Place | undefined =>
    venue && { tile: tileBeforeVenue(world, venue, metres), buildingId: venue.id };
  const on = (tile: number | undefined): Place | undefined =>
    tile === undefined ? undefined : { tile, buildingId: 0 };
  switch (at) {
    case 'busiestStage':
    case 'quietestStage':
      return before(stageBySize(world, time, at === 'busiestStage' ? 1 : -1), PLACES.beforeStageMetres);
    case 'headliner':
      return before(venues.stageById.get(headlineSet(festival)?.stageId ?? 0), PLACES.beforeStageMetres);
    case 'crowd':
      return on(tileOfPerson(crowd.people, Math.floor(between(random, 0, crowd.people.count))));
    case 'fence':
      return on(gapInFence(world, random));
    case 'entrance':
      return before(pick(random, venues.gates), -3);
    default: {
      const services = venues.servicesByNeed[NEED_KINDS.indexOf(at)].filter(({ cutOff }) => !cutOff);
      return before(
        leastBy(services, ({ id }) => -(queueAt(world, id)?.serving.length ?? 0)),
        1,
      );
    }
  }
}

/** The emptiest of the places round about that can be walked to. */
export function quietPlaceFrom({ crowd, venues }: FestivalWorld, from: number): number {
  const { x, z } = cellOf(from);
  const candidates = [...cellsOf({ x: -1, z: -1, width: 3, depth: 3 })]
    .map((step) => ({ x: x + step.x * PLACES.quietTilesAway, z: z + step.z * PLACES.quietTilesAway }))
    .filter((cell) => inWorld(cell.x, cell.z))
    .map((cell) => openTileNear(crowd.floor, tileAt(cell.x, cell.z)))
    .filter((tile) => venues.reachable[tile] && tilesApart(tile, from) > PLACES.quietTilesAway / 2);
  const crowding = (tile: number): number =>
    sumOf([...cellsOf(grown(areaOfCell(cellOf(tile)), PLACES.glanceTiles))], (cell) =>
      venues.reachable[tileAt(cell.x, cell.z)] ? crowd.people.occupancy[tileAt(cell.x, cell.z)] : 1,
    );
  return leastBy(candidates, crowding) ?? from;
}
