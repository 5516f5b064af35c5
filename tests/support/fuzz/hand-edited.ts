/** What the files that a `JsonStore` reads have in common: whatever is sound in one is used, and the rest is named. */

import assert from 'node:assert/strict';
import { JsonStore } from '#main/storage/json-store';
import { FakeFiles } from '../fake-files';

const PATH = '/file.json';

async function opened(files, schema) {
  const store = new JsonStore(files, PATH, schema);
  await store.load();
  return { files, schema, store };
}

export function openStore(bytes, schema) {
  const files = new FakeFiles();
  files.put(PATH, bytes);
  return opened(files, schema);
}

/** The store catches every error, and passes one that is not the game's own on `verbatim`. */
export function problemOfStore({ store: { problem } }) {
  assert.notEqual(problem?.params.cause?.id, 'verbatim', problem?.params.cause?.params?.text);
  return problem;
}

/** Whatever the file held, a change can be written to it, and then all of it reads back. */
export async function checkWriting({ files, schema, store }, change) {
  const value = { ...store.value, ...change };
  await store.set(value);
  const again = await opened(files, schema);
  assert.deepEqual(
    JSON.parse(JSON.stringify([again.store.value, again.store.problem])),
    JSON.parse(JSON.stringify([value, null])),
  );
}
