/** Reading the files that a subcommand is given. */

import { MAX_FILE_BYTES } from '#main/storage/container';
import { BadFileError, causeOf, codeOf } from '#main/storage/errors';
import { diskFiles } from '#main/storage/files';
import { decodeSaveFile, worldIn } from '#main/storage/save-file';
import { inEnglish } from '#shared/text/translate';

/** Ends the command with exit code 2, and this message as its one line on standard error. */
export class BadInput extends Error {}

/** A file that is missing or damaged becomes a `BadInput`. Any other error is a bug, and is thrown as it is. */
export async function readInput<T>(
  file: string,
  decode: (bytes: Uint8Array) => T | Promise<T>,
  maxBytes = MAX_FILE_BYTES,
): Promise<T> {
  try {
    return await decode(await diskFiles.read(file, maxBytes));
  } catch (cause) {
    if (!(cause instanceof BadFileError) && !codeOf(cause)) throw cause;
    throw new BadInput(`${file} could not be loaded: ${inEnglish(causeOf(cause))}`, { cause });
  }
}

export const readSave = (file: string) =>
  readInput(file, async (bytes) => {
    const save = decodeSaveFile(bytes);
    return { formatVersion: save.formatVersion, world: await worldIn(save) };
  });
