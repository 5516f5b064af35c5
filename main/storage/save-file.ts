import { summaryOf } from '#main/simulation/game/views/summary';
import type { World } from '#main/simulation/game/world';
import { MAX_THUMBNAIL_BYTES, type SaveHeader, saveHeaderSchema } from '#shared/player/saves';
import { message } from '#shared/text/message';
import { compress, type Container, decompress, openContainer, sealContainer } from './container';
import { BadFileError } from './errors';
import { FORMAT_VERSION } from './migrations';
import { decodeWorld, encodeWorld } from './world-bytes';

export const SAVE_EXTENSION = '.evsave';

/** A save whose checksum and header are good. What is inside has not been looked at. */
export interface SaveFile extends Container {
  header: SaveHeader;
}

export async function createSaveFile(header: SaveHeader, thumbnail: Uint8Array, state: Uint8Array): Promise<SaveFile> {
  return { formatVersion: FORMAT_VERSION, header, thumbnail, compressed: await compress(state) };
}

export const encodeSaveFile = (save: SaveFile): Uint8Array => sealContainer('save', save);

export function decodeSaveFile(bytes: Uint8Array): SaveFile {
  const container = openContainer('save', bytes);
  const header = saveHeaderSchema.safeParse(container.header).data;
  if (!header || container.thumbnail.length > MAX_THUMBNAIL_BYTES)
    throw new BadFileError(message('cause.garbledHeader'));
  return { ...container, header };
}

export const worldIn = async ({ compressed, formatVersion }: SaveFile): Promise<World> =>
  decodeWorld(await decompress(compressed), formatVersion);

/** A named save with no thumbnail, for tools that have no window and no saves folder. */
export async function encodeHeadlessSave(
  world: World,
  { title, runId, savedAtMs }: Pick<SaveHeader, 'title' | 'runId' | 'savedAtMs'>,
): Promise<Uint8Array> {
  const header: SaveHeader = { title, kind: 'named', runId, savedAtMs, order: savedAtMs, summary: summaryOf(world) };
  return encodeSaveFile(await createSaveFile(header, new Uint8Array(), encodeWorld(world)));
}
