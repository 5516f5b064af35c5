/** Turns a world into the bytes inside a save or a replay, and back. */

import { createHash } from 'node:crypto';
import { ImpossibleWorldError, restoreWorld } from '#main/simulation/game/saving/restore';
import { savedWorldOf } from '#main/simulation/game/saving/saved-world';
import type { World } from '#main/simulation/game/world';
import { message } from '#shared/text/message';
import { decodeDocument, encodeDocument } from './document';
import { BadFileError } from './errors';
import { FORMAT_VERSION, migrate } from './migrations';

export const encodeWorld = (world: World): Uint8Array => encodeDocument(savedWorldOf(world));

export function decodeWorld(bytes: Uint8Array, formatVersion = FORMAT_VERSION): World {
  try {
    return restoreWorld(migrate(decodeDocument(bytes), formatVersion));
  } catch (error) {
    if (!(error instanceof ImpossibleWorldError)) throw error;
    throw new BadFileError(message('cause.impossibleGame', { detail: error.message }), { cause: error });
  }
}

/** Covers the whole simulation state. */
export const hashOf = (world: World): string =>
  createHash('sha256').update(encodeWorld(world)).digest('hex').slice(0, 32);
