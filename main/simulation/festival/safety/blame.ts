import { tileOfPerson } from '#main/simulation/crowd/people';
import { isOpenAt } from '#shared/clock';
import { Activity } from '../people/columns';
import type { FestivalWorld } from '../world';

/** The stage that most of the people on a tile are watching, or 0. The nearest stage need not be the one. */
export function stageWatchedAt({ crowd: { people }, venues, time }: FestivalWorld, tile: number): number {
  // A surge that is foreseen at a stage's front is that stage's, though its fans may not be there yet.
  const fronted = venues.billedStages.find(({ approach }) => approach.includes(tile));
  if (fronted && isOpenAt(time)) return fronted.id;

  const { activity, placeId } = people.columns;
  const watchers = new Map<number, number>();
  for (let person = 0; person < people.count; person++) {
    if (activity[person] !== Activity.watching || tileOfPerson(people, person) !== tile) continue;
    watchers.set(placeId[person], (watchers.get(placeId[person]) ?? 0) + 1);
  }
  return [...watchers].find(([, count]) => 2 * count > people.occupancy[tile])?.[0] ?? 0;
}
