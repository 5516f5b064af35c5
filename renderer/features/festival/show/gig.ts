import { isOpenAt } from '#shared/clock';
import type { Genre } from '#shared/content/genres';
import type { Point } from '#shared/grid';
import type { Grounds } from '#shared/grounds/grounds';
import { clamp } from '#shared/maths';
import type { Hud } from '#shared/protocol/snapshot';
import type { Triple } from '../../../engine/models/kit';
import type { Placement } from '../../../engine/props';
import { relief } from '../../../engine/relief';
import { STAGE_SIZES, type StageSize } from '../models/stage-sizes';
import { placementOf } from '../scene/buildings';

/** A stage that is lit. */
export interface Gig extends Placement {
  id: number;
  size: StageSize;
  genre: Genre;
  /** Otherwise the band has yet to come on, or has been interrupted. */
  isPlaying: boolean;
  /** How far its lights are thrown. They reach further for a larger festival. */
  reachMetres: number;
}

const LEAST_REACH_METRES = 17;

/** A billed stage is lit for its sets, and an open stage for as long as the festival is open. */
export function gigsOf(grounds: Grounds, { stages, time, shutDown, maxAttendeesEver }: Hud): Gig[] {
  return stages.flatMap(({ id, state, artist, billed, isInterrupted }) => {
    const stage = grounds.buildingById.get(id);
    const size = stage && STAGE_SIZES[stage.kind];
    if (shutDown || !size || (billed ? state === 'idle' : !isOpenAt(time))) return [];
    const reachMetres = clamp(0.7 * Math.sqrt(maxAttendeesEver), LEAST_REACH_METRES, size.throwMetres);
    const isPlaying = state !== 'announcing' && !isInterrupted;
    return [{ ...placementOf(stage), id, size, genre: artist?.genre ?? 'folk', isPlaying, reachMetres }];
  });
}

/** From a model's own space to the ground. */
export const groundUnder = ({ x, z, facing }: Placement, [aside, , ahead]: Triple): Point => ({
  x: x + facing.z * aside + facing.x * ahead,
  z: z - facing.x * aside + facing.z * ahead,
});

/** A point of a model as a shader's `place`: where it is in the world, and the angle that the model faces. */
export function placeOf(placement: Placement, point: Triple): number[] {
  const { x, z } = groundUnder(placement, point);
  return [
    x,
    point[1] + (placement.floorMetres ?? relief.metresAt(placement)),
    z,
    Math.atan2(placement.facing.x, placement.facing.z),
  ];
}
