import { gzipSync } from 'node:zlib';
import { savedWorldOf } from '#main/simulation/game/saving/saved-world';
import { summaryOf } from '#main/simulation/game/views/summary';
import { sealContainer } from '#main/storage/container';
import { decodeDocument, encodeDocument } from '#main/storage/document';
import { FORMAT_VERSION } from '#main/storage/migrations';
import { encodeWorld } from '#main/storage/world-bytes';

export const newSave = (world, title, kind = 'named', runId = 'run') => ({
  title,
  kind,
  runId,
  summary: summaryOf(world),
  thumbnail: new Uint8Array(),
  state: encodeWorld(world),
});

/** A save with a good checksum around whatever it is given. */
export function sealed(world, overrides = {}) {
  const header = { title: 'Sealed', kind: 'auto', runId: 'run', savedAtMs: 1, order: 1, summary: summaryOf(world) };
  const compressed = overrides.compressed ?? gzipSync(encodeWorld(world), { level: 1 });
  return sealContainer('save', {
    formatVersion: FORMAT_VERSION,
    header,
    thumbnail: new Uint8Array(),
    compressed,
    ...overrides,
  });
}

/** A world's state as bytes, after `tamper` has been at a copy of it. */
export function tampered(world, tamper) {
  const state = decodeDocument(encodeDocument(savedWorldOf(world)));
  tamper(state);
  return encodeDocument(state);
}

export const sealedAfter = (world, tamper) =>
  sealed(world, { compressed: gzipSync(tampered(world, tamper), { level: 1 }) });
