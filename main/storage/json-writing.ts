/** Writing to a JSON file that someone may have edited, without losing what they wrote. */

import { isDeepStrictEqual } from 'node:util';
import { applyEdits, findNodeAtLocation, modify, parse, parseTree, visit } from 'jsonc-parser';
import { writeAtomically } from './atomic-write';
import { codeOf } from './errors';
import type { Files } from './files';
import { asSpelt } from './json-reading';

/** `from` is what the game read at that path. A `to` that is undefined removes it. */
export interface Change {
  path: string[];
  from: unknown;
  to: unknown;
}

/** The fields that differ. */
export const changesBetween = (from: object, to: object): Change[] =>
  Object.keys({ ...from, ...to })
    .map((key): Change => ({ path: [key], from: Reflect.get(from, key), to: Reflect.get(to, key) }))
    .filter((change) => !isDeepStrictEqual(change.from, change.to));

function countComments(text: string): number {
  let count = 0;
  visit(text, { onComment: () => void count++ });
  return count;
}

/** Whether the list or object that a change replaces holds more than the game read from it, such as a note of the player's. */
function hidesNotes(text: string, { path, from }: Change): boolean {
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, path);
  return (
    node?.children !== undefined && !isDeepStrictEqual(parse(text.slice(node.offset, node.offset + node.length)), from)
  );
}

/** A new key goes first, since one added last would come between the line before and the comment at its end. */
const EDITING = { formattingOptions: { insertSpaces: true, tabSize: 2 }, getInsertionIndex: () => 0 };

/** Copies a file's bytes to beside it, under a name that says why and when. */
export const keepCopy = (files: Files, path: string, bytes: Uint8Array, why: 'broken' | 'old'): Promise<void> =>
  writeAtomically(files, `${path}.${why}-${Date.now()}`, bytes);

/** Changes values where they stand, so that comments and unknown keys stay. If any of those must go, a copy is kept. */
export async function editInPlace(
  files: Files,
  path: string,
  { bytes, text }: { bytes: Uint8Array; text: string },
  wanted: readonly Change[],
  areKeysLoose = false,
): Promise<void> {
  if (wanted.length === 0) return;
  // Where a key may be spelt in any way, the change has to go to the spelling that the file has.
  const tree = areKeysLoose ? parseTree(text) : undefined;
  const changes = wanted.map((change) => ({ ...change, path: asSpelt(tree, change.path).map(String) }));
  const edited = changes.reduceRight(
    (before, change) => applyEdits(before, modify(before, change.path, change.to, EDITING)),
    text,
  );
  if (countComments(edited) < countComments(text) || changes.some((change) => hidesNotes(text, change)))
    await keepCopy(files, path, bytes, 'old');
  await writeAtomically(files, path, Buffer.from(edited));
}

/** Moves a file that cannot be read at all out of the way, if it is there. */
export async function setAside(files: Files, path: string): Promise<void> {
  try {
    await files.rename(path, `${path}.broken-${Date.now()}`);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}
