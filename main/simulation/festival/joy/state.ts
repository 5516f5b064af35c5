/** The day's account of where joy was lost, from which the morning's verdict is written. */

import { z } from 'zod';
import { typedArray } from '#main/simulation/core/schemas';
import { FAN_KINDS } from '#shared/content/fans';
import { JOY_CAUSES, THOUGHTS } from '#shared/content/joy';
import { countSchema, nameSchema } from '#shared/festival/records';
import { tileSchema, WORLD_TILES } from '#shared/grid';

/** Losses are placed to within a square of this many tiles. */
const SQUARE_TILES = 10;
const SQUARES_ACROSS = WORLD_TILES / SQUARE_TILES;
export const SQUARES = SQUARES_ACROSS * SQUARES_ACROSS;

export const squareOf = (tile: number): number =>
  ((tile / WORLD_TILES / SQUARE_TILES) | 0) * SQUARES_ACROSS + (((tile % WORLD_TILES) / SQUARE_TILES) | 0);

/** Whoever has had one thought most strongly today. An `identity` of 0 is nobody. */
const witnessSchema = z.object({
  identity: countSchema,
  fan: z.enum(FAN_KINDS),
  strength: countSchema,
  tile: tileSchema,
  time: countSchema,
  artist: nameSchema,
  /** That of their whole night so far, from 0 to 1. */
  joy: z.number().min(0).max(1),
});

const sums = (length: number) => z.array(z.number()).length(length);

export const ledgerSchema = z.object({
  /** By cause, the mood that was lost, weighted by how much each moment counted. */
  lost: sums(JOY_CAUSES.length),
  /** The same by cause and then square, with a tile in that square on which it was someone's worst complaint. */
  lostInSquare: typedArray(Float32Array, JOY_CAUSES.length * SQUARES),
  tileInSquare: typedArray(Uint32Array, JOY_CAUSES.length * SQUARES),
  /** By kind of fan: how many have been here, and the sum of their mean moods. */
  heads: sums(FAN_KINDS.length),
  moods: sums(FAN_KINDS.length),
  /** By thought. */
  witnesses: z.array(witnessSchema).length(THOUGHTS.length),
});
export type Ledger = z.infer<typeof ledgerSchema>;

export const blankLedger = (): Ledger => ({
  lost: JOY_CAUSES.map(() => 0),
  lostInSquare: new Float32Array(JOY_CAUSES.length * SQUARES),
  tileInSquare: new Uint32Array(JOY_CAUSES.length * SQUARES),
  heads: FAN_KINDS.map(() => 0),
  moods: FAN_KINDS.map(() => 0),
  witnesses: THOUGHTS.map(() => ({
    identity: 0,
    fan: FAN_KINDS[0],
    strength: 0,
    tile: 0,
    time: 0,
    artist: '',
    joy: 0,
  })),
});
