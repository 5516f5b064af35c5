/**
 * The outside of every save and replay:
 *
 * | Bytes | Holds                                                 |
 * | ----- | ----------------------------------------------------- |
 * | 8     | `ENCORESV` for a save, `ENCORERP` for a replay        |
 * | 4     | The format version                                    |
 * | 3 × 4 | The lengths of the next three parts                   |
 * |       | A JSON header; a JPEG thumbnail; the gzipped contents |
 * | 32    | The SHA-256 of all that comes before                  |
 */

import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { message } from '#shared/text/message';
import { bytesOf } from './document';
import { BadFileError, codeOf } from './errors';
import { FORMAT_VERSION } from './migrations';

const MEBIBYTE = 2 ** 20;
export const MAX_FILE_BYTES = 32 * MEBIBYTE;
const MAX_CONTENT_BYTES = 64 * MEBIBYTE;
const MAX_HEADER_BYTES = 64 * 1024;

const MAGIC = { save: 'ENCORESV', replay: 'ENCORERP' } as const;
type ContainerKind = keyof typeof MAGIC;

const PREAMBLE_BYTES = 24;
const CHECKSUM_BYTES = 32;

export interface Container {
  formatVersion: number;
  header: unknown;
  thumbnail: Uint8Array;
  compressed: Uint8Array;
}

const checksumOf = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export function sealContainer(
  kind: ContainerKind,
  { formatVersion, header, thumbnail, compressed }: Container,
): Buffer {
  const parts = [Buffer.from(JSON.stringify(header)), thumbnail, compressed];
  const preamble = Buffer.alloc(PREAMBLE_BYTES);
  preamble.write(MAGIC[kind], 'latin1');
  [formatVersion, ...parts.map((part) => part.length)].forEach((word, index) => {
    preamble.writeUInt32LE(word, 8 + 4 * index);
  });
  const body = Buffer.concat([preamble, ...parts]);
  return Buffer.concat([body, checksumOf(body)]);
}

function checkPreamble(kind: ContainerKind, bytes: Buffer): void {
  if (bytes.length === 0) throw new BadFileError(message('cause.empty'));
  const magic = bytes.toString('latin1', 0, 8);
  if (!MAGIC[kind].startsWith(magic)) {
    if (Object.values(MAGIC).some((known) => known === magic))
      throw new BadFileError(message('cause.otherKind', { wanted: kind }));
    throw new BadFileError(
      bytes.every((byte) => byte === 0) ? message('cause.zeroes') : message('cause.foreign', { wanted: kind }),
    );
  }
  if (bytes.length < PREAMBLE_BYTES + CHECKSUM_BYTES) throw new BadFileError(message('cause.cutShort'));
}

/** Every version ends with the same checksum, which is how a newer file is told from a damaged one. */
export function openContainer(kind: ContainerKind, file: Uint8Array): Container {
  const bytes = bytesOf(file);
  checkPreamble(kind, bytes);
  const [formatVersion, ...lengths] = [8, 12, 16, 20].map((offset) => bytes.readUInt32LE(offset));
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  const thumbnailAt = PREAMBLE_BYTES + lengths[0];
  const contentAt = thumbnailAt + lengths[1];
  const end = contentAt + lengths[2];

  if (!checksumOf(body).equals(bytes.subarray(-CHECKSUM_BYTES))) {
    throw new BadFileError(message(end > body.length ? 'cause.cutShort' : 'cause.checksum'));
  }
  if (formatVersion > FORMAT_VERSION) {
    throw new BadFileError(message('cause.newerFormat', { found: formatVersion, known: FORMAT_VERSION }));
  }
  try {
    if (formatVersion < 1 || end !== body.length || lengths[0] > MAX_HEADER_BYTES) throw new RangeError('bad preamble');
    const header: unknown = JSON.parse(body.toString('utf8', PREAMBLE_BYTES, thumbnailAt));
    // Copied, so that keeping a thumbnail does not keep the whole file.
    const thumbnail = new Uint8Array(body.subarray(thumbnailAt, contentAt));
    return { formatVersion, header, thumbnail, compressed: body.subarray(contentAt) };
  } catch (cause) {
    throw new BadFileError(message('cause.garbledHeader'), { cause });
  }
}

/** Runs on Node's thread pool, so neither the window nor the simulation waits for it. */
export const compress = (contents: Uint8Array): Promise<Uint8Array> => promisify(gzip)(contents, { level: 1 });

export async function decompress(compressed: Uint8Array): Promise<Uint8Array> {
  try {
    return await promisify(gunzip)(compressed, { maxOutputLength: MAX_CONTENT_BYTES });
  } catch (cause) {
    const isTooLarge = codeOf(cause) === 'ERR_BUFFER_TOO_LARGE';
    const problem = isTooLarge
      ? message('cause.unpacksTooLarge', { megabytes: MAX_CONTENT_BYTES / MEBIBYTE })
      : message('cause.garbledContents');
    throw new BadFileError(problem, { cause });
  }
}
