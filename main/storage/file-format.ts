import { z } from 'zod';
import { message } from '#shared/text/message';
import { isRecord } from './document';
import { BadFileError } from './errors';

/** For a JSON file that names its own format. One that leaves out its format or its version gets the benefit of the doubt. */
export function checkFormat(written: unknown, { format, version }: { format: string; version: number }): void {
  const said = isRecord(written) ? written : {};
  const writtenFormat = said.format ?? format;
  const writtenVersion = z.coerce.number().safeParse(said.version ?? version).data ?? NaN;
  if (typeof writtenFormat !== 'string' || writtenFormat.trim().toLowerCase() !== format)
    throw new BadFileError(message('levelFile.wrongFormat', { format }));
  if (writtenVersion > version)
    throw new BadFileError(message('levelFile.newerVersion', { version: String(writtenVersion) }));
  if (writtenVersion !== version)
    throw new BadFileError(message('levelFile.wrongVersion', { version: String(version) }));
}
