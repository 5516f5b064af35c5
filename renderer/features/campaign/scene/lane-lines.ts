/** A line down each lane: dashed if it goes through town, and unbroken if it goes round. */

import { goesThroughTown } from '#shared/campaign/network';
import { type Area, areaBetween, cellOf } from '#shared/grid';
import type { StopView } from '#shared/protocol/campaign';
import type { Patch } from '../../../engine/patches';

const LINE_TILES = 0.42;

export const LANE_COLOURS = { throughTown: '#c04df0', roundTown: '#0fb0d8' };

/** From the middle of one tile to the middle of the next. */
function stepBetween(from: number, to: number): Area {
  const { x, z, width, depth } = areaBetween(cellOf(from), cellOf(to));
  const inset = (1 - LINE_TILES) / 2;
  return { x: x + inset, z: z + inset, width: width - 2 * inset, depth: depth - 2 * inset };
}

export const lanePatches = (stops: readonly StopView[]): Patch[] =>
  stops
    .flatMap(({ lanes }) => lanes)
    .flatMap((lane) => {
      const isDashed = goesThroughTown(lane);
      const colour = isDashed ? LANE_COLOURS.throughTown : LANE_COLOURS.roundTown;
      const steps = lane.slice(1).map((tile, step) => ({ area: stepBetween(lane[step], tile), colour, isSolid: true }));
      return steps.filter((_, step) => !isDashed || step % 4 < 2);
    });
