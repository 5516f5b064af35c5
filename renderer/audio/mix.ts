/** What should be heard, as plain data, and how loud a place is from where the camera is. */

import type { Genre } from '#shared/content/genres';
import type { Point } from '#shared/grid';
import { clamp } from '#shared/maths';
import type { Shown } from '../link/store';
import type { Ambience } from './files';

/** A sound is half as loud from this far away. */
const HALF_LOUD_METRES = 55;
/** The ear is this share of the view's height above the ground. */
const EAR_HEIGHT = 0.4;
const WIDEST_PAN = 0.75;
/** Air and bodies take the treble first. From this far away, a sound has lost its top octave. */
const MUFFLING = { metres: 34, clearHertz: 18_000, leastHertz: 300 };

export interface Level {
  gain: number;
  /** From −1 on the left to 1 on the right. */
  pan: number;
  /** Nothing much higher than this is heard. */
  hertz: number;
}

export const CLOSE_BY: Level = { gain: 1, pan: 0, hertz: MUFFLING.clearHertz };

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
  const hertz = Math.max(MUFFLING.leastHertz, MUFFLING.clearHertz / (1 + (metres / MUFFLING.metres) ** 3));
  return { gain: 1 / (1 + (metres / HALF_LOUD_METRES) ** 1.5), pan, hertz };
}

export interface Music extends Level {
  /** Names one set on one stage. */
  id: string;
  genre: Genre;
  /** There are enough people to sing along. */
  hasCrowd: boolean;
}

export interface Mix {
  /** The first is the one that is danced to. */
  music: Music[];
  /** Each from 0 to 1. Those left out are silent. */
  ambience: Partial<Record<Ambience, number>>;
  /** Everything is turned down, as it is while the game is paused. */
  isHushed: boolean;
}

/** `heard` is the id of the music that is danced to now. */
export type Mixer = (shown: Shown, heard: string | undefined) => Mix;
