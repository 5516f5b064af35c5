/** The pictures and films that the window makes for the player to share. */

import { z } from 'zod';

export const PICTURE_TYPES = ['png', 'webm', 'gif'] as const;
export type PictureType = (typeof PICTURE_TYPES)[number];

const MAX_PICTURE_BYTES = 200_000_000;

export const pictureSchema = z.object({
  type: z.enum(PICTURE_TYPES),
  /** The file name that the dialog suggests. */
  title: z.string().max(400),
  bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_PICTURE_BYTES),
});
export type PictureFile = z.infer<typeof pictureSchema>;

/** A day that is being played again for a time-lapse. */
export interface Reel {
  day: number;
  frames: number;
}
