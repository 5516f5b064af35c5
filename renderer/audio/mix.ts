/** What should be heard, as plain data, and how loud a place is from where the camera is. */

import type { Genre } from '#shared/content/genres';
import type { Point } from '#shared/grid';
import { clamp } from '#shared/maths';
import type { Shown } from '../link/store';
import type { Ambience } from './files';
import type { Level } from './loop';

/** A sound is half as loud from this far away. */
const HALF_LOUD_METRES = 55;
/** The ear is this share of the view's height above the ground. */
const EAR_HEIGHT = 0.4;
const WIDEST_PAN = 0.75;

/** Where the player listens from. The camera's view fits this shape. */
export interface Ear {
  centre: Point;
  right: Point;
  viewMetres: number;
}

export function levelAt({ x, z }: Point, { centre, right, viewMetres }: Ear): Level {
  const [dx, dz] = [x - centre.x, z - centre.z];
  const metres = Math.hypot(dx, dz, EAR_HEIGHT * viewMetres);
  const pan = clamp((dx * right.x + dz * right.z) / (0.8 * viewMetres), -1, 1) * WIDEST_PAN;
  return { gain: 1 / (1 + (metres / HALF_LOUD_METRES) ** 1.5), pan };
}

export interface Music extends Level {
  genre: Genre;
}

export interface Mix {
  music: Music | undefined;
  /** Each from 0 to 1. Those left out are silent. */
  ambience: Partial<Record<Ambience, number>>;
  /** Everything is turned down, as it is while the game is paused. */
  isHushed: boolean;
}

/** `heard` is the music that is playing now. */
export type Mixer = (shown: Shown, heard: Genre | undefined) => Mix;
