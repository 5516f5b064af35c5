/** Where a team can stand, and where it stands if it has no orders. */

import { openTileNear } from '#main/simulation/crowd/paths';
import { type JobKind, JOBS, type Shift } from '#shared/content/crew';
import type { Order, Team } from '#shared/festival/state';
import { centreOfTile, TILE_METRES, tilesApart, tileUnder, WORLD_METRES } from '#shared/grid';
import { clamp, leastBy, lengthOf } from '#shared/maths';
import type { Venue } from '../grounds/venues';
import { headlineSet } from '../lineup/programme';
import type { FestivalWorld } from '../world';

/** How far before a venue's front a team stands. A gate faces outwards, so its team stands behind it. */
const POST_METRES = {
  gate: -1.5 * TILE_METRES,
  pit: TILE_METRES / 2,
  /** Before the headliner's stage, for any other team that has no orders. */
  standingBy: 24,
} as const;

/** The open tile that is nearest to a point so far before a venue's front. Below 0, that is behind it. */
export function tileBeforeVenue({ crowd }: FestivalWorld, { front, out }: Venue, metres: number): number {
  const [x, z] = [front.x + out.x * metres, front.z + out.z * metres].map((each) => clamp(each, 0, WORLD_METRES - 1));
  return openTileNear(crowd.floor, tileUnder(x, z));
}

export function venueNear<Kind extends Venue>(
  venues: Iterable<Kind>,
  tile: number,
  withinTiles: number,
): Kind | undefined {
  const { x, z } = centreOfTile(tile);
  const metresTo = ({ front }: Venue): number => lengthOf(front.x - x, front.z - z);
  const nearest = leastBy(venues, metresTo);
  return nearest && metresTo(nearest) <= withinTiles * TILE_METRES ? nearest : undefined;
}

/** The post for a job that has been asked for on a tile: at the gate or stage there. Undefined if there is none. */
export function postFor(world: FestivalWorld, job: JobKind, tile: number): number | undefined {
  const { postedAt, reachTiles } = JOBS[job];
  if (postedAt === null) return openTileNear(world.crowd.floor, tile);
  const isAtGate = postedAt === 'entrance';
  const venue = venueNear<Venue>(isAtGate ? world.venues.gates : world.venues.stageById.values(), tile, reachTiles);
  return venue && tileBeforeVenue(world, venue, isAtGate ? POST_METRES.gate : POST_METRES.pit);
}

/** A team's order for a shift, as it stands. It is set aside for as long as its gate or stage is gone. */
export function standingOrder(world: FestivalWorld, { orders }: Team, shift: Shift): Order | null {
  const order = orders[shift];
  const post = order ? postFor(world, order.job, order.post) : undefined;
  return order && post !== undefined ? { job: order.job, post } : null;
}

export const postAtGate = (world: FestivalWorld, gate: Venue): number => tileBeforeVenue(world, gate, POST_METRES.gate);

/** The oldest that no team has been told to check. A gate that is given lanes becomes the newest, and so keeps its team. */
function gateToCheck(world: FestivalWorld): Venue {
  const { venues, festival } = world;
  const posts = festival.teams.flatMap((team) => {
    const order = standingOrder(world, team, 'day');
    return order?.job === 'tickets' ? [order.post] : [];
  });
  const isChecked = ({ approach }: Venue): boolean =>
    posts.some((post) => tilesApart(post, approach[0]) <= JOBS.tickets.reachTiles);
  return venues.gates.find((gate) => !isChecked(gate)) ?? venues.gates[0];
}

/** The first team takes a gate, the second the headliner's pit, and the rest wait nearby as medics, unless they have a calling. */
export function ownChoiceOf(world: FestivalWorld, rank: number): Order {
  const { venues, festival } = world;
  if (rank === 0) return { job: 'tickets', post: postAtGate(world, gateToCheck(world)) };
  const stage = venues.stageById.get(headlineSet(festival)?.stageId ?? 0) ?? venues.billedStages.at(0);
  if (!stage) return { job: 'medics', post: postAtGate(world, venues.gates[0]) };
  const job = world.terms.crew?.at(rank)?.calling ?? (rank === 1 ? 'pit' : 'medics');
  const gate = venues.gates[rank % venues.gates.length];
  if (job === 'tickets') return { job, post: postAtGate(world, gate) };
  return { job, post: tileBeforeVenue(world, stage, job === 'pit' ? POST_METRES.pit : POST_METRES.standingBy) };
}
