import { neighboursOf } from '../grid';

/** The shortest way to `home` from the nearest goal or, if no goal can be reached, from the furthest tile that can. */
export function wayTo(home: number, isOpen: (tile: number) => boolean, isGoal: (tile: number) => boolean): number[] {
  const onward = new Map([[home, -1]]);
  let from = home;
  // A map's iterator also visits what is added during the loop, so it serves as the queue of a breadth-first search.
  for (from of onward.keys()) {
    if (isGoal(from)) break;
    for (const next of neighboursOf(from)) if (isOpen(next) && !onward.has(next)) onward.set(next, from);
  }
  const way = [];
  for (let tile = from; tile >= 0; tile = onward.get(tile) ?? -1) way.push(tile);
  return way;
}
