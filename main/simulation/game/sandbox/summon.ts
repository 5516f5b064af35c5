/** Putting a crowd on the grounds at once. They are the day's own ticket holders, who then need no coach. */

import { fraction } from '#main/simulation/core/random';
import { countIn } from '#main/simulation/festival/entry/admission';
import { welcome } from '#main/simulation/festival/people/attendee';
import { plainTicket, ticketFor } from '#main/simulation/festival/people/fans';
import { groupSizeFrom } from '#main/simulation/festival/people/groups';
import type { StageSet } from '#main/simulation/festival/state';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { dayAt } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { dayOfBill } from '#shared/festival/timetable';
import { TILE_COUNT } from '#shared/grid';
import { sumOf } from '#shared/maths';

/** The grounds count as full at this many people for each tile. A group is set down only on a tile that holds fewer. */
const PEOPLE_PER_TILE = 8;

const reachableTiles = new WeakMap<Uint8Array, number[]>();

function tilesToStandOn({ venues: { reachable } }: FestivalWorld): number[] {
  const tiles =
    reachableTiles.get(reachable) ??
    Array.from({ length: TILE_COUNT }, (_, tile) => tile).filter((tile) => reachable[tile]);
  reachableTiles.set(reachable, tiles);
  return tiles;
}

export const roomToSummon = (world: FestivalWorld): number =>
  Math.max(0, Math.min(MAX_ATTENDEES, PEOPLE_PER_TILE * tilesToStandOn(world).length) - world.crowd.people.count);

function placeWithRoom(world: FestivalWorld, tiles: readonly number[]): number {
  let place = Math.floor(fraction(world.festival.random.attendees) * tiles.length);
  while (world.crowd.people.occupancy[tiles[place]] >= PEOPLE_PER_TILE) place = (place + 1) % tiles.length;
  return tiles[place];
}

function summonFansOf(world: FestivalWorld, set: StageSet | undefined, fans: number): void {
  const tiles = tilesToStandOn(world);
  const first = set?.arrived ?? 0;
  for (let place = first; place < first + fans;) {
    const ticket = set ? ticketFor(world, set, place) : plainTicket(0, false);
    const [tile, end] = [placeWithRoom(world, tiles), Math.min(first + fans, place + groupSizeFrom(place))];
    for (; place < end; place++) countIn(world, welcome(world, tile, ticket), true, 0);
  }
  world.festival.today.ticketHolders += fans;
  if (!set) return;
  set.arrived += fans;
  set.crowd = Math.max(set.crowd, set.arrived);
}

/** They are shared among the sets that are on or to come, by each one's draw. There must be room for them. */
export function summonCrowd(world: FestivalWorld, people: number): void {
  const { festival, time } = world;
  const sets = festival.sets.filter(
    ({ bill, end, stageId }) => dayOfBill(bill) === dayAt(time) && end > time && stageId,
  );
  let [left, draw] = [people, sumOf(sets, ({ crowd }) => crowd + 1)];
  for (const set of sets) {
    const fans = Math.round((left * (set.crowd + 1)) / draw);
    [left, draw] = [left - fans, draw - set.crowd - 1];
    summonFansOf(world, set, fans);
  }
  summonFansOf(world, undefined, left);
}
