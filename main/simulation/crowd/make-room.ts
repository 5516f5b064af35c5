/** Moves people out of the way of something that has just been built on them. */

import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { neighboursOf } from '#shared/grid';
import { type Crowd, setDownOn } from './crowd';
import { type Floor, Footing } from './floor';
import { tileOfPerson } from './people';

/** Tiles in order of steps from `start`, going only where `canCross` allows. */
function* spreadingFrom(start: number, canCross: (tile: number) => boolean): Generator<number> {
  // A set's iterator also visits what is added while it runs, so this is the queue and the visited list in one.
  const found = new Set([start]);
  for (const tile of found) {
    yield tile;
    for (const next of neighboursOf(tile)) if (canCross(next)) found.add(next);
  }
}

/**
 * Tiles to put displaced people on, nearest first. A tile is given once for each person that it can safely take.
 * Tiles on their own side of the walls that stood before the edit come first, so that nobody is lifted over a fence.
 */
function* placesNear(start: number, { floor, people }: Crowd, before: Floor): Generator<number> {
  const sameSideOfOldWalls = (tile: number): boolean => before.footing[tile] !== Footing.blocked;
  for (const canCross of [sameSideOfOldWalls, () => true]) {
    for (const tile of spreadingFrom(start, canCross)) {
      if (floor.footing[tile] === Footing.blocked) continue;
      while (people.occupancy[tile] < PEOPLE_PER_TILE.warning - 1) yield tile;
    }
  }
  // The grounds are packed from fence to fence; still, nobody may be left inside a wall.
  const anyOpenTile = floor.footing.findIndex((footing) => footing !== Footing.blocked);
  for (;;) yield anyOpenTile;
}

/** Moves everyone who has been built on to the nearest tile with room for them. */
export function moveAside(crowd: Crowd, before: Floor): void {
  const searches = new Map<number, Generator<number>>();
  for (let person = 0; person < crowd.people.count; person++) {
    const tile = tileOfPerson(crowd.people, person);
    if (crowd.floor.footing[tile] !== Footing.blocked) continue;
    const search = searches.get(tile) ?? placesNear(tile, crowd, before);
    searches.set(tile, search);
    const place = search.next();
    if (!place.done) setDownOn(crowd, person, place.value);
  }
}
