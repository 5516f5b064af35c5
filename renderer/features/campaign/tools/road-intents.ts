/** What the tools that lay a road and take one up would do with a stroke. */

import type { Lands } from '#shared/campaign/lands';
import type { Land } from '#shared/campaign/network';
import { checkRoad, checkRoadRemoval, planRoad, planRoadRemoval, type Roadworks } from '#shared/campaign/roads';
import { WAYS } from '#shared/campaign/ways';
import { type Area, areaBetween, cellOf } from '#shared/grid';
import { type Message, message } from '#shared/text/message';
import type { Stroke } from '../../../input/tool';
import type { Intent } from './intent';
import { lanesGainedByRoads, warnedOfLanes } from './lane-forecast';

/** The tiles as few rectangles: runs along each row, joined where one lies exactly below another. */
export function areasOf(tiles: readonly number[]): Area[] {
  const runs: Area[] = [];
  for (const { x, z } of tiles.toSorted((a, b) => a - b).map(cellOf)) {
    const last = runs.at(-1);
    if (last?.z === z && last.x + last.width === x) last.width++;
    else runs.push({ x, z, width: 1, depth: 1 });
  }
  const areas: Area[] = [];
  for (const run of runs) {
    const above = areas.find(({ x, z, width, depth }) => x === run.x && width === run.width && z + depth === run.z);
    if (above) above.depth++;
    else areas.push(run);
  }
  return areas;
}

const sumsOf = ({ coins, spans }: Roadworks): Message[] => [
  message('townCost.coins', { count: coins }),
  ...(spans > 0 ? [message('townCost.spans', { count: spans })] : []),
];

export function toLayRoad(valley: Lands & Land, { from, to }: Stroke): Intent {
  const works = planRoad(valley, from, to);
  const refusal = checkRoad(valley, works);
  const gained = refusal ? 0 : lanesGainedByRoads(valley, [...valley.realm.roads, ...works.tiles]);
  return {
    command: { type: 'layRoad', from, to },
    area: areaBetween(from, to),
    parts: areasOf(works.tiles),
    refusal,
    hint: message('townIntent.layRoad', {
      spans: works.spans,
      cost: sumsOf(works),
      lanes: gained,
      tickets: gained * WAYS.ticketsPerLane,
    }),
  };
}

export function toTakeUpRoad(valley: Lands & Land, { from, to }: Stroke): Intent {
  const works = planRoadRemoval(valley, from, to);
  const refusal = checkRoadRemoval(works);
  const lost = refusal ? 0 : Math.abs(lanesGainedByRoads(valley, works.left));
  return {
    command: { type: 'removeRoad', from, to },
    area: areaBetween(from, to),
    parts: areasOf(works.tiles),
    refusal,
    hint: warnedOfLanes(message('townIntent.takeUpRoad', { refund: sumsOf(works) }), lost),
  };
}
