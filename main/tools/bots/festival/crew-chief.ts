/** Posts a planner's crew: gates first by day, and the pit and the ways out by night. */

import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { type JobKind, JOBS, SHIFTS } from '#shared/content/crew';
import { type Cell, cellOf, tilesApart } from '#shared/grid';
import { countOf, leastBy } from '#shared/maths';
import { beforeOf } from './building';
import type { SitePlan } from './site-plan';

interface Post {
  job: JobKind;
  at: Cell;
}

/** The fewest posts that reach all of some tiles, the one that reaches most first. */
function postsOver(tiles: readonly number[], job: JobKind, most: number): Post[] {
  const reach = JOBS[job].reachTiles - 1;
  const posts: Post[] = [];
  for (let left = tiles; left.length > 0 && posts.length < most;) {
    const open = left;
    const best = leastBy(open, (tile) => -countOf(open, (other) => tilesApart(tile, other) <= reach)) ?? open[0];
    posts.push({ job, at: cellOf(best) });
    left = open.filter((tile) => tilesApart(tile, best) > reach);
  }
  return posts;
}

export function postCrew(world: World, { pitches: [main] }: SitePlan): void {
  const { venues, festival } = world;
  const count = festival.teams.length;
  const rounded = ({ x, z }: Cell): Cell => ({ x: Math.round(x), z: Math.round(z) });
  const gates = postsOver(
    venues.gates.map(({ approach }) => approach[0]),
    'tickets',
    count,
  );
  const counters = [...new Set(venues.serviceById.values())].flatMap(({ approach }) => approach.slice(0, 1));
  const queues = postsOver(counters, 'stewards', count);
  const pit: Post = { job: 'pit', at: rounded(beforeOf(main, 1)) };
  const medics: Post = { job: 'medics', at: rounded(beforeOf(main, main.reach)) };
  const posts = {
    day: [...gates, ...queues.slice(0, 1), medics, ...queues.slice(1)],
    night: [pit, medics, ...queues, ...gates],
  };
  for (const shift of SHIFTS) {
    // Where the teams are not all alike, each post goes to the best at it of those that are left.
    const free = new Set(festival.teams.keys());
    for (const order of posts[shift].slice(0, count)) {
      const team = leastBy(free, (rank) => -(world.terms.crew?.at(rank)?.skills[order.job] ?? 1)) ?? 0;
      free.delete(team);
      runCommand(world, { type: 'postCrew', team, shift, order });
    }
  }
}
