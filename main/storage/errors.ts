/** A file that cannot be used. The message completes the sentence "The file could not be loaded: …". */
export class BadFileError extends Error {}

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder is read-only, or another program is holding the file',
  EPERM: 'the folder is read-only, or another program is holding the file',
  EBUSY: 'another program is holding the file',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way of the folder',
  EISDIR: 'it is a folder',
  EIO: 'the disk reported an error',
};

/** Why something failed, in words for a player. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}
