import { type Area, type Facing, STEPS } from '#shared/grid';

/** The strip, so many tiles wide, along the inside of one side of an area. */
export function edgeOf({ x, z, width, depth }: Area, side: Facing, tiles: number): Area {
  const step = STEPS[side];
  return step.x === 0
    ? { x, z: step.z < 0 ? z : z + depth - tiles, width, depth: tiles }
    : { x: step.x < 0 ? x : x + width - tiles, z, width: tiles, depth };
}
